import type { Dice } from './dice.ts';
import { EnteredDice } from './entered.ts';
import { sameJson } from './json.ts';
import { diceFor } from './perform.ts';
import type { GameTypes, Ruleset } from './ruleset.ts';
import type { Entry, RoundRecord } from './save.ts';

/**
 * Throws a command's recorded dice and cards again from their streams, consulting no rule, and says how many there were. Null if any
 * differs. `before` is its round up to that command, and `follow` brings `state` past each event.
 */
export function checkRecordedDice<T extends GameTypes>(
  ruleset: Ruleset<T>,
  seed: string,
  before: Pick<RoundRecord, 'round' | 'attempt' | 'entries'>,
  { events, entered, chance }: Entry<T>,
  { state, follow }: { state: T['state']; follow?: (event: T['event']) => void },
): number | null {
  const source = diceFor(ruleset, seed, before, entered && new EnteredDice(entered));
  let thrown = 0;
  const tallied = <Value>(value: Value) => {
    thrown++;
    return value;
  };
  const dice: Dice = {
    roll: (faces, unit, figure) => tallied(source.roll(faces, unit, figure)),
    rollForSide: (faces, side) => tallied(source.rollForSide(faces, side)),
    draw: (cards) => tallied(source.draw(cards)),
    sideIsStuck: (side) => source.sideIsStuck(side),
    unitIsStuck: (unit) => source.unitIsStuck(unit),
  };
  for (const [index, event] of events.entries()) {
    const again = ruleset.throwAgain?.(event, dice, { state, before: events[index - 1], after: events[index + 1] });
    if (again !== event && !sameJson(again, event)) return null;
    follow?.(event);
  }
  // A skirmish numbers its streams by the commands that threw, so a false mark would hand later ones other dice.
  return source.used === (chance ?? false) ? thrown : null;
}

/** The throws of a roll for initiative, made again. */
export function throwInitiativeAgain(dice: Dice, sides: readonly { id: string }[], throws: number[][][]): number[][][] {
  return throws.map((faces) => sides.map(({ id }, side) => faces[side]?.map(() => dice.rollForSide(6, id)) ?? []));
}
