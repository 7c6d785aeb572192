import { orderedScene, resultScene, type CampaignReplay } from '../../campaign/report/index.ts';
import { centreOf } from '../../geometry/index.ts';
import type { Mark, Scene } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { hasSteps, metaCampaign, type Campaign, type CampaignEvent } from '../../rulesets/meta-campaign/index.ts';
import { reelOf, type Cue, type Reel } from '../playback/reel.ts';
import { topicsOf } from './log-filter.ts';

const LAST_WORD = 'The GM’s last word';

const TITLES: Partial<Record<CampaignEvent['type'], string>> = Object.fromEntries(
  Object.entries({
    Orders: ['ordered'],
    Movement: ['moved', 'set-up', 'sneaked', 'funnelled', 'landed-badly'],
    'Fire support': ['bombarded', 'covered'],
    Combat: ['charged', 'attacked', 'supported', 'bombed'],
    Losses: ['damaged'],
    'Falling back': ['pushed', 'backed-off'],
    'Aid, repair and supply': ['aided', 'treated', 'repaired', 'restored', 'built', 'resupplied', 'loaded', 'unloaded'],
    'Fires on board': ['fire-fought', 'burned'],
    Result: ['round-ended'],
  }).flatMap(([title, types]) => types.map((type) => [type, title])),
);

const FIGHTING: CampaignEvent['type'][] = ['bombarded', 'charged', 'attacked'];

/** A campaign's round in its phases (MC-3), opening on the map of intentions and closing on the result. */
export function roundReel(replay: CampaignReplay): Reel {
  const { seen } = replay;
  const start = seen.findIndex(({ type }) => type === 'ordered');
  const fighting = seen.findIndex(({ type }) => FIGHTING.includes(type));
  const stepped = hasSteps(replay.before);
  const orders = drawnOn(orderedScene(replay));
  const intended = groupBy(orders, ({ unit }) => unit);
  return reelOf(metaCampaign, replay, (event, view, index): Cue => {
    const topics = topicsOf(event);
    if (index < start) return { title: 'Before the round', topics };
    const onTheWay = stepped && (fighting === -1 || index < fighting) && isOnTheWay(event, seen[index - 1]);
    const title = onTheWay ? 'Movement' : titleOf(event, seen[index + 1]);
    if (event.type === 'ordered') return { title, topics, marks: intended.get(event.unit) };
    if (event.type === 'round-ended') return { title, marks: drawnOn(resultScene(replay)) };
    return { title, topics, ...cueOf(event, view) };
  });
}

/** A report's marks, without those that the position has anyway. */
function drawnOn({ marks }: Scene): Mark[] {
  return marks.filter(({ kind, unit }) => kind !== 'tiles' || unit !== undefined);
}

/** What an order's steps do in the course of its move (FC-2). */
function isOnTheWay(event: CampaignEvent, previous: CampaignEvent | undefined): boolean {
  if (event.type === 'dug-in') return event.by === undefined;
  if (event.type === 'flew') return event.layer === 'airborne';
  if (event.type === 'damaged') return previous?.type === 'landed-badly';
  return ['used', 'loaded', 'unloaded'].includes(event.type);
}

function titleOf(event: CampaignEvent, next: CampaignEvent | undefined): string | null {
  if (event.type === 'sighted') return event.trails.length > 0 ? 'Movement' : null;
  if (event.type === 'flew') return next?.type === 'moved' ? 'Movement' : null;
  // An overruled outcome is carried out as an edit, just before it is told.
  if (event.type === 'unit-placed') return next?.type === 'overruled' && next.what === 'outcome' ? LAST_WORD : null;
  if (event.type !== 'overruled') return TITLES[event.type] ?? null;
  return event.what === 'order' ? null : event.what === 'outcome' || event.what === 'ruling' ? LAST_WORD : 'Combat';
}

function cueOf(event: CampaignEvent, { board }: Campaign): Cue {
  switch (event.type) {
    case 'sighted':
      return { trails: event.trails };
    case 'attacked':
      return {
        target: event.target,
        overruled: !!event.overruled?.length,
        marks: event.hazard && [{ kind: 'spot', style: 'blast', at: event.to }],
      };
    case 'funnelled':
      return { marks: [{ kind: 'path', style: 'funnel', points: [event.from, event.to], unit: event.target }] };
    case 'charged':
      return { target: event.unit ?? undefined };
    case 'overruled':
      // An overruled roll or damage is marked on the attack itself.
      return { overruled: event.stale === undefined && ['order', 'target', 'outcome'].includes(event.what) };
    case 'bombarded':
      return { marks: [{ kind: 'spot', style: 'blast', at: centreOf(board.grid, event.tile) }] };
    case 'bombed':
      return { marks: [{ kind: 'spot', style: 'blast', at: event.at }] };
    case 'covered':
      return { marks: [{ kind: 'tiles', style: 'covered', tiles: [event.tile] }] };
    case 'aided':
    case 'treated':
      return { target: event.patient };
    case 'repaired':
      return { target: event.target };
    default:
      return {};
  }
}
