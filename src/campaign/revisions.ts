import { labelOf, tileAt } from '../geometry/index.ts';
import { compareIds, hashOf, readPlace } from '../kernel/index.ts';
import type { Campaign, CampaignCommand, Interlude, Overrule } from '../rulesets/meta-campaign/index.ts';

/**
 * Whatever two people can edit has an id, such as `overrule/ALPHA`, and a revision, which is a hash of what it holds. So the page and
 * the server work a revision out alike, nothing more is stored, and no count tells of changes that a seat has not seen.
 */

const KINDS = {
  event: () => 'this event',
  overrule: (unit: string) => `the overrule of ${unit}`,
  stance: (unit: string) => `${unit}'s stance`,
  deadline: () => 'the deadline',
  field: (name: string) => `the field name "${name}"`,
  place: (name: string) => `the place name "${name}"`,
  unit: (id: string) => id,
  structure: (id: string) => id,
  craters: (name: string) => `the craters in ${name.slice(0, name.indexOf('/'))}`,
  effect: (label: string) => `the effect "${label}"`,
  rule: (path: string) => {
    const [table, ...names] = path.split('/');
    const figure = (names.pop() ?? '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return table === 'rules' ? `the rule "${figure}"` : `the figure "${figure}" of ${names.join('/')}`;
  },
  objective: () => 'this objective',
  wave: () => 'this wave',
  briefing: () => 'the briefing',
  notes: () => 'the notes',
  payout: () => "the payout's rules",
  seat: () => 'this seat',
  channel: (id: string) => `orders channel ${id}`,
  reports: (side: string) => `where the reports of ${side} go`,
  staff: (user: string) => `the post of Discord user ${user}`,
  reminder: () => 'the reminder',
};
export type Kind = keyof typeof KINDS;

/** By id. */
export type Things = Map<string, unknown>;
/** By id, and null for a thing that is not there. */
export type Revisions = Record<string, string | null>;

export const idOf = (kind: Kind, name?: string): string => (name === undefined ? kind : `${kind}/${name}`);

export function kindIn(id: string): Kind | undefined {
  const [kind = ''] = id.split('/');
  return Object.hasOwn(KINDS, kind) ? (kind as Kind) : undefined;
}

/** What a sentence calls a thing. */
export function thingName(id: string): string {
  const kind = kindIn(id);
  return kind ? KINDS[kind](id.slice(kind.length + 1)) : id;
}

export function revisionOf(thing: unknown): string | null {
  return thing === undefined || thing === null ? null : hashOf(JSON.stringify(thing, sortingKeys)).slice(0, 16);
}

function sortingKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareIds(a, b)));
}

export function revisionsOf(things: Things, ids: Iterable<string> = things.keys()): Revisions {
  return Object.fromEntries([...ids].map((id) => [id, revisionOf(things.get(id))]));
}

/** A record's entries, as things of one kind. */
export function thingsOf(kind: Kind, record: object): Things {
  return new Map(Object.entries(record).map(([name, thing]) => [idOf(kind, name), thing]));
}

/** A list's entries, as things of one kind. Each thing is the list of those that share a name. */
export function grouped<Entry>(
  kind: Kind,
  list: readonly Entry[],
  nameOf: (entry: Entry) => string,
): Map<string, Entry[]> {
  const things = new Map<string, Entry[]>();
  for (const entry of list) {
    const id = idOf(kind, nameOf(entry));
    if (!things.get(id)?.push(entry)) things.set(id, [entry]);
  }
  return things;
}

/** The reverse of `grouped`. */
export function entriesIn<Entry>(kind: Kind, things: Things): Entry[] {
  return [...things].flatMap(([id, entries]) => (kindIn(id) === kind ? (entries as Entry[]) : []));
}

interface Amendments {
  overrules: Record<string, Overrule>;
  interludes: Interlude[];
  interludeIds: string[];
}

export function draftThings({ overrules, interludes, interludeIds }: Amendments): Things {
  const events = interludeIds.map((id, index) => [idOf('event', id), interludes[index]] as const);
  return new Map([...thingsOf('overrule', overrules), ...events]);
}

export const deadlineThings = (deadline: string | null): Things => new Map([[idOf('deadline'), deadline]]);

export const payoutThings = (rules: object): Things => new Map([[idOf('payout'), rules]]);

export const notesThings = (notes: string): Things => new Map([[idOf('notes'), notes === '' ? null : notes]]);

export function seatThings(...seats: { id: string; name: string; unit: string | null }[]): Things {
  return new Map(seats.map(({ id, name, unit }) => [idOf('seat', id), { name, unit }]));
}

export function wordingThings({
  fieldNames,
  places = [],
}: {
  fieldNames: object;
  places?: { name: string }[];
}): Things {
  return new Map<string, unknown>([
    ...grouped('field', Object.entries(fieldNames), ([name]) => name.toLowerCase()),
    ...grouped('place', places, ({ name }) => name.toLowerCase()),
  ]);
}

export function positionThings(campaign: Campaign): Things {
  const { board, units, structures, bombarded, effects, data, objectives = [], waves = [], briefing } = campaign;
  return new Map([
    ...thingsOf('unit', units),
    ...thingsOf('structure', structures),
    ...bombarded.map(({ tile, by, loss }) => [idOf('craters', `${labelOf(board.grid, tile)}/${by}`), loss] as const),
    ...grouped('effect', effects, ({ label }) => label),
    ...grouped('objective', objectives, ({ id }) => id),
    ...grouped('wave', waves, ({ id }) => id),
    ...(briefing === undefined ? [] : [[idOf('briefing'), briefing] as const]),
    ...ruleThings(data),
  ]);
}

/** Each figure is a thing of its own, since a change to the rules names only the figures that it sets. */
function ruleThings({ rules = {}, ...tables }: Partial<Record<keyof Campaign['data'], object>>): Things {
  const entries = Object.entries<object | undefined>(tables).flatMap(([table, held = {}]) =>
    Object.entries(held as Record<string, object>).map(([name, entry]) => [`${table}/${name}`, entry] as const),
  );
  return new Map(
    [['rules', rules] as const, ...entries].flatMap(([path, figures]) =>
      Object.entries(figures).map(([name, figure]) => [idOf('rule', `${path}/${name}`), figure] as const),
    ),
  );
}

/** The revisions that some commands would replace, in the position that they were written for. */
export function revisionsBehind(view: Campaign, commands: readonly CampaignCommand[]): Revisions {
  return revisionsOf(
    positionThings(view),
    commands.flatMap((command) => replacedBy(command, view)),
  );
}

function replacedBy(command: CampaignCommand, { board: { grid } }: Campaign): string[] {
  switch (command.type) {
    case 'move-unit':
    case 'edit-unit':
    case 'reveal-unit':
    case 'remove-unit':
      return [idOf('unit', command.unit)];
    case 'place-structure':
      return command.structure.id === undefined ? [] : [idOf('structure', command.structure.id)];
    case 'remove-structure':
      return [idOf('structure', command.structure)];
    case 'set-bombardment':
      return [idOf('craters', `${labelOf(grid, tileAt(grid, readPlace(grid, command.tile, [])))}/${command.by}`)];
    case 'lift-effect':
      return [idOf('effect', command.label)];
    case 'change-rules':
      return [...ruleThings(command.changes).keys()];
    case 'set-objective':
      return [idOf('objective', command.objective.id)];
    case 'remove-objective':
      return [idOf('objective', command.objective)];
    case 'add-wave':
      return command.wave.id === undefined ? [] : [idOf('wave', command.wave.id)];
    case 'cancel-wave':
      return [idOf('wave', command.wave)];
    case 'set-briefing':
      return [idOf('briefing')];
    case 'add-unit':
    case 'add-effect':
    case 'narrate':
    case 'set-zone':
    case 'change-map':
    case 'deploy-units':
    case 'reserve-units':
    case 'withdraw-units':
    case 'resolve':
    case 'colour-battlegroup':
    case 'set-art':
    case 'end-campaign':
      return [];
  }
}
