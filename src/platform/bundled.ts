import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { DataFile } from '../formats/document.ts';
import { compareIds, validate } from '../kernel/index.ts';
import { readText } from './files.ts';

const FOLDER = fileURLToPath(new URL('../../content/scenarios', import.meta.url));

export interface BundledScenario {
  name: string;
  ruleset: string;
  title: string;
  /** Where a game has editions, and this is not in the default one. */
  edition?: string;
}

export async function bundledNames(): Promise<string[]> {
  const files = (await readdir(FOLDER)).filter((file) => file.endsWith('.yaml'));
  return files.map((file) => basename(file, '.yaml')).sort(compareIds);
}

/** The file of a name from `bundledNames`. */
export function bundledPath(name: string): string {
  return join(FOLDER, `${name}.yaml`);
}

const heading = z.object({ ruleset: z.string(), title: z.string(), edition: z.string().optional() });

export async function bundledScenarios(): Promise<BundledScenario[]> {
  const describe = async (name: string) => {
    const file = new DataFile(name, await readText(bundledPath(name)));
    return { name, ...file.read((data) => validate(heading, data)) };
  };
  return Promise.all((await bundledNames()).map(describe));
}
