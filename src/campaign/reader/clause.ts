import type { OrderType, Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Knowledge } from './context.ts';
import type { Flag, Intent, Leg, Setting } from './intent.ts';
import { isOneOf, type Kind, type Token } from './tokens.ts';

/** Whose words are being read. */
export interface Speaker {
  unit: Unit;
  known: Knowledge;
}

/** The words from one comma, "and", "then" or the like to the next. */
export interface Clause {
  opener: Kind;
  word?: Token;
  tokens: Token[];
}

/** What the words so far ask for, which decides what the next place or name is for. An `aside` is not the order's business. */
export type Verb =
  OrderType | 'move' | 'join' | 'with' | 'facing' | 'fire' | 'routine' | 'errand' | 'strange' | 'aside';

/** How far the reading of one field has got. */
export interface Cursor extends Speaker {
  text: string;
  setting: Setting;
  intent: Intent;
  clause: Clause;
  index: number;
  verb: Verb | null;
  /** The verb is from an earlier clause, whose list this one may go on with. */
  inherited: boolean;
  lead: Leg['lead'];
  /** A word such as "near" that spoils the next place. */
  vague?: Token;
}

// prettier-ignore
const TRAVELS = new Set<Verb | null>([
  null, 'move', 'join', 'with', 'advance', 'assault', 'maneuver', 'skirmish', 'land', 'take-off', 'deploy', 'orbit',
]);
const TAKES_OBJECTS = new Set<Verb | null>([
  'air-strike',
  'repair',
  'crew-repair',
  'aid',
  'resupply',
  'load',
  'unload',
]);
const IDLE = new Set<Verb | null>(['fire', 'routine', 'errand', 'aside']);

/** A place after this verb is somewhere to go. */
export const travels = (verb: Verb | null): boolean => TRAVELS.has(verb);
export const takesObjects = (verb: Verb | null): boolean => TAKES_OBJECTS.has(verb);
/** What follows this verb cannot change the order. */
export const isIdle = (verb: Verb | null): boolean => IDLE.has(verb);

export function begin(cursor: Cursor, verb: Verb, flag?: Flag): void {
  Object.assign(cursor, { verb, lead: null, inherited: false, vague: undefined });
  if (flag) cursor.intent.flags.add(flag);
}

export const previous = ({ clause, index }: Cursor): Token | undefined => clause.tokens[index - 1];
export const remaining = ({ clause, index }: Cursor): Token[] => clause.tokens.slice(index + 1);

export function ahead(cursor: Cursor, ...kinds: Kind[]): boolean {
  return remaining(cursor).some((token) => isOneOf(token, ...kinds));
}

export function wordsOf(text: string, tokens: readonly Token[]): string {
  return text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}
