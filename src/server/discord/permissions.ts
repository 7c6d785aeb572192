import { listWords } from '../../kernel/index.ts';

/** What the bot asks for, by the names in Discord's settings, and what comes of lacking each. */
export const PERMISSIONS = {
  ViewChannel: { name: 'View Channel', without: 'nothing is read or posted' },
  SendMessages: { name: 'Send Messages', without: 'it cannot post' },
  SendMessagesInThreads: { name: 'Send Messages in Threads', without: 'it cannot post in threads' },
  AttachFiles: { name: 'Attach Files', without: 'maps and files are left out' },
  ReadMessageHistory: {
    name: 'Read Message History',
    without: 'orders posted while Sandtable was off are not read, and nobody is reminded',
  },
} as const;

export type Permission = keyof typeof PERMISSIONS;

export const EVERY_PERMISSION = Object.keys(PERMISSIONS) as Permission[];

/** Tells the GM of those among some permissions that the bot asks for. Null if there are none. */
export function lackText(lacks: readonly string[]): string | null {
  const lacking = EVERY_PERMISSION.filter((each) => lacks.includes(each)).map((each) => PERMISSIONS[each]);
  if (lacking.length === 0) return null;
  const [names, results] = [lacking.map(({ name }) => name), lacking.map(({ without }) => without)];
  return `The bot lacks ${listWords(names)} there, so ${results.join('; ')}. Allow it under Edit Channel, Permissions.`;
}
