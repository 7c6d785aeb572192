import {
  ANIMATION_FILE,
  withNotice,
  type Dispatches,
  type DispatchPicture,
  type Story,
} from '../../campaign/dispatch/index.ts';
import { must } from '../../kernel/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { slug, type Download } from '../replies.ts';
import type { Actor } from '../seats/actor.ts';
import { timeText } from '../time.ts';
import { tell } from './history.ts';
import { readCampaign } from './open.ts';

/** Dispatches are for posting, so a GM who names no side gets the players' and never the whole truth. */
async function sideFor(context: Context, actor: Actor, as: string | undefined): Promise<string | undefined> {
  if (actor.role !== 'gm') return as;
  const { sides } = (await readCampaign(context, actor.game)).state;
  if (as === undefined) return must(sides.find(({ neutral }) => !neutral) ?? sides[0], 'a side').id;
  if (as.startsWith('@')) throw new Declined('invalid', 'Only a side has dispatches.');
  return as;
}

export async function roundDispatches(context: Context, actor: Actor, round: number, as?: string): Promise<Dispatches> {
  const { parts } = await tell(context, actor, round, await sideFor(context, actor, as), 'dispatches');
  return JSON.parse(String(must(parts.dispatches, 'dispatches'))) as Dispatches;
}

/** To read or copy. The latest round's say when the next orders are due, which the bot posts as a notice of its own. */
export async function dispatchesToRead(
  context: Context,
  actor: Actor,
  round: number,
  as?: string,
): Promise<Dispatches> {
  const dispatches = await roundDispatches(context, actor, round, as);
  const { row } = await readCampaign(context, actor.game);
  if (row.deadline === null || row.ended || row.round !== round + 1) return dispatches;
  return withNotice(dispatches, `⏰ Orders for round ${row.round} are due ${timeText(row.deadline)}.`);
}

export async function storiesForChannels(
  context: Context,
  gm: Actor,
  round: number,
): Promise<(Story & { channel: string })[]> {
  const { parts } = await tell(context, gm, round, undefined, 'channelStories');
  return JSON.parse(String(must(parts.stories, 'stories'))) as (Story & { channel: string })[];
}

export async function dispatchFile(
  context: Context,
  actor: Actor,
  round: number,
  { file, battlegroup }: DispatchPicture,
  as?: string,
): Promise<Download> {
  const side = await sideFor(context, actor, as);
  const { name, parts } = await tell(context, actor, round, side, 'dispatchDrawing', { file, battlegroup });
  if (!parts.file) throw new Declined('not-found', `Round ${round}'s dispatches have no such picture.`);
  return {
    type: file === ANIMATION_FILE ? 'image/gif' : 'image/png',
    contents: parts.file,
    name: [name, ...(battlegroup ? [slug(battlegroup)] : []), file].join('-'),
  };
}
