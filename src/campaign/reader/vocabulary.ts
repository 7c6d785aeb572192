import type { Compass } from '../../geometry/index.ts';
import type { Order, OrderType } from '../../rulesets/meta-campaign/index.ts';
import type { Lexeme } from './lexemes.ts';
import { Names, NUMBER_WORDS } from './names.ts';
import { GRAMMAR, PLAIN_WORDS, VERBS } from './words.ts';

export type Role = keyof typeof GRAMMAR | keyof typeof VERBS | keyof typeof PLAIN_WORDS;

/** What a word or phrase means in an order. */
export type Sense =
  | { is: Role }
  | { is: 'order'; type: OrderType }
  | { is: 'direction'; way: Compass }
  | { is: 'number'; value: number }
  | { is: 'mend'; mend: NonNullable<Order['mend']> }
  | { is: 'treat'; treat: NonNullable<Order['treat']> };

const ORDER_WORDS: Record<Exclude<OrderType, 'special' | 'evasive' | 'charge' | 'stealth'>, string> = {
  advance: 'advance, adv, attack move',
  assault: 'assault, take and hold, taking and holding, take n hold, take hold, storm, charge, aslt, asslt',
  hold: 'hold, hold position, hold pos, hodl, hld, hold ground, hold the line, hold fast, stand fast, stand ground',
  maneuver:
    'maneuver, manoeuvre, manoeuver, manuever, manuver, rush, sprint, dash, forced march, double time, double times, double timing, double move',
  'dig-in': 'dig in, dug in, dig, entrench, entrenched, dig ourselves in, dig deeper',
  skirmish: 'skirmish, skirm, hit and run',
  bombard: 'bombard, bombardment, shell, barrage',
  'defensive-fire':
    'defensive fire, def fire, defence fire, defense fire, defensive barrage, protective fire, defensive support, df',
  'air-strike': 'air strike, cas, close air support, bombing run, bomb run, strike run',
  construct: 'construct, construction, build, erect',
  repair: 'repair, fix, mend, weld',
  'crew-repair': 'crew repair, crew repairs, self repair, field repair, field repairs, ground crew repair',
  aid: 'aid, heal, treat, first aid, medical aid, patch up, patch, tend, tend to, cure, triage, bandage',
  resupply: 'resupply, rearm, refuel, reload, restock, refill, top up, replenish, deliver supplies, give supplies',
  load: 'load, load up, pick up, embark, board, mount up, mount, take on board, take aboard, get in, get into, get aboard, get on board, hop in, climb aboard, climb into, hop into, jump into, pile into',
  unload:
    'unload, drop, drop off, disembark, dismount, paradrop, air drop, offload, bail out, hop out, jump out, climb out, pile out, debus',
  land: 'land, touch down, set down',
  'take-off': 'take off, lift off, scramble, get airborne',
  orbit: 'orbit',
  deploy: 'deploy, redeploy, deorbit, drop from orbit, descend from orbit, leave orbit',
};

const DIRECTIONS: Record<Compass, string> = {
  N: 'n, north, nth',
  NE: 'ne, north east',
  E: 'e, east',
  SE: 'se, south east',
  S: 's, south, sth',
  SW: 'sw, south west',
  W: 'w, west',
  NW: 'nw, north west',
};

const MENDS: Record<NonNullable<Order['mend']>, string> = {
  hits: 'hits, hull, hp, a hit, one hit, 1 hit',
  subsystem: 'subsystem, subsystems, system, systems',
  mobility: 'mobility, tracks, track, treads, engine, wheels, legs',
  weapon: 'weapon, turret, main gun, cannon',
};

const TREATMENTS: Record<NonNullable<Order['treat']>, string> = {
  illness: 'illness, sickness, sick, disease, infection, plague',
  civilians: 'civilians, civilian, civvies, locals, villagers, refugees',
};

const listed = (words: string) => words.split(',').map((word) => word.trim());

/** A verb as it is typed: "dig in", "digs in", "digging in". */
function inflected(phrase: string): string[] {
  const [verb = '', ...rest] = phrase.split(' ');
  const forms = [`${verb}s`, `${verb}ing`, `${verb.replace(/e$/, '')}ing`, `${verb}${verb.slice(-1)}ing`];
  if (/(?:[sc]h|[sxo])$/.test(verb)) forms.push(`${verb}es`);
  if (verb.endsWith('y')) forms.push(`${verb.slice(0, -1)}ies`);
  const last =
    rest.length > 0 && /(?:strike|fire|repair)$/.test(phrase) ? [`${phrase}s`, `${phrase.slice(0, -1)}ing`] : [];
  return [phrase, ...forms.map((form) => [form, ...rest].join(' ')), ...last];
}

function senses<Key extends string>(
  table: Record<Key, string>,
  senseOf: (key: Key) => Sense,
  forms = (phrase: string) => [phrase],
): [string, Sense][] {
  return (Object.keys(table) as Key[]).flatMap((key) => {
    const sense = senseOf(key);
    return listed(table[key]).flatMap((phrase) => forms(phrase).map((form): [string, Sense] => [form, sense]));
  });
}

const compassForms = (word: string) =>
  word.length < 4 ? [word] : ['', 'ward', 'wards', 'ern', 'bound'].map((ending) => word + ending);

/** Where a phrase has two senses, the first counts. */
export const VOCABULARY = new Names<Sense>([
  ...senses(GRAMMAR, (is) => ({ is })),
  ...senses(MENDS, (mend) => ({ is: 'mend', mend })),
  ...senses(ORDER_WORDS, (type) => ({ is: 'order', type }), inflected),
  ...senses(VERBS, (is) => ({ is }), inflected),
  ...senses(DIRECTIONS, (way) => ({ is: 'direction', way }), compassForms),
  ...senses(TREATMENTS, (treat) => ({ is: 'treat', treat })),
  ...NUMBER_WORDS.map((word, value): [string, Sense] => [word, { is: 'number', value }]),
  ...['half', 'half a', 'half of a'].map((word): [string, Sense] => [word, { is: 'number', value: 0.5 }]),
  ...senses(PLAIN_WORDS, (is) => ({ is })),
]);

/** The phrase that starts at a lexeme. A compass point is never the end of another word: "the N" is not "then". */
export function wordAt(lexemes: readonly Lexeme[], index: number): ReturnType<typeof VOCABULARY.at> {
  const found = VOCABULARY.at(lexemes, index);
  if (!found || found.length === 1 || found.things[0]?.is === 'direction') return found;
  const last = index + found.length - 1;
  return /^[ns]?[ew]?$/i.test(lexemes[last]?.text ?? '') ? wordAt(lexemes.slice(index, last), 0) : found;
}

/** Only words that no ordinary word is one slip from: "unload" is not here, because of "upload". */
const SPELLINGS = new Names(
  listed(
    `advance, advancing, assault, assaulting, maneuver, manoeuvre, maneuvering, skirmish, skirmishing, bombard, bombarding,
    bombardment, defensive, construct, constructing, resupply, repair, airstrike, position, entrench, trench, trenches,
    sandbags, towards, follow, engage, northeast, northwest, southeast, southwest, attack, attacking, retreat, retreating, withdraw`,
  ).map((word) => [word, word] as const),
);
const SWAPS = new Names(
  listed('north, south, build, strike, facing, tiles, until, unload, deploy, orbit, move, rush').map(
    (word) => [Array.from(word).sort().join(''), word] as const,
  ),
);

/** The order word that an unknown word is a misspelling of. A past tense is no misspelling, and nor is "attach". */
export function respell(key: string): string | undefined {
  if (key.length < 4 || key.length > 14 || /ed$|^attach|^retrac/.test(key)) return undefined;
  if (key.endsWith('in') && VOCABULARY.named(`${key}g`).length > 0) return `${key}g`;
  const candidates = [...SPELLINGS.near(key), ...SWAPS.named(Array.from(key).sort().join(''))];
  const fitting = candidates.filter((word) => word.startsWith(key.charAt(0)) && key.length >= word.length - 2);
  return fitting.length > 1 && /^(?:north|south)/.test(key) ? undefined : fitting[0];
}
