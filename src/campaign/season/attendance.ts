import { lookUp, type RoundRecord } from '../../kernel/index.ts';
import type { CampaignTypes } from '../../rulesets/meta-campaign/index.ts';

/** Whether an order was `sent` for a unit, legal or not, or its `standing` order served, or it had neither (MC-72). */
export type Presence = 'sent' | 'standing' | 'silent';

/** A round's presences, by callsign. A unit from which no order was due is left out. */
export type RollCall = Record<string, Presence>;

export interface Attendance {
  /** The rounds in which an order was due. */
  due: number;
  attended: number;
  /** How many of the latest of them it has missed in a row. */
  silentFor: number;
}

/** Who was heard from in a round. It is empty until the round is resolved. */
export function rollCallOf({ snapshot, entries }: RoundRecord<CampaignTypes>): RollCall {
  const call: RollCall = {};
  const excused = new Set(Object.values(snapshot.units).flatMap(({ id, aboard }) => (aboard === undefined ? [] : id)));
  for (const { command, events } of entries) {
    // The command says what the players sent. The events would also count an order that the GM imposed.
    const posts = command?.type === 'resolve' ? [...command.orders, ...(command.problems ?? [])] : [];
    const sent = new Set(posts.map(({ unit }) => unit));
    for (const event of events) {
      if (event.type === 'unit-placed') {
        // Nobody could have ordered a unit that appears in the middle of the round.
        const isExcused = event.unit.aboard !== undefined || (event.added && command?.type === 'resolve');
        if (isExcused) excused.add(event.unit.id);
        else excused.delete(event.unit.id);
      } else if (event.type === 'ordered') {
        if (sent.has(event.unit)) call[event.unit] = 'sent';
        else if (event.source === 'carried') call[event.unit] = 'standing';
        else if (!excused.has(event.unit)) call[event.unit] = 'silent';
      }
    }
  }
  return call;
}

/** The attendance of whoever plays some units, over some rounds, oldest first. To be heard from for one unit is to attend. */
export function attendanceOf(calls: readonly RollCall[], units: readonly string[]): Attendance {
  const attendance = { due: 0, attended: 0, silentFor: 0 };
  for (const call of calls) {
    const presences = units.flatMap((unit) => lookUp(call, unit) ?? []);
    if (presences.length === 0) continue;
    const attended = presences.some((presence) => presence !== 'silent');
    attendance.due++;
    attendance.attended += Number(attended);
    attendance.silentFor = attended ? 0 : attendance.silentFor + 1;
  }
  return attendance;
}
