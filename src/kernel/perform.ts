import { CommittedDice } from './committed-dice.ts';
import type { EnteredDice } from './entered.ts';
import { roundKey } from './keys.ts';
import type { GameTypes, Ruleset, Table } from './ruleset.ts';
import type { Entry, RoundRecord } from './save.ts';
import type { Seat } from './seat.ts';

/**
 * The dice for the next command of a round. A campaign gives each unit a stream; a skirmish gives one to each command that
 * rolls. Either way a stream's name follows from the record, so a save needs no position within one.
 */
export function diceFor(
  ruleset: Pick<Ruleset, 'dicePerUnit'>,
  seed: string,
  { round, attempt, entries }: Pick<RoundRecord, 'round' | 'attempt' | 'entries'>,
  entered?: EnteredDice,
): CommittedDice {
  let prefix: string | undefined;
  return new CommittedDice((who) => {
    if (ruleset.dicePerUnit) return (prefix ??= `${roundKey(seed, round, attempt)} unit `) + who;
    return (prefix ??= `${roundKey(seed, round, attempt)} throw ${entries.filter(({ chance }) => chance).length}`);
  }, entered);
}

/** Carries out a legal command, or the opening, on a state, and returns the record of it. */
export function perform<T extends GameTypes>(
  ruleset: Ruleset<T>,
  state: T['state'],
  dice: CommittedDice,
  seat: Seat,
  command: T['command'] | null,
): Entry<T> {
  const entry: Entry<T> = { seat, command, events: [] };
  const table: Table<T> = {
    state,
    dice,
    emit(event) {
      entry.events.push(event);
      ruleset.apply(state, event);
    },
  };
  if (command) ruleset.execute(table, seat, command);
  else ruleset.open?.(table);
  if (dice.used) entry.chance = true;
  if (dice.entered) entry.entered = dice.entered;
  return entry;
}
