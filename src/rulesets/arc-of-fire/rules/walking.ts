import { between, distance, roundPoint, samePoint, SLACK, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { ArcTable } from '../events.ts';
import { activationOf, figureIn, placeOf, unitNamed, type Figure, type Move, type Unit } from '../state.ts';
import { groundFor } from './movement.ts';
import { covers, fireOnMover, mayCover, mustAsk, watchersOf } from './opportunity.ts';
import { isEnemyWithin, isUnitWatched, isWatched, reviewSpotting, reviewUnit, search } from './spotting.ts';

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

/** One figure's move on the true table, where it may be spotted, lost from sight or fired on. */
class Walk {
  /** The waypoints still to reach. */
  readonly ahead: Point[];
  readonly #table: ArcTable;
  readonly #unit: Unit;
  readonly #figure: Figure;
  /** The way since its side was last told. Pauses that the side cannot see leave no point in it. */
  #trail: Point[];
  /** Those that could still fire at it, as it last stood. */
  #watchers: Unit[] = [];

  constructor(table: ArcTable, unit: Unit, { figure, path }: Move) {
    this.#table = table;
    this.#unit = unit;
    this.#figure = figureIn(unit, figure);
    this.ahead = path.slice();
    this.#trail = [placeOf(this.#figure)];
  }

  /** Goes on until the figure arrives, is stopped, or waits for the answer to an ask. */
  run(): void {
    while (this.#faceWatchers() && this.ahead.length > 0) this.#step();
    this.#report();
  }

  #step(): void {
    const from = placeOf(this.#figure);
    const waypoint = must(this.ahead[0]);
    const at = this.#nextStop(from, waypoint) ?? waypoint;
    if (at === waypoint) this.#trail.push(must(this.ahead.shift()));
    this.#table.emit({ type: 'stepped', unit: this.#unit.id, figure: this.#figure.id, path: [from, at] });
    reviewUnit(this.#table, this.#unit);
  }

  #nextStop(from: Point, to: Point): Point | null {
    const battle = this.#table.state;
    const unit = this.#unit;
    // With room for the rounding of points along the way.
    const length = distance(from, to) + SLACK;
    const watchers = this.#watchers.filter((watcher) => mayCover(battle, watcher, unit, from, length));
    const staysSo = unit.spotted
      ? isUnitWatched(battle, unit, false, this.#figure)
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
  #faceWatchers(): boolean {
    const table = this.#table;
    const battle = table.state;
    const unit = this.#unit;
    const figure = this.#figure;
    for (;;) {
      this.#watchers = watchersOf(battle, unit);
      const watcher = this.#watchers.find((enemy) => covers(battle, enemy, unit, placeOf(figure)));
      if (!watcher) return true;
      if (!unit.spotted && !search(table, watcher, unit, figure)) {
        table.emit({ type: 'watched', reacted: battle.reacted.slice(), glanced: battle.glanced.concat(watcher.id) });
        continue;
      }
      table.emit({ type: 'watched', reacted: battle.reacted.concat(watcher.id), glanced: battle.glanced.slice() });
      this.#report();
      reviewUnit(table, watcher);
      if (mustAsk(battle, watcher)) table.emit({ type: 'asked', unit: watcher.id, figure: figure.id });
      if (battle.ask || fireOnMover(table, watcher, unit, figure)) return false;
    }
  }

  #report(): void {
    const at = placeOf(this.#figure);
    const path = this.#trail;
    if (!samePoint(must(path.at(-1)), at)) path.push(at);
    if (path.length > 1) this.#table.emit({ type: 'moved', unit: this.#unit.id, figure: this.#figure.id, path });
    this.#trail = [at];
  }
}

function finishMove(table: ArcTable): void {
  const { reacted, glanced } = table.state;
  if (reacted.length > 0) table.emit({ type: 'watched', reacted: [], glanced: glanced.slice() });
}

/** Moves figures one after another, and keeps what is left for later if an ask has to be answered. */
export function walk(table: ArcTable, unit: Unit, moves: readonly Move[]): void {
  for (const move of moves) {
    const going = new Walk(table, unit, move);
    going.run();
    if (table.state.ask) {
      const rest = [{ figure: move.figure, path: going.ahead }, ...moves.slice(moves.indexOf(move) + 1)];
      table.emit({ type: 'paused', unit: unit.id, moves: rest });
      return;
    }
    finishMove(table);
  }
  reviewSpotting(table);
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
