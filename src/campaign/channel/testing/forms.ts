/**
 * One conversation in every form that it reaches us in. A message is `{ day, by, text }`, on a day of March, and may have
 * `hour`, `bot`, `files`, a `forward`'s words, and `replyTo`, the place of its parent in the list.
 */
export function formsOf(conversation, { reverse = false } = {}) {
  const two = (number) => String(number).padStart(2, '0');
  const dated = conversation.map(({ day, hour = 18, text = '', files = [], ...rest }) => {
    const timestamp = `2026-03-${two(day)}T${two(hour)}:00:00.000+01:00`;
    const id = String(BigInt(Date.parse(timestamp) - Date.UTC(2015, 0, 1)) << 22n);
    const stamp = `3/${day}/2026 ${hour % 12 || 12}:00 ${hour < 12 ? 'AM' : 'PM'}`;
    return { ...rest, text, files, timestamp, id, stamp, userId: String(Number.parseInt(rest.by.slice(0, 6), 36)) };
  });
  const said = dated.map((message) => ({ ...message, parent: dated[message.replyTo] }));
  const listed = reverse ? said.toReversed() : said;
  const url = (name) => `https://cdn.discordapp.com/attachments/1/2/${name}?ex=1`;
  const rule = '='.repeat(62);
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const copied = (text) =>
    text
      .replace(/\*\*|`|^(?:-#|#+|-|\s*>) /gm, '')
      .replace(/^\*(.*)\*$/gm, '$1')
      .replace(/\\(.)/g, '$1');

  const exporter = ({ id, timestamp, text, by, userId, bot = false, files, forward, parent }) => ({
    ...{ id, type: parent ? 'Reply' : 'Default', timestamp, content: text },
    author: { id: userId, name: by, nickname: by, isBot: bot },
    attachments: files.map((name) => ({ url: url(name), fileName: name })),
    ...(parent && { reference: { messageId: parent.id } }),
    ...(forward && { reference: { type: 'Forward', messageId: '5' }, forwardedMessage: { content: forward } }),
  });
  const archive = ({ id, timestamp, text, by, userId, files }) => ({
    ...{ id, timestamp, content: text, author: { id: userId, username: by }, attachments: files.map(url) },
  });
  const api = ({ id, timestamp, text, by, userId, bot, files, forward, parent }) => ({
    ...{ id, type: parent ? 19 : 0, timestamp, content: text, author: { id: userId, username: by, bot } },
    attachments: files.map((name) => ({ url: url(name), filename: name })),
    ...(parent && { message_reference: { message_id: parent.id } }),
    ...(forward && {
      message_reference: { type: 1, message_id: '5' },
      message_snapshots: [{ message: { content: forward } }],
    }),
  });
  const row = ({ userId, by, timestamp, text, files }) =>
    [userId, by, timestamp, text, files.map(url).join(), ''].map(quoted).join();
  const plain = ({ stamp, by, text, files, forward }) =>
    [
      `[${stamp}] ${by}\n${text}\n`,
      ...(files.length > 0 ? [`{Attachments}\n${files.map(url).join('\n')}\n`] : []),
      ...(forward ? [`{Forwarded Message}\n${forward}\nOriginally sent: 3/1/2026 1:00 PM\n`] : []),
      '',
    ].join('\n');
  const pasted = ({ stamp, by, bot, text, files, forward, parent }) =>
    [
      parent && `@${parent.by}\n${copied(parent.text).replaceAll('\n', ' ')}`,
      bot ? `${by}\nAPP\n — ${stamp}` : `${by} — ${stamp}`,
      copied(text),
      forward && `Forwarded\n${forward}\n#planning • 3/1/2026 1:00 PM`,
      ...files.map((name) => (name.endsWith('.png') ? 'Image' : `Attachment file type: unknown\n${name}\n2.31 KB`)),
    ]
      .filter(Boolean)
      .join('\n');

  return {
    json: JSON.stringify({ messages: listed.map(exporter) }, null, 2),
    archive: JSON.stringify(listed.map(archive), null, 2),
    api: JSON.stringify(said.toReversed().map(api), null, 2),
    csv: ['AuthorID,Author,Date,Content,Attachments,Reactions', ...listed.map(row)].join('\r\n'),
    text: [
      `${rule}\nGuild: Club\nChannel: orders\n${rule}\n`,
      ...listed.map(plain),
      `${rule}\nExported ${said.length} message(s)\n${rule}\n`,
    ].join('\n'),
    paste: said.map(pasted).join('\n'),
  };
}

export const EXPORTS = ['json', 'archive', 'api', 'csv', 'text'];
export const FORMS = [...EXPORTS, 'paste'];
