import { createStore, del, entries, get, set } from 'idb-keyval';
import { newKey } from '../api/client.ts';
import type { ScenarioData } from './model/data.ts';
import type { MapPicture, Work } from './model/work.ts';

/** Scenarios in the making, kept in this browser. A picture is stored apart, so that an edit does not write it again. */
const files = createStore('sandtable-scenarios', 'files');
const pictures = createStore('sandtable-pictures', 'pictures');

export interface Shelved {
  file: ScenarioData;
  /** When it was last changed. */
  changed: string;
}

export async function shelve(id: string, work: Work, before?: Work): Promise<void> {
  const shelved: Shelved = { file: work.file, changed: new Date().toISOString() };
  await Promise.all([set(id, shelved, files), work.picture !== before?.picture && set(id, work.picture, pictures)]);
}

/** Keeps a new piece of work, and gives its address. */
export async function shelveNew(work: Work, tab = 'scenario'): Promise<string> {
  const id = newKey().slice(0, 10).replace('-', '');
  await shelve(id, work);
  return `/editor/${id}/${tab}`;
}

export async function takeDown(id: string): Promise<Work | null> {
  const [shelved, picture] = await Promise.all([get<Shelved>(id, files), get<MapPicture>(id, pictures)]);
  return shelved ? { file: shelved.file, picture } : null;
}

/** The latest first. */
export async function listShelf(): Promise<[id: string, shelved: Shelved][]> {
  return (await entries<string, Shelved>(files)).sort(([, a], [, b]) => b.changed.localeCompare(a.changed));
}

export async function discard(id: string): Promise<void> {
  await Promise.all([del(id, files), del(id, pictures)]);
}
