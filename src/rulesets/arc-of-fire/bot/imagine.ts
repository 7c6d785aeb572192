import { clamp } from '../../../geometry/clamp.ts';
import { roundPoint, tileAt, type Point } from '../../../geometry/index.ts';
import { copy, type Seat, type Stream } from '../../../kernel/index.ts';
import { mapAlike } from '../../../kernel/lists.ts';
import { groundOf, OPEN } from '../rules/ground.ts';
import { groundFor } from '../rules/movement.ts';
import { ownCopy } from '../rules/secrecy.ts';
import { isUnitWatched, isWatched } from '../rules/spotting.ts';
import { activationOf, classOf, findFigure, isAlive, type Battle, type Unit } from '../state.ts';

/** How many places are weighed for a hidden unit. */
const GUESSES = 12;
/** Inches around its last known place, or an objective, in which it is looked for. */
const SPREAD = 8;

export function imagine(view: Battle, side: Seat, random: Stream): Battle {
  const battle: Battle = {
    setting: view.setting,
    sides: view.sides,
    round: view.round,
    result: view.result,
    units: mapAlike(view.units, ownCopy),
    deck: view.deck.slice(),
    stack: copy(view.stack),
    held: view.held.slice(),
    ask: view.ask,
    passing: view.passing.slice(),
    reacted: view.ask && activationOf(view)?.paused.length ? [view.ask.unit] : [],
    glanced: [],
  };
  for (const unit of battle.units) if (unit.mode === null) guessPlace(battle, unit, random);
  for (const unit of battle.units) if (unit.side === side) unit.spotted ??= guessSpotted(battle, unit, random);
  return battle;
}

function guessSpotted(battle: Battle, unit: Unit, random: Stream): boolean {
  const { ask } = battle;
  if (ask && (ask.unit === unit.id || findFigure(unit, ask.figure))) return true;
  if (isUnitWatched(battle, unit, true)) return true;
  return isUnitWatched(battle, unit, false) && (unit.owed > 0 || unit.bloodied || random.below(2) === 0);
}

/** Puts a hidden unit where it could have stayed hidden, in cover if it can, and guesses its mode from that. */
function guessPlace(battle: Battle, unit: Unit, random: Stream): void {
  unit.mode = 'advance';
  if (!isAlive(unit)) return;
  const { grid, cover } = groundOf(battle.setting);
  const { cost } = groundFor(battle, unit);
  const hides = (at: Point) => cost(tileAt(grid, at)) < Infinity && !isWatched(battle, unit.side, at, true);
  const inCover = (at: Point) => cover[tileAt(grid, at)] !== OPEN;

  let best = somewhere(battle, unit, random, false);
  for (let guess = 1, found = false; guess < GUESSES || (!found && guess < 4 * GUESSES); guess++) {
    const at = somewhere(battle, unit, random, guess < GUESSES);
    if ((found && !inCover(at)) || !hides(at)) continue;
    [best, found] = [at, true];
    if (inCover(at)) break;
  }
  unit.figures.forEach((figure, index) => {
    const beside = roundPoint([
      Math.min(grid.columns, best[0] + (index % 3)),
      Math.min(grid.rows, best[1] + Math.floor(index / 3)),
    ]);
    if (!figure.out) figure.at = hides(beside) ? beside : best;
  });
  if (classOf(battle, unit) === 'bunker' || (inCover(best) && random.below(3) > 0)) unit.mode = 'defence';
}

/** A place near where the unit was last seen or would want to be, if it is to be `likely`, or else anywhere. */
function somewhere({ setting }: Battle, unit: Unit, random: Stream, likely: boolean): Point {
  const { columns, rows } = setting.board.grid;
  const { objectives } = setting.terms;
  const near = unit.lastSeen ?? (objectives.length > 0 && random.below(2) === 0 ? random.pick(objectives).at : null);
  const along = (size: number, centre?: number) => {
    const part = random.fraction();
    return likely && centre !== undefined ? clamp(centre + (2 * part - 1) * SPREAD, 0, size) : part * size;
  };
  return roundPoint([along(columns, near?.[0]), along(rows, near?.[1])]);
}
