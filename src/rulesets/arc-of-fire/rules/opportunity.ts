import { distance, within, type Point } from '../../../geometry/index.ts';
import { hasId } from '../../../kernel/lists.ts';
import type { ArcTable } from '../events.ts';
import { isFit, isHard, placeOf, type Battle, type Figure, type Unit } from '../state.ts';
import { aim } from './aiming.ts';
import { armsOf, bandAt } from './arms.ts';
import { cardsToCome } from './cards.ts';
import { shoot } from './firing.ts';
import { inSight } from './sight.ts';

/** The order that a unit goes by now. One that is hidden cannot ask, and falls back on another (AF-18). */
const orderOf = ({ overwatch, fallback, spotted }: Unit) =>
  overwatch === 'ask' && !spotted ? (fallback ?? 'always') : overwatch;

/** A wounded figure takes part only if the card that pays for it is the unit's first (AF-35). */
export function mayReact({ firstCard, owed }: Unit, figure: Figure): boolean {
  return isFit(figure) && (!figure.wounded || firstCard === undefined || (firstCard === null && owed === 0));
}

/** The enemies that could still take opportunity fire at the figure of `unit` that is moving (AF-16). */
export function watchersOf(battle: Battle, unit: Unit): Unit[] {
  return battle.units.filter(
    (watcher) =>
      watcher.mode === 'defence' &&
      watcher.side !== unit.side &&
      orderOf(watcher) !== 'never' &&
      cardsToCome(battle, watcher) > 0 &&
      !hasId(battle.reacted, watcher.id) &&
      (unit.spotted === true || !hasId(battle.glanced, watcher.id)),
  );
}

/** False if a watcher is too far off to fire at `unit` anywhere within so many inches of a point. */
export function mayCover(battle: Battle, watcher: Unit, unit: Unit, at: Point, inches: number): boolean {
  const hard = isHard(battle, unit);
  const order = orderOf(watcher);
  const limit = typeof order === 'number' ? order : Infinity;
  return watcher.figures.some(
    (figure) =>
      isFit(figure) &&
      within(distance(placeOf(figure), at) - inches, Math.min(limit, armsOf(battle, figure, hard).reach)),
  );
}

/** Whether a watcher has a shot at a figure of `unit` at a point, within the range of its standing order. */
export function covers(battle: Battle, watcher: Unit, unit: Unit, at: Point): boolean {
  const hard = isHard(battle, unit);
  const order = orderOf(watcher);
  for (const figure of watcher.figures) {
    if (!mayReact(watcher, figure)) continue;
    const length = distance(placeOf(figure), at);
    if (typeof order === 'number' && !within(length, order)) continue;
    if (bandAt(armsOf(battle, figure, hard), figure, length) && inSight(battle.setting, placeOf(figure), at))
      return true;
  }
  return false;
}

/** Whether play waits for the watcher's player. A hidden unit cannot wait without giving itself away (AF-18). */
export function mustAsk(battle: Battle, watcher: Unit): boolean {
  return watcher.overwatch === 'ask' && watcher.spotted === true && !battle.passing.includes(watcher.side);
}

/** The watcher gives up a card and fires with all that bear. Says whether the figure is stopped (AF-17, AF-18). */
export function fireOnMover(table: ArcTable, watcher: Unit, unit: Unit, mover: Figure): boolean {
  const wasWounded = mover.wounded;
  const firers = watcher.figures.filter((figure) => mayReact(watcher, figure));
  if (!watcher.spotted) table.emit({ type: 'spotted', unit: watcher.id, how: 'firing' });
  table.emit({ type: 'reacted', unit: watcher.id, target: mover.id });
  for (const firer of firers) {
    const shot = aim(table.state, watcher, firer, unit, mover);
    if (shot) shoot(table, shot);
  }
  return !isFit(mover) || mover.wounded !== wasWounded;
}
