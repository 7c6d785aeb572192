import { distance } from 'fastest-levenshtein';
import type { Compass } from '../../../geometry/index.ts';
import type { Order } from '../../../rulesets/meta-campaign/index.ts';
import { continuesWord, lex, type Lexeme } from './lexemes.ts';
import { NUMBER_WORDS } from './names.ts';
import { ORDER_NAMES, OTHER_VERBS, SYNONYMS, type Verb } from './verbs.ts';
import { PLAIN_WORDS, STRUCTURE_WORDS } from './words.ts';

export type WordClass = keyof typeof STRUCTURE_WORDS | keyof typeof PLAIN_WORDS;

/** All that a word or phrase can mean, whatever the campaign. */
export interface Meaning {
  classes: readonly WordClass[];
  /** Its senses as a verb, the likeliest first. */
  verbs: readonly Verb[];
  /** Its first word, as a dictionary gives it. */
  lemma?: string;
  form?: 'base' | 's' | 'ing';
  /** It is an order's own name. */
  proper?: boolean;
  way?: Compass;
  value?: number;
  mend?: Order['mend'];
  treat?: Order['treat'];
}

/** Every field is there from the start, since objects of one shape are read several times as fast. */
export function meaningOf(given: Partial<Meaning> = {}): Meaning {
  const { classes = [], verbs = [], lemma, form, proper, way, value, mend, treat } = given;
  return { classes, verbs, lemma, form, proper, way, value, mend, treat };
}

export const NO_MEANING = meaningOf();

const DIRECTIONS: Record<Compass, string> = {
  N: 'n, north, nth, northward, northwards, northbound',
  NE: 'ne, north east, northeast, northeastward',
  E: 'e, east, eastward, eastwards, eastbound',
  SE: 'se, south east, southeast, southeastward',
  S: 's, south, sth, southward, southwards, southbound',
  SW: 'sw, south west, southwest, southwestward',
  W: 'w, west, westward, westwards, westbound',
  NW: 'nw, north west, northwest, northwestward',
};

const MENDS: Record<NonNullable<Order['mend']>, string> = {
  hits: 'hits, hit, hull, hp, a hit, one hit, 1 hit, hit point, hit points, hull damage',
  subsystem: 'subsystem, subsystems, sub system, system, systems',
  mobility: 'mobility, tracks, track, treads, tread, engine, wheels, wheel, legs, leg, drivetrain, transmission',
  weapon: 'weapon, weapons, turret, main gun, gun, cannon, breech, barrel',
};

const TREATMENTS: Record<NonNullable<Order['treat']>, string> = {
  illness: 'illness, sickness, sick, disease, infection, plague',
  civilians: 'civilians, civilian, civvies, locals, villagers, refugees',
};

interface Node {
  next: Map<string, Node>;
  meaning: Meaning | null;
}

/** Within a phrase, "&" is "and", and a hyphen or the stop of an abbreviation is a space. */
function stepOf({ key, text }: Lexeme): string {
  if (key === '&') return 'and';
  // An apostrophe may be left out of "don't", but "we're" is not "were".
  return text.length > key.length && /^(?:were|well|wed|shell|hell)$/.test(key) ? `${key}'` : key;
}
const isJoint = ({ key, kind, glued }: Lexeme) => kind === 'mark' && glued && ['-', "'", '_'].includes(key);

function entry(root: Node, phrase: string): Meaning {
  const steps = /^[a-z ]+$/.test(phrase)
    ? phrase.split(' ')
    : lex(`a${phrase.startsWith("'") ? '' : ' '}${phrase}`)
        .slice(1)
        .map(stepOf);
  const node = steps.reduce<Node>((parent, step) => {
    const child: Node = parent.next.get(step) ?? { next: new Map(), meaning: null };
    parent.next.set(step, child);
    return child;
  }, root);
  return (node.meaning ??= meaningOf());
}

const including = <Item>(items: readonly Item[], item: Item) => (items.includes(item) ? items : [...items, item]);
const listed = (words: string) => words.split(',').map((word) => word.trim());

/** A verb as it is typed: "dig in", "digs in", "digging in", "diggin in". */
function inflected(phrase: string): [string, NonNullable<Meaning['form']>][] {
  const [verb = '', ...rest] = phrase.split(' ');
  const sibilant = /(?:[sc]h|[sxo])$/.test(verb);
  const third = sibilant ? `${verb}es` : verb.replace(/(?<=[^aeiou])y$/, 'ie') + 's';
  // "Hopping" is not "hoping", and "rating" has nothing to do with rats.
  const doubles = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(verb);
  const stems = doubles ? [verb + verb.slice(-1)] : [verb, verb.replace(/e$/, ''), verb + verb.slice(-1)];
  const ings = stems.flatMap((stem) => (verb.length > 2 ? [`${stem}ing`, `${stem}in`] : [`${stem}ing`]));
  const whole = (first: string) => [first, ...rest].join(' ');
  if (verb.length < 2) return [[phrase, 'base']];
  return [[phrase, 'base'], [whole(third), 's'], ...ings.map((ing): [string, 'ing'] => [whole(ing), 'ing'])];
}

function build(): Node {
  const root: Node = { next: new Map(), meaning: null };
  const each = <Key extends string>(table: Partial<Record<Key, string>>, add: (phrase: string, key: Key) => void) => {
    for (const [key, phrases] of Object.entries<string | undefined>(table))
      for (const phrase of listed(phrases ?? '')) add(phrase, key as Key);
  };
  const addVerb = (proper: boolean) => (phrase: string, verb: string) => {
    for (const [typed, form] of inflected(phrase)) {
      const meaning = entry(root, typed);
      if (meaning.verbs.length === 0) Object.assign(meaning, { form, proper, lemma: phrase.split(' ')[0] });
      meaning.verbs = including(meaning.verbs, verb as Verb);
    }
  };
  each(ORDER_NAMES, addVerb(true));
  each(SYNONYMS, addVerb(false));
  each(OTHER_VERBS, addVerb(false));
  each<WordClass>({ ...STRUCTURE_WORDS, ...PLAIN_WORDS }, (phrase, name) => {
    for (const [typed] of name === 'light' ? inflected(phrase) : [[phrase]]) {
      const meaning = entry(root, typed ?? '');
      meaning.classes = including(meaning.classes, name === 'quality' ? 'filler' : name);
    }
  });
  each(DIRECTIONS, (phrase, way) => (entry(root, phrase).way = way));
  each(MENDS, (phrase, mend) => (entry(root, phrase).mend = mend));
  each(TREATMENTS, (phrase, treat) => (entry(root, phrase).treat = treat));
  NUMBER_WORDS.forEach((word, value) => (entry(root, word).value = value));
  return root;
}

let trie: Node | undefined;

const DRAWN_OUT = /([a-z])\1\1+/g;

function isDrawnOut(word: string): boolean {
  for (let at = 2; at < word.length; at++)
    if (word[at] === word[at - 1] && word[at] === word[at - 2]) return word.length > 3;
  return false;
}

/** A word may be drawn out, as in "let's gooo". */
function nextOf({ next }: Node, step: string): Node | undefined {
  const node = next.get(step);
  if (node ?? !isDrawnOut(step)) return node;
  return next.get(step.replace(DRAWN_OUT, '$1$1')) ?? next.get(step.replace(DRAWN_OUT, '$1'));
}

export interface Phrase {
  meaning: Meaning;
  length: number;
}

/** The longest phrase that starts at a lexeme, and how many lexemes it takes. */
export function phraseAt(lexemes: readonly Lexeme[], from: number): Phrase | null {
  let node: Node | undefined = (trie ??= build());
  let found: Phrase | null = null;
  for (let index = from; index < lexemes.length && node?.next.size; index++) {
    const lexeme = lexemes[index];
    if (!lexeme) break;
    if (index > from && (isJoint(lexeme) || (lexeme.key === '.' && lexemes[index - 1]?.key === 'def'))) continue;
    node = nextOf(node, stepOf(lexeme));
    // In "move n 1" a phrase may end on the letter, but not in "go to N1".
    const splitsLabel = index > from && lexeme.key.length < 3 && continuesWord(lexemes, index + 1);
    if (node?.meaning && !splitsLabel) found = { meaning: node.meaning, length: index + 1 - from };
  }
  return found;
}

// prettier-ignore
const OFTEN_MISTYPED = [
  'advances', 'assaults', 'maneuvers', 'skirmishes', 'bombards', 'constructs', 'resupplies', 'retreats', 'unloads', 'repairs',
  'advance', 'advancing', 'assault', 'assaulting', 'maneuver', 'maneuvering', 'manoeuvre', 'skirmish', 'skirmishing', 'bombard', 'bombarding',
  'bombardment', 'construct', 'constructing', 'resupply', 'resupplying', 'airstrike', 'entrench', 'evasive', 'defensive', 'retreat', 'attack',
  'withdraw', 'position', 'facing', 'engage', 'unload', 'repair', 'towards', 'movement', 'digging', 'holding', 'moving',
];
const sorted = (word: string) => Array.from(word).sort().join('');

/** What a word means that is one slip from an order's. */
export function slipOf(key: string): Meaning | null {
  if (key.length < 5 || key.length > 14 || key.endsWith('ed')) return null;
  const initial = key.charCodeAt(0);
  const isSlip = (word: string) =>
    word.charCodeAt(0) === initial &&
    Math.abs(word.length - key.length) < 2 &&
    distance(key, word) <= (key.length === word.length && sorted(key) === sorted(word) ? 2 : 1);
  const word = OFTEN_MISTYPED.findLast(isSlip);
  return word === undefined ? null : (phraseAt(lex(word), 0)?.meaning ?? null);
}

/** A verb of ours in the past tense: "moved", "shelled", "dropped". */
export function pastOf(key: string): Meaning | null {
  const stems = [key.slice(0, -1), key.slice(0, -2), key.slice(0, -3), `${key.slice(0, -3)}y`];
  const meaning = stems.map((stem) => trie?.next.get(stem)?.meaning).find((each) => each?.form === 'base');
  return meaning ? meaningOf({ ...meaning, form: undefined, classes: ['past'] }) : null;
}
