import { centreOf, lineCost, neighbours, tileAt, type Point } from '../../../geometry/index.ts';
import { groundOf } from '../rules/ground.ts';
import { typeOf, type Battle } from '../state.ts';

/** A vehicle may always leave the square that it starts in, so it can wait at the very edge of a wood. */
function isStranded({ setting }: Battle, at: Point): boolean {
  const { grid } = setting.board;
  const { wheels } = groundOf(setting);
  const tile = tileAt(grid, at);
  const leadsOut = (next: number) => lineCost(wheels, at, centreOf(grid, next)) < Infinity;
  return wheels.cost(tile) === Infinity && !neighbours(grid, tile).some(leadsOut);
}

/** Each vehicle of a view that could drive, were it not placed where it is. */
export function warnings(battle: Battle): { unit: string; text: string }[] {
  const stranded = battle.units.filter((unit) => {
    const type = typeOf(battle, unit);
    const drives = type.class === 'vehicle' && type.move !== 0;
    return drives && unit.figures.some(({ at, out, wounded }) => at && !out && !wounded && isStranded(battle, at));
  });
  return stranded.map(({ id }) => ({
    unit: id,
    text: `${id} stands deep in ground that is closed to vehicles, and can never move (AF-29).`,
  }));
}
