import { isRefusal, LIMITS, must, refuse, unknownWord, type Refusal } from '../kernel/index.ts';
import type { Contest, Protocol, SideCommand } from './sides.ts';
import { Words } from './words.ts';

/** A game's verbs, each with any phrases of its own that mean the same. */
export type Verbs<Verb extends string> = Readonly<Record<Verb, readonly string[]>>;

/** A game that has one verb of a family takes the rest for it, unless it gives them another meaning. */
const FAMILIES = [
  ['move', 'go', 'goes'],
  ['attack', 'shoot', 'fire'],
  ['done', 'pass', 'passes', 'end'],
];

/** Makes the function that takes a game's verb, as in `move`, `moves` or `go`, or else says which verbs there are. */
export function verbReader<Verb extends string>(verbs: Verbs<Verb>, rule: string): (words: Words) => Verb | Refusal {
  const own = Object.keys(verbs) as Verb[];
  const shared = own.flatMap((verb) => FAMILIES.find((family) => family.includes(verb))?.map(meaning(verb)) ?? []);
  const phrases = [...shared, ...own.flatMap((verb) => [verb, ...verbs[verb]].map(meaning(verb)))];
  const meanings = new Map([...phrases.map(([phrase, verb]) => [`${phrase}s`, verb] as const), ...phrases]);
  return (words) => {
    const phrase = words.take(meanings.keys());
    return phrase === undefined ? refuse(rule, unknownWord('action', words.peek(), own)) : must(meanings.get(phrase));
  };
}

function meaning<Verb>(verb: Verb) {
  return (phrase: string) => [phrase, verb] as const;
}

export const AIMING = ['at', 'on'];

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

/** Takes the name of what an action is aimed at, after any `at` or `on`. `what` is the game's word for it. */
export function takeTarget(words: Words, names: readonly string[], what: string, rule: string): string | Refusal {
  const target = words.takeAfter(AIMING, names);
  if (target !== undefined) return target;
  words.take(AIMING);
  return refuse(rule, words.done ? `Name the ${what} that is meant.` : unknownWord(what, words.peek(), names));
}

/** What a game adds to the notation that all share. */
export interface Grammar<View, Command> {
  /** What it calls those who are given commands, such as `character`. */
  actor: string;
  actors: (view: View) => string[];
  /** Reads what follows an actor's name. It must take every word, or the line is refused. */
  readAction: (words: Words, view: View, actor: string) => Command | Refusal;
}

const SIDE_PHRASES = new Map<string, SideCommand['type']>([
  ['first', 'first'],
  ['goes first', 'first'],
  ['pass all', 'pass-all'],
  ['pass-all', 'pass-all'],
  ['passes all', 'pass-all'],
  ['resign', 'resign'],
  ['resigns', 'resign'],
]);

/** `first SIDE`, `pass all` or `resign`, with the side before or after. Null if the line is none of them. */
function readSideCommand<View extends Contest>(
  words: Words,
  view: View,
  { rules }: Protocol<View>,
): SideCommand | Refusal | null {
  const sides = idsOf(view.sides);
  let phrase = words.take(SIDE_PHRASES.keys());
  const side = words.take(sides);
  phrase ??= words.take(SIDE_PHRASES.keys());
  const type = SIDE_PHRASES.get(phrase ?? '');
  if (!type) return null;
  if (!words.done) {
    const reason = side === undefined ? unknownWord('side', words.rest(), sides) : `Nothing follows "${side}".`;
    return refuse(type === 'first' ? rules.initiative : rules.givingUp, reason);
  }
  if (side !== undefined) return { type, side };
  return type === 'first' ? refuse(rules.notation, `Say who goes first: ${sides.join(' or ')}.`) : { type };
}

/** Reads one line: a side's own decision, or an actor's name and what it does. Whether that is legal is left to `check`. */
export function readLine<View extends Contest, Command>(
  line: string,
  view: View,
  protocol: Protocol<View>,
  grammar: Grammar<View, Command>,
): Command | SideCommand | Refusal {
  const unread = (reason: string) => refuse(protocol.rules.notation, reason);
  if (line.length > LIMITS.textLength) return unread('That line is too long to be a command.');
  const own = readSideCommand(new Words(line), view, protocol);
  const words = new Words(line);
  const actors = grammar.actors(view);
  const actor = words.take(actors);
  if (own && !isRefusal(own)) return own;
  if (actor === undefined) return own ?? unread(unknownWord(grammar.actor, words.peek(), actors));
  if (words.done) return unread(`Say what ${actor} does, as in "${actor} pass".`);

  const command = grammar.readAction(words, view, actor);
  const { taken } = words;
  if (isRefusal(command) || words.peek() === '') return command;
  const understood = new Words(line).rest().slice(0, taken).slice(-60);
  return unread(`Nothing follows "${understood}", so "${words.rest().slice(0, 60)}" is not understood.`);
}

/** The line that `readLine` reads back as a side's command. */
export function writeSideCommand({ type, side }: SideCommand): string {
  const phrase = type === 'pass-all' ? 'pass all' : type;
  return side === undefined ? phrase : `${phrase} ${side}`;
}
