import { deadlineThings } from '../../campaign/revisions.ts';
import type { BodyOf } from '../api/index.ts';
import type { Context } from '../context.ts';
import { noteChanges } from '../journal.ts';
import { expectRevisions } from '../revisions.ts';
import { everyViewer, type Actor } from '../seats/actor.ts';
import { announce } from '../storage/changes.ts';
import { gamesPastDeadline, updateGame } from '../storage/games.ts';
import { queue } from '../storage/outbox.ts';
import type { Writer } from '../storage/tables.ts';
import { changeCampaign, expectRound, isLocked } from './open.ts';

/** A time as it is stored: in UTC and at one length, so that times sort as text. */
export const storedTime = (time: string | null): string | null => (time === null ? null : new Date(time).toISOString());

export async function storeDeadline(
  writer: Writer,
  id: string,
  round: number,
  time: string | null,
  now: string,
): Promise<void> {
  const deadline = storedTime(time);
  await updateGame(writer, id, { deadline, announced: 0 });
  if (deadline !== null && deadline > now) await queue(writer, id, { type: 'deadline-set', round, deadline }, now);
}

export function setDeadline(
  context: Context,
  actor: Actor,
  { round, deadline: time, revisions }: BodyOf<'PUT /api/campaigns/:game/deadline'>,
): Promise<void> {
  const { game: id } = actor;
  return changeCampaign(context, id, async (writer, { row, state }) => {
    expectRound(row, round);
    if (storedTime(time) === row.deadline) return;
    expectRevisions(deadlineThings(row.deadline), deadlineThings(storedTime(time)), revisions);
    await storeDeadline(writer, id, round, time, context.now());
    await noteChanges(context, writer, actor, deadlineThings(row.deadline), deadlineThings(storedTime(time)));
    await announce(writer, id, everyViewer(state), { type: 'status' });
  });
}

/** Tells of each deadline that has passed, once. Orders lock by the clock alone, whether or not this has run. */
export async function announceDeadlines(context: Context): Promise<void> {
  for (const { id } of await gamesPastDeadline(context.database.reader, context.now())) {
    await changeCampaign(context, id, async (writer, { row, state }) => {
      if (row.announced || !isLocked(row, context.now())) return;
      await updateGame(writer, id, { announced: 1 });
      await queue(writer, id, { type: 'deadline-passed', round: row.round }, context.now());
      await announce(writer, id, everyViewer(state), { type: 'status' });
    }).catch((error: unknown) => context.warn(error));
  }
}
