import { between, distance, roundPoint, samePoint, SLACK, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { ArcTable } from '../events.ts';
import { activationOf, figureIn, placeOf, unitNamed, type Figure, type Move, type Unit } from '../state.ts';
import { groundFor } from './movement.ts';
import { covers, fireOnMover, mayCover, mustAsk, watchersOf } from './opportunity.ts';
import { isEnemyWithin, isUnitWatched, isWatched, reviewSpottingAgain, reviewUnit, search } from './spotting.ts';

/** A path is watched every half inch, and the point where something happens is then found to a fiftieth (AF-31). */
const TICKS_PER_INCH = 50;
const STRIDE = 25;

/** The first point after `from`, on the way to `to`, at which something happens; null if nothing does. */
function firstPoint(from: Point, to: Point, happens: (at: Point) => boolean): Point | null {
  const ticks = distance(from, to) * TICKS_PER_INCH;
  const pointAt = (tick: number) => (tick >= ticks ? to : roundPoint(between(from, to, tick / ticks)));
  for (let quiet = 0; quiet < ticks; quiet += STRIDE) {
    let loud = quiet + STRIDE;
    if (!happens(pointAt(loud))) continue;
    while (loud - quiet > 1) {
      const middle = (quiet + loud) >> 1;
      if (happens(pointAt(middle))) loud = middle;
      else quiet = middle;
    }
    return pointAt(loud);
  }
  return null;
}

/** A unit's moves on the true table, a figure at a time, where it may be spotted, lost from sight or fired on. */
class Walk {
  /** The waypoints that the figure in hand has still to reach. */
  ahead: Point[] = [];
  readonly #table: ArcTable;
  readonly #unit: Unit;
  /** The way since its side was last told. Pauses that the side cannot see leave no point in it. */
  #trail: Point[] = [];
  /** Those that could still fire at it. They change only when one has had its chance, or the unit is spotted or lost. */
  #watchers: Unit[];

  constructor(table: ArcTable, unit: Unit) {
    this.#table = table;
    this.#unit = unit;
    this.#watchers = watchersOf(table.state, unit);
  }

  /** Goes on until the figure arrives, is stopped, or waits for the answer to an ask. */
  run(move: Move): void {
    const figure = figureIn(this.#unit, move.figure);
    this.ahead = move.path.slice();
    this.#trail = [placeOf(figure)];
    while (this.#faceWatchers(figure) && this.ahead.length > 0) this.#step(figure);
    this.#report(figure);
    if (!this.#table.state.ask && finishMove(this.#table)) this.#watchers = watchersOf(this.#table.state, this.#unit);
  }

  #step(figure: Figure): void {
    const table = this.#table;
    const unit = this.#unit;
    const { spotted } = unit;
    const from = placeOf(figure);
    const waypoint = must(this.ahead[0]);
    const at = this.#nextStop(figure, waypoint) ?? waypoint;
    if (at === waypoint) this.#trail.push(must(this.ahead.shift()));
    table.emit({ type: 'stepped', unit: unit.id, figure: figure.id, path: [from, at] });
    reviewUnit(table, unit);
    if (unit.spotted !== spotted) this.#watchers = watchersOf(table.state, unit);
  }

  #nextStop(figure: Figure, to: Point): Point | null {
    const from = placeOf(figure);
    const battle = this.#table.state;
    const unit = this.#unit;
    // With room for the rounding of points along the way.
    const length = distance(from, to) + SLACK;
    const watchers = this.#watchers.filter((watcher) => mayCover(battle, watcher, unit, from, length));
    const staysSo = unit.spotted
      ? isUnitWatched(battle, unit, false, figure)
      : !isEnemyWithin(battle, unit.side, from, battle.setting.rules.plainSight + length);
    if (staysSo && watchers.length === 0) return null;
    const { barred } = groundFor(battle, unit);
    return firstPoint(from, to, (at) => {
      const changes = !staysSo && isWatched(battle, unit.side, at, !unit.spotted) !== unit.spotted;
      // Rounding may put a point of a path that grazes a wall on the wall itself.
      return (changes || watchers.some((watcher) => covers(battle, watcher, unit, at))) && !barred?.(from, at);
    });
  }

  /** Lets each enemy that covers this spot react, and says whether the figure may go on. */
  #faceWatchers(figure: Figure): boolean {
    const table = this.#table;
    const battle = table.state;
    const unit = this.#unit;
    for (; ; this.#watchers = watchersOf(battle, unit)) {
      const watcher = this.#watchers.find((enemy) => covers(battle, enemy, unit, placeOf(figure)));
      if (!watcher) return true;
      if (!unit.spotted && !search(table, watcher, unit, figure)) {
        table.emit({ type: 'watched', reacted: battle.reacted.slice(), glanced: battle.glanced.concat(watcher.id) });
        continue;
      }
      table.emit({ type: 'watched', reacted: battle.reacted.concat(watcher.id), glanced: battle.glanced.slice() });
      this.#report(figure);
      reviewUnit(table, watcher);
      if (mustAsk(battle, watcher)) table.emit({ type: 'asked', unit: watcher.id, figure: figure.id });
      if (battle.ask || fireOnMover(table, watcher, unit, figure)) return false;
    }
  }

  #report(figure: Figure): void {
    const at = placeOf(figure);
    const path = this.#trail;
    if (!samePoint(must(path.at(-1)), at)) path.push(at);
    if (path.length > 1) this.#table.emit({ type: 'moved', unit: this.#unit.id, figure: figure.id, path });
    this.#trail = [at];
  }
}

/** Lets those who have reacted to one figure watch for the next, and says whether there were any. */
function finishMove(table: ArcTable): boolean {
  const { reacted, glanced } = table.state;
  if (reacted.length > 0) table.emit({ type: 'watched', reacted: [], glanced: glanced.slice() });
  return reacted.length > 0;
}

/** Moves figures one after another, and keeps what is left for later if an ask has to be answered. */
export function walk(table: ArcTable, unit: Unit, moves: readonly Move[]): void {
  const going = new Walk(table, unit);
  for (const move of moves) {
    going.run(move);
    if (table.state.ask) {
      const rest = [{ figure: move.figure, path: going.ahead }, ...moves.slice(moves.indexOf(move) + 1)];
      table.emit({ type: 'paused', unit: unit.id, moves: rest });
      return;
    }
  }
  reviewSpottingAgain(table, unit);
}

/** Settles the ask, and lets the paused moves go on. */
export function answer(table: ArcTable, fire: boolean): void {
  const battle = table.state;
  const ask = must(battle.ask);
  const activation = must(activationOf(battle));
  const unit = unitNamed(battle, activation.unit);
  const moves = activation.paused;
  table.emit({ type: 'answered', unit: ask.unit, fire });
  const stopped = fire && fireOnMover(table, unitNamed(battle, ask.unit), unit, figureIn(unit, ask.figure));
  if (stopped) finishMove(table);
  walk(table, unit, stopped ? moves.slice(1) : moves);
}
