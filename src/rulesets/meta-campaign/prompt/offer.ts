import type { Point } from '../../../geometry/index.ts';
import type { Option, Refusal } from '../../../kernel/index.ts';
import { profileOf } from '../profile.ts';
import { buildableKinds } from '../actions/construct.ts';
import { areEnemies, areFriends } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { kindName, structuresThat } from '../structures.ts';
import { isAirborne, isFielded, placeOf, unitsOf } from '../units.ts';

/** An order type or an action that a unit is offered. The prompt is these, written as lines of notation. */
export interface Offer<Kind extends string = string> {
  kind: Kind;
  label: string;
  rule: string;
  /** What it does, for someone who has not read the rules. */
  gist: string;
  /** Why it cannot be done now. */
  refusal: Refusal | null;
  /** What there is to say about it, in the order to ask. */
  parts: Part[];
}

/** One field of an order or a step. Whether what is filled in is legal is for the review to say. */
export type Part = {
  label: string;
  /** The offer means nothing without it. */
  needed?: boolean;
  /** The offer's line of notation has a blank for it. */
  written?: boolean;
  /** A tap on the map means this before it means a move, as it does any place or unit that is needed. */
  tapped?: boolean;
} & (
  | { field: 'path' | 'at'; /** In inches, where the rules give one. */ reach?: number }
  | { field: 'target' | 'others' | 'structure' | 'mend' | 'treat' | 'direction'; options: () => Candidate[] }
  | { field: 'text' }
  /** One of `companionsOf`, or the name of a group among the round's orders. */
  | { field: 'with' }
);

export interface Candidate extends Omit<Option, 'unavailable'> {
  /** For a unit or a structure, its type's name. */
  what?: string;
}

export const NEEDED = { needed: true, written: true };

const candidate = (id: string, what: string, at: Point | null): Candidate => ({
  value: id,
  label: id,
  token: id,
  what,
  ...(at && { at }),
});

export const unitsAmong = (view: Campaign, units: readonly Unit[]): Candidate[] =>
  units.map((unit) => candidate(unit.id, profileOf(view, unit).name, placeOf(view, unit)));

export const standingStructures = (view: Campaign): Candidate[] =>
  structuresThat(view, () => true).map((structure) => candidate(structure.id, kindName(view, structure), structure.at));

export const friendsOf = (view: Campaign, { id, side }: Unit): Unit[] =>
  unitsOf(view).filter((other) => other.id !== id && other.health > 0 && areFriends(view, side, other.side));

export const companionsOf = (view: Campaign, unit: Unit): Candidate[] => unitsAmong(view, friendsOf(view, unit));

export const enemiesOf = (view: Campaign, { side }: Unit): Unit[] =>
  unitsOf(view).filter((other) => isFielded(other) && areEnemies(view, side, other.side));

export const groundEnemiesOf = (view: Campaign, unit: Unit): Unit[] =>
  enemiesOf(view, unit).filter((other) => !isAirborne(other));

export const wordPart = (
  field: 'mend' | 'treat' | 'direction',
  label: string,
  words: Record<string, string>,
): Part => ({
  field,
  label,
  options: () => Object.entries(words).map(([value, name]) => ({ value, label: name })),
});

const SUBSYSTEM_NAMES = { mobility: 'Mobility', weapon: 'Weapon' };
export const MEND_SUBSYSTEM = wordPart('mend', 'Mend', SUBSYSTEM_NAMES);
export const MEND_ANYTHING = wordPart('mend', 'Mend', { hits: 'A Hit', ...SUBSYSTEM_NAMES });
export const REQUEST: Part = { field: 'text', label: 'What do you want to do?', needed: true };

export const buildingParts = (view: Campaign): Part[] => [
  {
    field: 'structure',
    label: 'What to build',
    ...NEEDED,
    options: () => buildableKinds(view).map((kind) => ({ value: kind, label: kindName(view, { kind }) })),
  },
  { field: 'at', label: 'Where to build', tapped: true },
];
