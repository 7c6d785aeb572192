import { clockTimes, MINUTE, readChannelExport, readTime, type Message } from '../../formats/discord/index.ts';
import { expectRoom } from '../../formats/memory.ts';
import { pastedMessages } from '../reader/channel/paste.ts';

/** An export, a copied channel, or a file of short notation. */
export interface ChannelFile {
  source?: string;
  exported: boolean;
  messages: Message[];
}

/** What the reader takes for a character of the post that it is on, and what it keeps for one that it has read. */
export const BYTES_FOR_A_CHARACTER = { inHand: 200, kept: 24 };

export function readChannelFile(text: string, source?: string): ChannelFile {
  const exported = readChannelExport(text);
  if (!exported) expectRoom(text.length * BYTES_FOR_A_CHARACTER.kept);
  const messages = exported ?? pastedMessages(text);
  for (const message of messages) expectRoom(message.text.length * BYTES_FOR_A_CHARACTER.inHand);
  return { source, exported: exported !== null, messages };
}

/** A message among those of several files. */
export interface FileMessage {
  message: Message;
  file: ChannelFile;
  /** Its file has dates, and so is part of one channel with every other that has. */
  dated: boolean;
}

/** The messages of some files, by time and each once. A file with no dates follows all that is in the files before it. */
export function mergeFiles(files: readonly ChannelFile[]): FileMessage[] {
  const times = timesOf(files);
  let latest = -Number.MAX_VALUE;
  const entries = files.flatMap((file) => {
    const own = times.get(file);
    let reached = -Number.MAX_VALUE;
    return file.messages.map((message, index) => {
      // Each file is in order already, and a paste's is not to be changed by a stamp that was misread.
      reached = Math.max(reached, own?.[index] ?? latest);
      latest = Math.max(latest, reached);
      return { message, file, dated: own !== undefined, time: reached };
    });
  });
  entries.sort((a, b) => a.time - b.time);
  return times.size > 1 ? unrepeated(entries) : entries;
}

/** Stamps that name no zone are taken to be by the same clock as those that do. */
function timesOf(files: readonly ChannelFile[]): Map<ChannelFile, number[]> {
  const times = new Map<ChannelFile, number[]>();
  const stamped = new Map<ChannelFile, string[]>();
  for (const file of files) {
    const exact = file.messages.flatMap(({ time }) => time ?? []);
    // A copy may start below a header.
    const first = file.messages.find(({ sentAt }) => sentAt !== undefined)?.sentAt ?? '';
    const stamps = file.messages.map(({ sentAt = first }) => sentAt);
    if (exact.length === file.messages.length) times.set(file, exact);
    else if (clockTimes([stamps])) stamped.set(file, stamps);
  }
  const { time = 0, sentAt = '' } = [...times.keys()].flatMap(({ messages }) => messages.slice(-1)).at(-1) ?? {};
  const zone = (readTime(sentAt.replace(/Z$|[+-]\d\d:?\d\d$/, '')) ?? time) - time;
  const near = time > 0 ? [time] : [];
  const together = clockTimes([...stamped.values()], near);
  [...stamped].forEach(([file, stamps], index) => {
    const clocks = together?.[index] ?? clockTimes([stamps], near)?.[0] ?? [];
    times.set(
      file,
      clocks.map((clock) => clock - zone),
    );
  });
  return times;
}

/** Where files overlap, a message is kept once, as it was last edited. Within one file, the same words may be said twice. */
function unrepeated(entries: readonly (FileMessage & { time: number })[]): FileMessage[] {
  const kept: FileMessage[] = [];
  const seen = new Map<string, { entry: FileMessage; files: Set<ChannelFile> }[]>();
  for (const entry of entries) {
    const { message, file, time, dated } = entry;
    const { id, author, authorId, text, edited = 0 } = message;
    const said = `${Math.floor(time / MINUTE)} ${text.replace(/[\s*_]+/g, '')}`;
    const keys = [id && `${id} ${time}`, authorId && `${authorId} ${said}`, `${author ?? ''} ${said}`].flatMap(
      (key) => key || [],
    );
    const twin = dated ? keys.flatMap((key) => seen.get(key) ?? []).find(({ files }) => !files.has(file)) : undefined;
    if (twin) {
      twin.files.add(file);
      const { edited: before = 0, id: known } = twin.entry.message;
      if (edited > before || (known === undefined && id !== undefined)) Object.assign(twin.entry, entry);
      continue;
    }
    const first = { entry: { ...entry }, files: new Set([file]) };
    kept.push(first.entry);
    for (const key of dated ? keys : []) seen.set(key, [...(seen.get(key) ?? []).slice(-20), first]);
  }
  return kept;
}
