import type { Unit } from '../../rulesets/meta-campaign/index.ts';
import { narrowed } from './callsigns.ts';
import type { Knowledge, Thing } from './context.ts';
import { lex, type Lexeme } from './lexemes.ts';
import { spotOf, type Spot, type Step } from './spots.ts';
import { respell, VOCABULARY, wordAt, type Sense } from './vocabulary.ts';

type Meaning =
  | Sense
  | Exclude<Thing, { is: 'place' }>
  /** `namesake` is a unit whose callsign is also this tile's label. */
  | { is: 'place'; spot: Spot; namesake?: Unit }
  | { is: 'step'; step: Step }
  /** A callsign that fits several units. */
  | { is: 'units'; units: readonly Unit[] }
  | { is: 'comma' | 'period' | 'dash' | 'slash' | 'question' | 'ditto' | 'unknown' };

export type Token = Meaning & { text: string; start: number; end: number };
export type Kind = Token['is'];

export const isOneOf = (token: Token | undefined, ...kinds: Kind[]): boolean => !!token && kinds.includes(token.is);

const MARKS: [marks: string[], meaning: Meaning][] = [
  [['->', '>', '='], { is: 'to' }],
  [[',', '(', ')', '[', ']', ':', '|', '\t'], { is: 'comma' }],
  [['.', ';', '!'], { is: 'period' }],
  [['&', '+'], { is: 'and' }],
  [['@'], { is: 'at' }],
  [['-'], { is: 'dash' }],
  [['/'], { is: 'slash' }],
  [['?'], { is: 'question' }],
  [['"'], { is: 'ditto' }],
  [['<', '←', '↑', '↓'], { is: 'vague' }],
];

const TAKES_A_UNIT = new Set(['air-strike', 'repair', 'aid', 'resupply', 'load', 'unload']);

/** Every word of a text, as what it means to one side. */
export function tokenise(text: string, known: Knowledge): Token[] {
  const lexemes = lex(text, known.view.board.grid.labels)
    .filter((lexeme) => lexeme.text.toLowerCase() !== "'s")
    .map((lexeme) => respelt(lexeme, known));
  const shouted = !/\p{Ll}/u.test(text);
  const tokens: Token[] = [];
  for (let index = 0, first = lexemes[0]; first; first = lexemes[index]) {
    const { start } = first;
    const spanOf = (length: number) => text.slice(start, lexemes[index + length - 1]?.end);
    const word = wordAt(lexemes, index);
    const name = known.things.at(lexemes, index);
    const [sense] = word?.things ?? [];
    const thing = name && chosen(name.things, spanOf(name.length), expectsUnit(tokens));

    let [meaning, length] = sense && word ? [sense, word.length] : [plain(first, known), 1];
    // In "3E 1N", the E belongs to the number before it, even if some unit is called E-1.
    const counted = sense?.is === 'direction' && tokens.at(-1)?.is === 'number';
    if (thing && name.length >= length && !counted) {
      const capitals = !shouted && !/\p{Ll}/u.test(spanOf(name.length));
      const wins = !sense || name.length > length || outranks(thing, capitals || expectsUnit(tokens));
      if (meaning?.is === 'place' && name.length === 1) meaning = labelOrName(meaning.spot, thing);
      else if (wins) [meaning, length] = [meaningOf(thing, spanOf(name.length)), name.length];
    }
    const typed = spanOf(length);
    if (meaning) tokens.push({ text: typed, start, end: start + typed.length, ...meaning });
    index += length;
  }
  return tokens;
}

type Named = Thing | { is: 'units'; units: readonly Unit[] };

function chosen(things: readonly Thing[], typed: string, asTarget: boolean): Named | undefined {
  const units = narrowed(
    things.flatMap((thing) => (thing.is === 'unit' ? [thing.unit] : [])),
    typed,
  );
  if (units.length > 1) return { is: 'units', units };
  if (units[0]) return { is: 'unit', unit: units[0] };
  // A bridge often shares its name with a place.
  return things.find(({ is }) => asTarget && is === 'structure') ?? things[0];
}

/** Whether a name counts over the ordinary word that it also is. */
const outranks = ({ is }: Named, meantAsName: boolean) => (is === 'unit' ? meantAsName : is !== 'type');

function expectsUnit(tokens: readonly Token[]): boolean {
  const last = tokens.at(-1);
  if (last?.is === 'order') return TAKES_A_UNIT.has(last.type);
  return isOneOf(last, 'join', 'with') || (isOneOf(last, 'comma', 'and') && tokens.at(-2)?.is === 'unit');
}

function labelOrName(spot: Spot, thing: Named): Meaning {
  if (thing.is === 'unit' && spot.at) return { is: 'place', spot, namesake: thing.unit };
  return spot.at && thing.is !== 'structure' ? { is: 'place', spot } : meaningOf(thing, spot.text);
}

function meaningOf(thing: Named, text: string): Meaning {
  return thing.is === 'place' ? { is: 'place', spot: { text, at: thing.at, whole: false } } : thing;
}

function plain(lexeme: Lexeme, { view }: Knowledge): Meaning | undefined {
  switch (lexeme.kind) {
    case 'label':
    case 'point':
      return { is: 'place', spot: spotOf(view.board.grid, lexeme) };
    case 'number':
      return { is: 'number', value: Number(lexeme.text) };
    case 'mark':
      return MARKS.find(([marks]) => marks.includes(lexeme.text))?.[1];
    case 'word':
      return { is: /...ly$/.test(lexeme.key) && !lexeme.key.endsWith('erly') ? 'filler' : 'unknown' };
  }
}

function respelt(lexeme: Lexeme, { things }: Knowledge): Lexeme {
  const { kind, key } = lexeme;
  // Without its apostrophe, this would be a past tense.
  if (/^we're$/i.test(lexeme.text)) return { ...lexeme, key: 'we' };
  if (kind !== 'word' || VOCABULARY.named(key).length > 0 || things.named(key).length > 0) return lexeme;
  return { ...lexeme, key: respell(key) ?? key };
}
