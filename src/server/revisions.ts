import { revisionOf, thingName, type Revisions, type Things } from '../campaign/revisions.ts';
import { listWords, lookUp } from '../kernel/index.ts';
import { Declined } from './failure.ts';

/** A thing as a caller may be shown it. */
type Shown = (thing: unknown, id: string) => unknown;

const MOST_NAMED = 3;

/** Declines a change that would replace what its author has not seen. Two people who want the same thing do not clash. */
export function expectRevisions(held: Things, wanted: Things, seen: Revisions = {}, shown?: Shown): void {
  const changed = Object.entries(seen).flatMap(([id, expected]) => {
    const thing = held.get(id) ?? null;
    const revision = revisionOf(thing);
    if (revision === expected || revision === revisionOf(wanted.get(id))) return [];
    return { id, revision, value: shown && thing !== null ? shown(thing, id) : thing };
  });
  if (changed.length === 0) return;
  const names = changed.slice(0, MOST_NAMED).map(({ id }) => thingName(id));
  if (changed.length > MOST_NAMED) names.push(`${changed.length - MOST_NAMED} more`);
  const deed = changed.every(({ revision }) => revision === null) ? 'removed' : 'changed';
  const message = `Someone else ${deed} ${listWords(names)} in the meantime, so your change was not saved.`;
  throw new Declined('conflict', message, { changed });
}

/** For a body that holds whole lists: makes only the changes that its author made, so that what others did since stands. */
export function merged(held: Things, sent: Things, seen: Revisions, shown?: Shown): Things {
  const ids = [...new Set([...sent.keys(), ...held.keys()])];
  const touched = ids
    .map((id) => [id, lookUp(seen, id) ?? null] as const)
    .filter(([id, revision]) => revision !== revisionOf(sent.get(id)));
  expectRevisions(held, sent, Object.fromEntries(touched), shown);
  const things = new Map(held);
  for (const [id] of touched) {
    if (sent.has(id)) things.set(id, sent.get(id));
    else things.delete(id);
  }
  return things;
}
