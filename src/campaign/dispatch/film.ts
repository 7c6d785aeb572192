import { boxAround, extent, type Box, type Grid, type Point } from '../../geometry/index.ts';
import { counted, type Scene } from '../../kernel/index.ts';
import type { Film } from '../../render/index.ts';
import { metaCampaign, type Attacked } from '../../rulesets/meta-campaign/index.ts';
import { divided } from '../report/clusters.ts';
import { nameOfFight } from '../report/engagements.ts';
import type { Round } from '../report/round.ts';
import { cropAround, withFreshWrecks } from './maps.ts';

const MOST_FIGHTS = 4;
/** Tiles across a fight's shot, and between the furthest of its targets. */
const SHOT_TILES = 7;
const FIGHT_TILES = 5;

/** The whole field, and then its biggest fights from close to. */
export function filmOf(round: Round, result: Scene): Film {
  const { grid } = round.after.board;
  const before = withFreshWrecks(round, metaCampaign.scene(round.opening));
  const attacks = round.all('attacked');
  const everyone = [...before.tokens, ...result.tokens].map(({ at }) => at);
  const field = squareAround(grid, everyone.length > 0 ? everyone : [[0, 0], extent(grid)], 0);
  const whole = { title: `Round ${round.opening.round}: ${round.after.title}`, crop: field };
  const fights = divided(attacks, { placeOf: ({ to }) => to, span: FIGHT_TILES * grid.size, most: Infinity })
    .sort((a, b) => b.length - a.length)
    // On a small field the first shot is close enough.
    .slice(0, field[2] - field[0] > SHOT_TILES * grid.size * 1.4 ? MOST_FIGHTS : 0)
    .map((fight) => ({
      title: `Round ${round.opening.round}: ${nameOfFight(round, fight)}`,
      crop: squareAround(
        grid,
        fight.map(({ to }) => to),
        SHOT_TILES,
      ),
      outcome: outcomeOf(round, fight),
    }));
  return { before, after: result, shots: [{ ...whole, outcome: outcomeOf(round, attacks) }, ...fights] };
}

/** A square that holds some points. On a long, thin map it hangs over the edge. */
function squareAround(grid: Grid, points: readonly Point[], leastTiles: number): Box {
  const [left, top, right, bottom] = boxAround(points, grid.size);
  const tiles = Math.max(leastTiles, FIGHT_TILES, (right - left) / grid.size, (bottom - top) / grid.size);
  const crop = cropAround(grid, points, 1, [tiles, tiles]);
  const half = Math.max(crop[2] - crop[0], crop[3] - crop[1]) / 2;
  return boxAround([[(crop[0] + crop[2]) / 2, (crop[1] + crop[3]) / 2]], half);
}

function outcomeOf(round: Round, attacks: readonly Attacked[]): string {
  if (attacks.length === 0) return 'No fighting was seen';
  const fallen = [...new Set(attacks.map(({ target }) => target))].filter((id) => round.losses.get(id)?.health === 0);
  const tolls = round.after.sides.flatMap(({ id: side }) => {
    const lost = fallen.filter((id) => round.unit(id)?.side === side).length;
    return lost > 0 ? `${round.sideName(side)} lost ${counted(lost, 'unit')}` : [];
  });
  return tolls.join(' · ') || 'No unit was destroyed';
}
