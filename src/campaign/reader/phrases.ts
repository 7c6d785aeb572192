import { parseCompass, type Compass, type Grid } from '../../geometry/index.ts';
import { lookUp } from '../../kernel/index.ts';
import type { Knowledge } from './context.ts';
import { sideOf, splitsHexes, stepFrom, type Step } from './spots.ts';
import { isOneOf, tokenise, type Token } from './tokens.ts';

/** Looks at the tokens from some point on, and returns one to stand for the first `length` of them. */
type Rule = (
  ahead: readonly Token[],
  before: Token | undefined,
  grid: Grid,
) => [token: Token | null, length: number] | null;

const SHORTHAND: [RegExp, string][] = [
  [/\bw\/o\b/gi, 'without'],
  [/\bw\/(?! ?\d)/gi, 'with '],
  [
    /\b(?:(?:no|nah|nope|er+|um+)[,.! -]{1,4}wait\b|wait[,.! -]{1,4}no\b|wait ?[,!]|(?:no|nah|nope|or rather) ?,(?= ?\S))/gi,
    ' correction ',
  ],
  [/\b(patch|pick|drop|fix|top) ((?:[\w-]{1,20} ){1,2})(up|off)\b/gi, '$1 $3 $2'],
  [/\b((?:north|south)?(?:east|west)|north|south)[ -]facing\b(?= ?(?:$|[,.;)]))/gi, 'facing $1'],
  [/\b(?:stop|cease|quit) (\w{2,20}ing)\b/gi, 'not $1'],
  [/\b((?:[Nn]orth|[Ss]outh)?(?:[Ee]ast|[Ww]est)|[Nn]orth|[Ss]outh|[NSEW]) ?[x×](\d)\b/g, '$2 $1'],
  [/^ *<(?=\w)([^<]{1,200}?)>?$/, '$1'],
  [/\b(def|adv|approx|pos)\.(?= ?\w)/gi, '$1 '],
  [/\bhits (.{1,30}) with an? (air ?strike|barrage|bombardment|bombing run)\b/gi, '$2 $1'],
  [/\b(air ?strike|assault|barrage|bombardment|bombing run) against\b/gi, '$1 on'],
  [/\bt ?& ?h\b/gi, 'take and hold'],
  [/\bwherever ([\w -]{1,30}) goes\b/gi, 'with $1'],
  [/^ *(?:turn|pivot)(?:ing)? (?:to )?(?:the )?((?:north|south)?[ -]?(?:north|south|east|west)) ?$/gi, 'facing $1'],
  [/(?<=north|south|east|west) of (?:(?:my|our) (?:current )?(?:position|location|tile)|me|us|here)\b/gi, ''],
  [/\bcurrently (?=[a-z]\d)/gi, 'currently at '],
  [/^ *too [\p{L} ]{1,30} to move\b(?=[ .!]*$)/giu, 'no movement'],
  [/\bwould like to\b(?!.{0,200}\b(?:but|though)\b)/gi, 'will'],
  [/\bsame (?:target|tile|orders?|move) as\b(?! (?:last|before))/gi, 'same as'],
  // The first tile of "change D6 to C7" is what is given up, and no part of a path.
  [/\b(?:chang|switch)(?:e|ing)? (?:(?:my|our|the) \w{1,12} )?(?:from )?[a-z]\d{1,3} +(?:to|->) /gi, 'make that '],
  [
    /\b(?:(?:chang|switch|shift|adjust)(?:e|ing)? (?:my |our )?(?:target|fire|aim) to|new target(?: is|:)?) /gi,
    'correction target ',
  ],
  [/(?<=\d[ensw]?) ?(?:<-+|←) ?(?=[a-z]?\d)/gi, ' from '],
  [/(?<=\d[ensw]?,? \(?)(?:backup|fallback|plan b|alt(?:ernat(?:iv)?e)?):?(?= (?:is |to |at )?[a-z]?\d)/gi, 'or'],
  [/(?<=\b(?:this (?:round|turn|week)|now)\b.{1,40} )(?:the )?next(?= ?(?:$|[,.;)]))/gi, 'next round'],
  [/\bleav(?:e|es|ing) ([a-z]\d{1,3}) for (?=[a-z]\d)/gi, 'from $1 to '],
  [/(?<=\d,? \(?)leaving [a-z]\d{1,3} (?:free |open |clear )?for\b[^,.;)]{0,40}/gi, ''],
  // An order that is named only to be put off, or ruled out.
  [
    /\b(?:(?:wait(?:ing)?|stag(?:e|ing)|(?:in )?position(?:ing)?|set(?:ting)? up|lin(?:e|ing) up) (?:for|to) |pre-)(?=(?:the |an? )?(?:assault|charge|rush))/gi,
    'ready for ',
  ],
  [/\btoo (?:weak|hurt|damaged|slow|far|few|risky|early|late|tired) to\b(?! move)/gi, 'not'],
  [/\b(assault|rush|maneuver|skirmish|dig in)(?: ?[:?] ?no| is off)(?= ?(?:$|[,.;)]))/gi, 'not $1'],
  // A unit's own numbers, quoted for the GM.
  [
    /\([^()]{0,30}\b(?:AP ?\d|dmg|damage \d?d\d)[^()]{0,30}\)|[+-]\d ?(?:def(?:en[cs]e)?|armou?r|atk|attack|dmg|damage|fs)\b|\b(?:speed|move|leg|step) \d(?=:)/gi,
    ' ',
  ],
  [
    /(?<![\w,./-])(?:\d{1,2}\/\d{1,2} ?(?:(?:fs|hp|hits?|suppl(?:y|ies)|movement|speed)(?: (?:left|remaining|used))?|left|remaining|used)|\d{1,2} ?fs)\b/gi,
    ' ',
  ],
  [/(?<=\(|, )\d\/\d(?=\))/g, ''],
  [/(?<![\w,./-])\d{1,2} (suppl(?:y|ies))(?: (?:left|remaining|used))?\b/gi, '$1'],
  [/(?<=tiles?|squares?|hex(?:es)?) \(\d{1,3} ?(?:"|in|inches)\)/gi, ''],
  [/\bload(?:ing)? (?:ap|he|heat|sabot)(?: rounds?| shells?)?(?= and (?:fir|shoot|engag))/gi, ''],
  // Speech beside an order is role-play.
  [/(?<=\S.{0,200})(?<!\d|group )"[^" ]{1,40}(?: [^" ]{1,40}){2,40}"/g, ','],
];

/** Other ways to write a tile, by how the map is labelled. */
const RELABELLINGS: Record<Grid['labels'], [RegExp, string][]> = {
  letters: [
    [/\b([a-z]\d{1,2})to([a-z]\d)/gi, '$1 to $2'],
    [/\bcol(?:umn)? ([a-z]),? row (\d{1,3})\b|\(([a-z]), ?(\d{1,3})\)/gi, '$1$3$2$4'],
    [/\brow (\d{1,3}),? col(?:umn)? ([a-z])\b/gi, '$2$1'],
    // Not the letters that are compass points, or stand for "tiles" and "times".
    [/(?<![\w-])(\d{1,2})([A-DF-MO-RUV])(?![\w-])/g, '$2$1'],
  ],
  numbers: [
    [/\b(?:col(?:umn)? |x ?[=:]? ?)(\d{1,3}),? (?:row |y ?[=:]? ?)(\d{1,3})\b/gi, '$1,$2'],
    [/(?<![\w,-]|, )(\d{1,2})-(\d{1,2})(?![\w,"-]| (?:tile|square|hex|inch))/gi, '$1,$2'],
  ],
  compass: [
    [/(?<!\d ?)\bn(\d{1,3}) ?[/,-]? ?e(\d{1,3})\b/gi, '$1N/$2E'],
    [/(?<!\d ?)\be(\d{1,3}) ?[/,-]? ?n(\d{1,3})\b/gi, '$2N/$1E'],
  ],
};

const SIDEWAYS: Record<string, Compass> = { up: 'N', down: 'S', left: 'W', right: 'E' };

function wayOf(token: Token | undefined): Compass | undefined {
  if (token?.is === 'direction') return token.way;
  return token?.is === 'sideways' ? lookUp(SIDEWAYS, token.text.toLowerCase()) : undefined;
}

const span = (tokens: readonly Token[], length: number) => ({
  text: tokens
    .slice(0, length)
    .map(({ text }) => text)
    .join(' '),
  start: tokens[0]?.start ?? 0,
  end: tokens[length - 1]?.end ?? 0,
});

/** "2 tiles", "a tile", "6 in", `6"` or a bare "2". */
function distanceAt([first, second]: readonly Token[]): (Pick<Step, 'length' | 'measure'> & { taken: number }) | null {
  const inches = isOneOf(second, 'inches', 'ditto') || second?.text.toLowerCase() === 'in';
  const measured =
    inches || second?.is === 'tiles' || /^(?:fields?|steps?|blocks?|box(?:es)?|t)$/i.test(second?.text ?? '');
  const length =
    first?.is === 'number' ? first.value : second?.is === 'tiles' && /^an?$/i.test(first?.text ?? '') ? 1 : null;
  return length === null ? null : { length, measure: inches ? 'inches' : 'tiles', taken: measured ? 2 : 1 };
}

function skipping(tokens: readonly Token[], from: number): number {
  let index = from;
  while (isOneOf(tokens[index], 'to', 'article', 'filler')) index++;
  return index;
}

/** "2 tiles to the east", and "1 tile north of C4". */
const distanceThenWay: Rule = (ahead, _, grid) => {
  const distance = distanceAt(ahead);
  const at = distance ? skipping(ahead, distance.taken) : 0;
  const way = wayOf(ahead[at]);
  if (!distance || !way) return null;
  const step = { ...distance, way, text: span(ahead, at + 1).text };
  const [of, base] = ahead.slice(at + 1);
  if (of?.is !== 'of') return [{ ...span(ahead, at + 1), is: 'step', step }, at + 1];
  if (base?.is !== 'place' || !base.spot.at || splitsHexes(grid, step)) return null;
  return [{ ...span(ahead, at + 3), is: 'place', spot: stepFrom(grid, base.spot.at, step) }, at + 3];
};

/** "east 2", unless the 2 has a direction of its own. */
const wayThenDistance: Rule = (ahead, before, grid) => {
  const way = wayOf(ahead[0]);
  const at = ahead[1]?.is === 'filler' ? 2 : 1;
  const distance = distanceAt(ahead.slice(at));
  if (!way || !distance || before?.is === 'facing') return null;
  const length = at + distance.taken;
  if (
    distanceThenWay(ahead.slice(at), before, grid) &&
    (ahead[0]?.is === 'sideways' || !distanceAt(ahead.slice(length + 1)))
  )
    return null;
  return [{ ...span(ahead, length), is: 'step', step: { ...distance, way, text: span(ahead, length).text } }, length];
};

/** "C4 NE", "C4 north edge", "C4 (north edge)" and "C4, on the north edge". */
const placeThenSide: Rule = (ahead, before, grid) => {
  const [place] = ahead;
  if (place?.is !== 'place' || !place.spot.whole) return null;
  let at = 1;
  while (isOneOf(ahead[at], 'comma', 'dash', 'at', 'article')) at++;
  const [side, next] = ahead.slice(at);
  if (side?.is !== 'direction' || wayThenDistance(ahead.slice(at), before, grid)) return null;
  const length = at + (next?.is === 'part' ? 2 : 1);
  const bracketed = at === 2 && ahead[1]?.text === '(' && next?.text === ')';
  // In "from B3 east to D3", the direction is not a side of the tile.
  const travelling = next?.is === 'to' && side.text.length > 2;
  if (next?.is !== 'part' && ((at > 1 && !bracketed) || travelling)) return null;
  if (ahead[length]?.is === 'of') return null;
  return [{ ...span(ahead, length), is: 'place', spot: sideOf(grid, place.spot, side.way) }, length];
};

/** "north edge of C4". A bare "north of C4" may be inside the tile or beyond it. */
const sideThenPlace: Rule = (ahead, _, grid) => {
  const [side, part, of, place] = ahead;
  if (side?.is !== 'direction') return null;
  if (part?.is === 'of') return [{ ...span(ahead, 2), is: 'vague' }, 2];
  if (part?.is !== 'part' || of?.is !== 'of' || place?.is !== 'place') return null;
  return [{ ...span(ahead, 4), is: 'place', spot: sideOf(grid, place.spot, side.way) }, 4];
};

/** "tile R1" is never the unit R1. */
const markedTile: Rule = (ahead) => {
  const [word, place] = ahead;
  return word?.is === 'tiles' && place?.is === 'place'
    ? [{ ...span(ahead, 2), is: 'place', spot: place.spot }, 2]
    : null;
};

/** A dash between places is an arrow, and so is the "?" that Windows-1252 leaves of one. */
const lostArrow: Rule = ([mark, next], before) => {
  if (!mark || !isOneOf(mark, 'dash', 'question')) return null;
  const spaced = mark.start > (before?.end ?? -1) || next?.start === mark.end;
  const isArrow = next?.is === 'place' && (mark.is === 'dash' ? before?.is === 'place' : spaced);
  if (isArrow) return [{ ...mark, is: 'to' }, 1];
  return mark.is === 'dash' ? [{ ...mark, is: 'comma' }, 1] : null;
};

/** "C8/C9" offers a choice; elsewhere a slash only divides. */
const slash: Rule = ([mark, next], before) => {
  if (mark?.is !== 'slash') return null;
  return [{ ...mark, is: before?.is === next?.is && isOneOf(next, 'place', 'direction') ? 'or' : 'comma' }, 1];
};

/** "S 1" is a step on a map with no column S. */
const spacedStep: Rule = ([place]) => {
  const [, letter = '', length] =
    (place?.is === 'place' && !place.spot.at && /^([nsew]) (\d+)$/i.exec(place.text)) || [];
  const way = parseCompass(letter);
  return place && way
    ? [{ ...place, is: 'step', step: { text: place.text, way, length: Number(length), measure: 'tiles' } }, 1]
    : null;
};

/** "Avoid assault" and "end the barrage" forbid an order, where "halt dig in" gives one. */
const stopping: Rule = ([word, next, after]) => {
  const named = next?.is === 'article' ? after : next;
  if (!word || named?.is !== 'order') return null;
  const ongoing = named === after || /ing\b|ment$|barrage|fire$/i.test(named.text);
  const stops = ongoing && /^(?:end|halt|lift|stop|cease|suspend|pause)(?:s|ing|ping)?$/i.test(word.text);
  return stops || /^(?:avoid|skip)/i.test(word.text) ? [{ ...word, is: 'not' }, 1] : null;
};

/** In "holds as BISON moves to D3", the rest is BISON's doing. */
const meanwhile: Rule = (ahead) => {
  const [word, unit] = ahead;
  const acts = unit?.is === 'unit' && isOneOf(ahead[skipping(ahead, 2)], 'order', 'move', 'stay');
  return word?.text.toLowerCase() === 'as' && acts ? [{ ...word, is: 'but' }, 1] : null;
};

const LIGHT_VERB =
  /^(?:administer|attempt|beginn?|commenc|conduct|execut|giv|launch|mak|mount|open|perform|provid|render|resum|start)(?:e|e?s|ing)?$/i;

/** In "launches an assault" and "starts digging in", the first verb only brings on the second. */
const lightVerb: Rule = ([word, next, after]) => {
  if (!word || word.is === 'unit' || !LIGHT_VERB.test(word.text)) return null;
  const brings = isOneOf(isOneOf(next, 'article', 'to') ? after : next, 'order', 'move');
  // "Mount" and "make" have senses of their own, which they lose only before an article.
  return brings && (word.is === 'unknown' || next?.is === 'article') ? [{ ...word, is: 'filler' }, 1] : null;
};

const quotationMark: Rule = ([mark]) => (mark?.is === 'ditto' ? [null, 1] : null);

const PASSES = [
  [markedTile, spacedStep, lightVerb],
  [
    distanceThenWay,
    wayThenDistance,
    placeThenSide,
    sideThenPlace,
    lostArrow,
    slash,
    stopping,
    meanwhile,
    quotationMark,
  ],
];
const LOOK_AHEAD = 10;

/** A text's tokens, with those that name one place or one step together made one. */
export function phrasesOf(typed: string, known: Knowledge): { text: string; tokens: Token[] } {
  // Where slashes divide a whole line into fields, one between two tiles offers no choice.
  const divided = typed.trimStart().startsWith('/') ? typed.replaceAll(' / ', ' | ') : typed;
  const { grid } = known.view.board;
  const relabelled = RELABELLINGS[grid.labels].reduce(
    (words, [from, to]) =>
      words.replace(from, (label) => (known.things.named(label).length > 0 ? label : label.replace(from, to))),
    divided,
  );
  const text = SHORTHAND.reduce((words, [from, to]) => words.replace(from, to), relabelled);
  return { text, tokens: PASSES.reduce((tokens, rules) => rewritten(tokens, rules, grid), tokenise(text, known)) };
}

function rewritten(tokens: readonly Token[], rules: readonly Rule[], grid: Grid): Token[] {
  const result: Token[] = [];
  for (let index = 0; index < tokens.length;) {
    const ahead = tokens.slice(index, index + LOOK_AHEAD);
    let match: ReturnType<Rule> = null;
    for (const rule of rules) match ??= rule(ahead, result.at(-1), grid);
    const [token, length] = match ?? [ahead[0], 1];
    if (token) result.push(token);
    index += length;
  }
  return result;
}
