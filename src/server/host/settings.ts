import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { decodeText } from '../../formats/text.ts';
import { InputError } from '../../kernel/index.ts';
import { writeAside } from '../../platform/partial-file.ts';
import { reachSchema } from '../api/host.ts';

const SETTINGS = 'settings.json';
const TOKEN = 'discord-token.txt';

const choicesSchema = z.object({
  reach: reachSchema.nullable().default(null),
  address: z
    .url({ protocol: /^https?$/ })
    .nullable()
    .default(null),
  dailyBackups: z.boolean().default(false),
});
export type Choices = z.infer<typeof choicesSchema>;

/**
 * What the host has set in the page. It belongs to this machine, so it is kept in files, where no backup copies it and no
 * restore changes it. The token has a file to itself, so that the rest can be shown to anyone.
 */
export class Settings {
  readonly #folder: string;
  choices: Choices;
  token: string | undefined;

  private constructor(folder: string, choices: Choices, token: string | undefined) {
    this.#folder = folder;
    this.choices = choices;
    this.token = token;
  }

  static async read(folder: string): Promise<Settings> {
    const choices = await readIfAny(join(folder, SETTINGS), (text) => choicesSchema.parse(JSON.parse(text)));
    return new Settings(folder, choices ?? choicesSchema.parse({}), await readIfAny(join(folder, TOKEN), readToken));
  }

  async choose(changes: Partial<Choices>): Promise<void> {
    const choices = { ...this.choices, ...changes };
    await this.#write(SETTINGS, JSON.stringify(choices, null, 2));
    this.choices = choices;
  }

  async keepToken(token: string | undefined): Promise<void> {
    await (token === undefined ? rm(join(this.#folder, TOKEN), { force: true }) : this.#write(TOKEN, token));
    this.token = token;
  }

  async #write(name: string, text: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await writeAside(join(this.#folder, name), (partial) =>
      writeFile(partial, `${text}\n`, { mode: 0o600, flush: true }),
    );
  }
}

async function readIfAny<T>(path: string, read: (text: string) => T): Promise<T | undefined> {
  try {
    const text = decodeText(await readFile(path)).trim();
    return text === '' ? undefined : read(text);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    if (code !== undefined) throw new InputError(`${path} cannot be read: ${message}`);
    // A parser's own message may quote the file.
    throw new InputError(`${path} is damaged. Delete it, start again, and set it anew under Hosting.`);
  }
}

/** A bot's token, as it was pasted. The Developer Portal shows several secrets, and only this one has three parts. */
export function readToken(pasted: string): string {
  const token = /^\s*(?:Bot\s+)?["']?([\w-]+\.[\w-]+\.[\w-]+)["']?\s*$/i.exec(pasted)?.[1];
  if (token !== undefined) return token;
  throw new InputError(
    "This is not a bot's token, which has three parts with dots between them. Press Reset Token on the application's Bot page, and copy that.",
  );
}
