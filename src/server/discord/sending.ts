import type { APIMessage, RawFile } from 'discord.js';
import { ANIMATION_FILE } from '../../campaign/dispatch/index.ts';
import { picturesToDraw } from '../campaigns/art.ts';
import { dispatchFile } from '../campaigns/dispatches.ts';
import { roundFile } from '../campaigns/history.ts';
import { readCampaign, viewText } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import type { Download } from '../replies.ts';
import { newId } from '../secrets.ts';
import type { Letter } from '../storage/discord-letters.ts';
import type { Destination } from '../storage/discord-links.ts';
import type { LetterRow } from '../storage/discord-tables.ts';
import { picturesAmong } from '../storage/pictures.ts';
import type { Connection } from './connection.ts';
import { gmOf } from './people.ts';
import { hasCode } from './refusals.ts';

const UNKNOWN_MESSAGE = 10_008;
const THREAD_ARCHIVED = 50_083;
const SUPPRESS_EMBEDS = 1 << 2;

export type Sent = Pick<LetterRow, 'message' | 'nonce'>;

/** The fields of every message. Nothing in its text pings anyone who is not named here. */
export function messageBody(content: string, ping: string[] = []) {
  return { content, flags: SUPPRESS_EMBEDS, allowed_mentions: { parse: [], users: ping, replied_user: false } };
}

/** Makes Discord's copy of a row match a letter, by posting, editing or taking down a message. */
export async function send(
  context: Context,
  connection: Connection,
  to: Destination,
  row: LetterRow,
  letter: Letter,
): Promise<Sent> {
  if (letter.expires !== undefined && letter.expires <= context.now()) return row;
  const files = await filesOf(context, row.game, letter);
  const attachments = files.map(({ name }, id) => ({ id, filename: name, description: letter.picture?.description }));
  const body = { ...messageBody(letter.content, letter.ping), attachments };
  if ('webhook' in to) {
    const { id, token, thread } = to.webhook;
    // Unless it is asked to wait, a webhook reports no failure.
    const query = new URLSearchParams({ wait: 'true', ...(thread !== undefined && { thread_id: thread }) });
    const posted = await connection.call<APIMessage>('post', `/webhooks/${id}/${token}`, {
      body,
      files,
      query,
      auth: false,
    });
    return { message: posted.id, nonce: row.nonce };
  }

  const route = `/channels/${to.channel}/messages` as const;
  const { nonce } = row;
  let { message } = row;
  if (message === null && letter.content !== '') {
    const reference = letter.replyTo && {
      message_reference: { message_id: letter.replyTo, fail_if_not_exists: false },
    };
    const posted = await connection.call<APIMessage>('post', route, {
      body: { ...body, ...reference, nonce, enforce_nonce: true },
      files,
    });
    // For a nonce that it knows Discord gives back the first message, and the letter may have changed since.
    if (row.attempts === 1 || posted.content === letter.content) return { message: posted.id, nonce };
    message = posted.id;
  }
  try {
    if (message === null) return row;
    if (letter.content === '') await connection.call('delete', `${route}/${message}`);
    else await connection.call('patch', `${route}/${message}`, { body, files });
  } catch (error) {
    // Nothing in an archived thread can be edited, but a new message opens it again.
    if (hasCode(error, THREAD_ARCHIVED))
      return send(context, connection, to, { ...row, message: null, nonce: newId(), attempts: 1 }, letter);
    if (!hasCode(error, UNKNOWN_MESSAGE)) throw error;
    return { message: null, nonce: newId() };
  }
  return letter.content === '' ? { message: null, nonce: newId() } : { message, nonce };
}

async function filesOf(context: Context, game: string, { picture }: Letter): Promise<RawFile[]> {
  if (!picture) return [];
  const { viewer, round } = picture;
  const raw = (name: string, { type, contents }: Download) => [
    { name, data: Buffer.from(contents), contentType: type },
  ];
  if ('file' in picture)
    return raw(`round-${round}-${picture.file}`, await roundFile(context, gmOf(game), round, picture.file, viewer));
  if ('dispatch' in picture) {
    const { file } = picture.dispatch;
    const drawing = dispatchFile(context, gmOf(game), round, picture.dispatch, viewer);
    // The headline matters more than its animation, which is the slowest thing to draw.
    const drawn = await (file === ANIMATION_FILE ? drawing.catch((error: unknown) => context.warn(error)) : drawing);
    return drawn ? raw(`round-${round}-${file}`, drawn) : [];
  }
  if ('hash' in picture) {
    const [found] = await picturesAmong(context.database.reader, game, [picture.hash]);
    return found ? raw(`story.${found.type.replace('image/', '')}`, { type: found.type, contents: found.bytes }) : [];
  }
  const campaign = await readCampaign(context, game);
  if (campaign.row.round !== round) return [];
  const pictures = await picturesToDraw(context, game, [campaign.state]);
  const drawing = context.workers.run('drawSketch', {
    view: viewText(campaign, viewer),
    sketch: picture.sketch,
    pictures,
  });
  // The words matter more than the picture.
  const drawn = await drawing.catch((error: unknown) => context.warn(error));
  return drawn ? raw('order.png', { type: 'image/png', contents: drawn }) : [];
}
