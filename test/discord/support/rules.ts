/** A reply that is not a success, as Discord words it. */
export class Refusal extends Error {
  constructor(status, code, message, more = {}) {
    super(message);
    Object.assign(this, { status, body: { code, message, ...more } });
  }
}

/** The documented limits that a message breaks. It must also say whom it may ping, which Discord does not insist on. */
export function faultsOf({ content = '', nonce = '', allowed_mentions: allowed, attachments = [] }, files) {
  return [
    content.length > 2000 && 'The content is over 2,000 characters.',
    content.trim() === '' && files.length === 0 && 'The message is empty.',
    String(nonce).length > 25 && 'The nonce is over 25 characters.',
    files.length > 10 && 'There are over 10 files.',
    files.some(({ bytes }) => bytes.length > 10 * 2 ** 20) && 'A file is over 10 MiB.',
    attachments.length !== files.length && 'The attachments are not the files.',
    !allowed && 'There is no allowed_mentions.',
    allowed?.users?.length > 100 && 'Over 100 users may be pinged.',
    allowed?.parse?.includes('users') && allowed.users?.length > 0 && 'Users are both parsed and listed.',
  ].filter(Boolean);
}

/** Who a message would notify. */
export function pingsOf({ content = '', allowed_mentions: allowed }, repliedTo) {
  const { parse = [], users = [], roles = [], replied_user: replied } = allowed;
  const named = (pattern, kind, listed) =>
    [...content.matchAll(pattern)].map(([, id]) => id).filter((id) => parse.includes(kind) || listed.includes(id));
  return [
    ...named(/<@!?(\d+)>/g, 'users', users),
    ...named(/<@&(\d+)>/g, 'roles', roles),
    ...named(/@(everyone|here)/g, 'everyone', []),
    ...(replied && repliedTo ? [repliedTo.author.id] : []),
  ];
}

export function expectCommands(commands) {
  const fits = ({ name, description, options = [] }) =>
    /^[-_a-z\d]{1,32}$/.test(name) && description.length > 0 && description.length <= 100 && options.every(fits);
  if (!commands.every(fits)) throw new Refusal(400, 50_035, 'Invalid Form Body');
}

/** A request's JSON, and its files if it is a form. */
export async function readBody(request) {
  const bytes = Buffer.concat(await request.toArray());
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: bytes.length > 0 ? JSON.parse(bytes) : {}, files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files = [...form.values()].filter((part) => typeof part !== 'string');
  return {
    body: JSON.parse(form.get('payload_json')),
    files: await Promise.all(
      files.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) })),
    ),
  };
}
