import { pathLength, type Point } from '../../geometry/index.ts';
import type { Mark, PathStyle, Scene, SpotStyle, Token } from '../../kernel/index.ts';
import { signed } from '../../kernel/phrases.ts';
import { metaCampaign, type CampaignEvent } from '../../rulesets/meta-campaign/index.ts';
import { editionOf, Round, type CampaignReplay } from './round.ts';

/** The position after a round, with the trails, fire, pushes and losses that the seat saw. */
export function resultScene(replay: CampaignReplay): Scene {
  const round = new Round(replay);
  const scene = metaCampaign.scene(round.after);
  const marks = round.action.flatMap((event) => marksOf(round, event));
  // A push of an inch or two is hidden under the token, so the token says so too.
  const pushed = new Set(round.all('pushed').map(({ unit }) => unit));
  const badged = (token: Token) => ({ ...token, badges: [...(token.badges ?? []), 'pushed'] });
  return {
    ...scene,
    tokens: scene.tokens.map((token) => (pushed.has(token.id) ? badged(token) : token)),
    subtitle: `Round ${round.opening.round} result · ${editionOf(round.after)}`,
    marks: [...scene.marks, ...marks],
  };
}

function marksOf(round: Round, event: CampaignEvent): Mark[] {
  const on = (unit: string, style: SpotStyle, label: string): Mark[] => {
    const at = round.unit(unit)?.at;
    return at ? [{ kind: 'spot', style, at, unit, label }] : [];
  };
  switch (event.type) {
    case 'moved':
      return path('trail', event.unit, event.path);
    case 'sighted':
      return event.trails.flatMap(({ unit, points }) => path('trail', unit, points));
    case 'backed-off':
      return path('trail', event.unit, [event.from, event.to]);
    case 'pushed':
      return path('push', event.unit, [event.from, event.to]);
    case 'funnelled':
      return path('funnel', event.target, [event.from, event.to]);
    case 'attacked': {
      const { unit, target, from, to, loss, hazard } = event;
      if (hazard) return [{ kind: 'spot', style: 'blast', at: to }];
      if (unit === null || !from) return [];
      return path(loss > 0 ? 'hit' : 'miss', unit, [from, to]).map((mark) => ({ ...mark, target }));
    }
    case 'bombed':
      return [{ kind: 'spot', style: 'blast', at: event.at }];
    case 'covered':
      return [{ kind: 'tiles', style: 'covered', tiles: [event.tile], unit: event.unit }];
    case 'damaged': {
      // One tag for all that it lost, with the last loss.
      const { lost = 0 } = round.losses.get(event.unit) ?? {};
      const last = round.all('damaged').findLast(({ unit }) => unit === event.unit);
      return event === last && lost > 0 ? on(event.unit, 'damage', signed(-lost)) : [];
    }
    case 'aided':
      return on(event.patient, 'heal', signed(event.gained));
    case 'repaired':
      return on(event.target, 'heal', event.mended === 'health' ? signed(event.gained) : 'fixed');
    default:
      return [];
  }
}

function path(style: PathStyle, unit: string, points: Point[]): Mark[] {
  return pathLength(points) > 0 ? [{ kind: 'path', style, points, unit }] : [];
}
