import type { Compass } from '../../../geometry/index.ts';
import type { Order } from '../../../rulesets/meta-campaign/index.ts';
import type { AsideRule, Fate } from '../lexicon/fate.ts';
import { claim } from '../lexicon/lexemes.ts';
import type { Offset, Spot } from '../lexicon/places.ts';
import type { Term } from '../lexicon/terms.ts';
import type { Verb } from '../lexicon/verbs.ts';

/** Where some words stand, which says what a bare tile or an unknown verb in them is. */
export type WordPosition = 'sentence' | 'movement' | 'action' | 'order-type' | 'tracker' | 'end' | 'target';

export interface Leg {
  to: Spot | Offset;
  /** `onward` is a first tile that another is reached from, as B3 is in "B3 -> D3". */
  lead: 'to' | 'toward' | 'from' | 'via' | 'at' | 'onward' | null;
  /** It was said to come after the leg before. */
  further: boolean;
}

/** One thing that a unit is told to do. */
export interface ParsedStep {
  verb: Verb;
  role: WordPosition;
  /** The verb as typed; for an errand, all that is asked. Empty where a place stood by itself. */
  text: string;
  /** It was given by the order's own name. */
  proper: boolean;
  /** For an errand: it was called special, and is not left to be guessed. */
  named?: boolean;
  /** For an errand: its verb is not known. */
  guessed?: boolean;
  /** For fire, its whole clause, in case it asks the GM for something. */
  request?: string;
  /** It was said to come after the step before. */
  later: boolean;
  legs: Leg[];
  /** Directions with no distance, and tiles with no direction. */
  headings: Compass[];
  far?: number;
  /** It goes on to somewhere that is no tile, or is aimed at such a place. */
  unplaced?: boolean;
  /** Where it is done, or aimed. */
  sites: Spot[];
  /** The units, structures and kinds of either that it is for. */
  things: Term[];
  /** Names that it is for, and that the side does not know. */
  strangers: string[];
  mends: NonNullable<Order['mend']>[];
  treat?: Order['treat'];
  item?: string;
  /** It is done more than once. */
  times?: number;
  /** The Speed that the player reckons for it. */
  cost?: number;
}

export type Flag =
  | 'standing'
  /** It stays with its group. */
  | 'together'
  /** It asks for the same again. */
  | 'same'
  | 'picture'
  /** A field says that it has nothing to say. */
  | 'blank'
  | 'defensive'
  | 'holds-fire'
  | 'joke'
  /** It says that it does this and nothing else. */
  | 'alone'
  /** Its work is to be done before it moves. */
  | 'work-first'
  /** Part of it takes back another part, or an earlier post. */
  | 'corrects';

export interface Unread {
  text: string;
  /** It stands in a clause that gave the order something. */
  own: boolean;
}

/** What some words tell one unit, before anyone asks whether it makes one order. */
export interface Parse {
  /** In the order written. */
  steps: ParsedStep[];
  facings: (Compass | Term)[];
  flags: Set<Flag>;
  group?: string;
  /** Where it says that the unit is. */
  stated?: Spot;
  /** The Speed that it says the unit has. */
  budget?: number;
  /** Tiles to keep out of, and places and verbs that are ruled out. */
  avoided: Spot[];
  denied: (Verb | Spot)[];
  /** Why it cannot be followed as it stands, and what else it may mean. */
  doubts: string[];
  alternatives: Parse[];
  unread: Unread[];
  /** The whole clauses that were set aside, and whether the first was one. */
  asides: AsideRule[];
  opening?: AsideRule;
  claims: [Term, Fate][];
}

export function emptyParse(): Parse {
  return {
    steps: [],
    facings: [],
    flags: new Set(),
    avoided: [],
    denied: [],
    doubts: [],
    alternatives: [],
    unread: [],
    asides: [],
    claims: [],
    group: undefined,
    stated: undefined,
    budget: undefined,
    opening: undefined,
  };
}

export function newStep(verb: Verb, role: WordPosition, rest?: Partial<ParsedStep>): ParsedStep {
  // prettier-ignore
  const step: ParsedStep = {
    verb, role, text: '', proper: false, later: false, legs: [], headings: [], sites: [], things: [], strangers: [], mends: [],
    cost: undefined, unplaced: undefined,
  };
  return Object.assign(step, rest);
}

const MOST_ALTERNATIVES = 8;

/** Two passages about one unit, as one. */
export function combine(first: Parse, second: Parse): Parse {
  const whole = (a: Parse, b: Parse): Parse => ({
    steps: [...a.steps, ...b.steps],
    facings: [...a.facings, ...b.facings],
    flags: new Set([...a.flags, ...b.flags]),
    avoided: [...a.avoided, ...b.avoided],
    denied: [...a.denied, ...b.denied],
    doubts: [...a.doubts, ...b.doubts],
    alternatives: [],
    unread: [...a.unread, ...b.unread],
    asides: [...a.asides, ...b.asides],
    claims: [],
    group: b.group ?? a.group,
    stated: a.stated ?? b.stated,
    budget: a.budget ?? b.budget,
    opening: a.opening,
  });
  const both = whole(first, second);
  both.claims = [...first.claims, ...second.claims];
  both.alternatives = [
    ...first.alternatives.map((other) => whole(other, second)),
    ...second.alternatives.map((other) => whole(first, other)),
  ].slice(0, MOST_ALTERNATIVES);
  return both;
}

/** Marks a parse's words in their post. A parse that is tried and not kept leaves no mark. */
export function keep(parse: Parse): void {
  for (const [{ lexemes }, fate] of parse.claims.splice(0)) claim(lexemes, fate);
}

const PACES = new Set<Verb>(['advance', 'assault', 'maneuver', 'skirmish']);
const TRAVELS = new Set<Verb>([...PACES, 'move', 'take', 'charge', 'stealth', 'join', 'land', 'take-off', 'deploy']);
const WORKS = new Set<Verb>([
  'aid',
  'repair',
  'crew-repair',
  'resupply',
  'load',
  'unload',
  'construct',
  'use',
  'funnel',
  'supply-drop',
  'fight-fire',
]);
const STRIKES = new Set<Verb>(['bombard', 'defensive-fire', 'air-strike', 'fire', 'cover']);
const STAYS = new Set<Verb>(['stay', 'hold', 'dig-in']);

export const isPace = (verb: string): boolean => PACES.has(verb as Verb);
/** Whether the places after such a verb are a path. */
export const travels = (verb: Verb): boolean => TRAVELS.has(verb);
export const isWork = (verb: Verb): boolean => WORKS.has(verb);
export const isStrike = (verb: Verb): boolean => STRIKES.has(verb);
export const stays = (verb: Verb): boolean => STAYS.has(verb);

export const isAimed = ({ sites, things, strangers }: ParsedStep): boolean =>
  sites.length + things.length + strangers.length > 0;

/** Whether a step asks for more than the unit would do anyway. */
export const matters = (step: ParsedStep): boolean =>
  step.verb !== 'routine' && (step.verb !== 'fire' || isAimed(step));

export function legsOf({ steps }: Pick<Parse, 'steps'>): Leg[] {
  const all: Leg[] = [];
  for (const { legs } of steps) for (const leg of legs) all.push(leg);
  return all;
}

/** Every tile or point that a parse makes use of. */
export function spotsOf({ steps }: Parse): Spot[] {
  const spots: Spot[] = [];
  for (const { legs, sites } of steps) {
    for (const { to } of legs) if ('at' in to) spots.push(to);
    for (const site of sites) spots.push(site);
  }
  return spots;
}
