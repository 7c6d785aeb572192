import type { Compass } from '../../geometry/index.ts';
import type { Order, OrderType } from '../../rulesets/meta-campaign/index.ts';
import type { Spot, Step } from './spots.ts';
import type { Token } from './tokens.ts';

/** Where words were typed, which decides what a bare place or an unknown word is taken for. */
export type Setting = 'movement' | 'action' | 'sentence';

export interface Leg {
  to: Spot | Step;
  /** `onward` is a place with nothing before it and "to" after it, which may be the start. */
  lead: 'to' | 'from' | 'via' | 'at' | 'onward' | null;
  /** It follows "then", so it is a further leg and not the last one said again. */
  further: boolean;
  /** Its place, if that is said to be an enemy's. After a Movement of its own, that is a target and no destination. */
  foe?: Token;
}

export interface NamedType {
  type: OrderType;
  /** It gives way to another: "advance to D4" may be only a way to say "move", and "then hold" is what any move ends with. */
  passing: boolean;
}

export type Flag =
  | 'stays'
  | 'moves'
  | 'takes'
  | 'fires'
  | 'attacks'
  | 'covers'
  | 'routine'
  | 'picture'
  | 'standing'
  | 'together'
  | 'same'
  | 'supplies'
  | 'blank'
  /** A clause was about another round. */
  | 'elsewhen'
  /** It asks for something outside the rules. */
  | 'errand'
  /** It goes on with something that we do not know, which may be a request. */
  | 'strange'
  /** Its Movement says neither where to go nor to stay. */
  | 'lost'
  /** Its Movement is a list of directions, and nothing else. */
  | 'bearings'
  /** It follows someone, without saying whom. */
  | 'follows'
  /** Its last leg names nowhere on the map. */
  | 'unplaced'
  /** It holds a word that we do not know. */
  | 'wordy';

/** Everything that some words said, before it is made into one order. */
export interface Intent {
  types: NamedType[];
  denied: OrderType[];
  legs: Leg[];
  /** The Action's own account of the move, when the Movement has one too. */
  echo: Leg[];
  /** The places fired on, built on or held. */
  sites: Spot[];
  /** The units and structures that a support order is for. */
  objects: Token[];
  /** What it was told to shoot at. */
  targets: Token[];
  /** The types of unit that it was told to strike. */
  quarries: string[];
  /** The units and structures that it was told to move on. */
  goals: Token[];
  kinds: string[];
  mends: NonNullable<Order['mend']>[];
  facings: (Compass | Token)[];
  /** Directions of travel with no distance. */
  headings: Compass[];
  /** The units that it goes with. */
  leaders: string[];
  /** What else it goes with, which may be a group's name. */
  parties: string[];
  flags: Set<Flag>;
  /** Clauses that began with a word that we do not know. */
  leftovers: string[];
  /** Names, where a unit was wanted, that fit none. */
  strangers: string[];
  /** What to say of names that nearly fitted. */
  slips: string[];
  /** Why it cannot be followed as it stands. */
  doubts: string[];
  /** The other things that it might mean. */
  alternatives: Intent[];
  treat?: Order['treat'];
  group?: string;
  /** The words that a special order would put to the GM. */
  request?: string;
}

export function emptyIntent(): Intent {
  // prettier-ignore
  return {
    types: [], denied: [], legs: [], echo: [], sites: [], objects: [], targets: [], quarries: [], goals: [], kinds: [], mends: [], facings: [],
    headings: [], leaders: [], parties: [], strangers: [], slips: [], flags: new Set(), leftovers: [], doubts: [], alternatives: [],
  };
}

/** Whether a verb or an order type is one of the two with which guns fire on a tile. */
export const isShelling = (verb: string | null): boolean => verb === 'bombard' || verb === 'defensive-fire';

/** Whether it names an order, a place to go or someone to follow. */
export function hasSubstance({ types, legs, sites, goals, leaders, flags }: Intent): boolean {
  return (
    [types, legs, sites, goals, leaders].some((list) => list.length > 0) || flags.has('stays') || flags.has('together')
  );
}

export function isUnderstood({ flags, parties }: Intent): boolean {
  return !flags.has('wordy') && parties.length === 0;
}

type List = { [Key in keyof Intent]-?: Intent[Key] extends unknown[] ? Key : never }[keyof Intent];

/** A Movement and its Action as one. */
export function combine(first: Intent, second: Intent): Intent {
  const both = <Key extends List>(key: Key): Intent[Key][number][] => [...first[key], ...second[key]];
  const echoes = first.legs.length > 0 && !second.legs[0]?.further;
  return {
    ...first,
    ...second,
    request: [first.request, second.request].filter(Boolean).join('. ') || undefined,
    types: both('types'),
    denied: both('denied'),
    legs: echoes ? first.legs : both('legs'),
    echo: echoes ? [...first.echo, ...second.legs.filter(({ foe }) => !foe)] : first.echo,
    sites: both('sites'),
    objects: both('objects'),
    targets: [...both('targets'), ...(echoes ? second.legs.flatMap(({ foe }) => foe ?? []) : [])],
    quarries: both('quarries'),
    goals: both('goals'),
    kinds: both('kinds'),
    mends: both('mends'),
    facings: both('facings'),
    headings: both('headings'),
    leaders: both('leaders'),
    parties: both('parties'),
    strangers: both('strangers'),
    slips: both('slips'),
    flags: new Set([...first.flags, ...second.flags]),
    leftovers: both('leftovers'),
    doubts: both('doubts'),
    alternatives: [
      ...first.alternatives.map((other) => combine(other, { ...second, alternatives: [] })),
      ...second.alternatives.map((other) => combine({ ...first, alternatives: [] }, other)),
    ].slice(0, 6),
  };
}
