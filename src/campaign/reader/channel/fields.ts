import { memoised } from '../../../kernel/memo.ts';
import type { TemplateField } from '../../../rulesets/meta-campaign/index.ts';
import { isMark, keyOf, setAside, textOf, type Lexeme } from '../lexicon/lexemes.ts';
import { Names } from '../lexicon/names.ts';

/**
 * The template's six fields, those of the game's own forms (FC-33), and what Tac-Coms add. `unit` may hold a callsign or a type, `other`
 * holds nothing that changes an order, and `loose` is a line with no name that we know.
 */
export type Field =
  | TemplateField
  | 'unit'
  | 'order-type'
  | 'tracker'
  | 'end'
  | 'carrying'
  | 'equipment'
  | 'group'
  | 'facing'
  | 'via'
  | 'target'
  | 'note'
  | 'other'
  | 'loose';

const FIELD_NAMES: Record<Exclude<Field, 'loose'>, string> = {
  callsign: 'callsign, callsigns, call, cs, c/s, sign, codename, designation, handle, callsign/type, unit name',
  unit: 'unit, units, name, id, who, squad, element, tag',
  type: 'type, class, kind, role, vehicle, chassis, platform, ut',
  location: `location, loc, position, pos, posn, grid, tile, hex, square, coords, coordinates, where, at, from, start, starting, point, origin,
    current, currently, currently at, grid ref, sector, whereabouts, departing, departing from, departure, leaving, now, now at, here, last known position, old location, location/movement, coord, cords, co ords`,
  movement: `movement, movements, move, moves, moving, mov, mvmt, mvt, mv, move to, moving to, destination, dest, to, going, going to, go to,
    path, route, heading, heading to, headed to, travel, move order, movement order, movement orders, where to, next move, next movement,
    retreat to, fall back to, direction, distance, move target, location after move, goto, arriving, arrival, bound for, course, flight path, execution, going where`,
  end: 'end, ending, finish, end at, ends at, ending at, ends',
  tracker: `movement/action tracker, move/action tracker, action/movement tracker, tracker, movement tracker, action tracker, movement/action,
    movement/actions, move/action, move/actions, moves/actions, movement and action, movement and actions, movement and action tracker,
    m/a tracker, m/a, speed tracker, speed use, speed usage, steps`,
  'order-type': 'order type, ordertype, type of order, action type, movement type, move type, order kind',
  action: `action, actions, act, order, orders, command, task, tasking, intent, intention, intentions, doing, stance, posture, mission, activity,
    plan, what, this round, this turn, next action, next order, fire type, fire mode, mission type, structure, incidental action, incidental,
    incidental actions, incidentals, standard action`,
  carrying: 'carrying, cargo, passengers, passenger, on board, onboard, aboard, transporting, towing',
  equipment: `equipment, equip, gear, kit, loadout, upgrades, items, weapons, limited ammo weapons, limited ammo, limited ammo weapon, ammo,
    cool downs, cool down, cd, cds`,
  rp: `rp, roleplay, role playing, flavour, flavor, flavour text, flavor text, fluff, story, narrative, lore, ic, in character, rp text, comms,
    chatter, radio traffic`,
  group: 'group, group order, group name, formation, attached to, following, moving with, grouped with, with',
  facing: 'facing, face, final facing, orientation, end facing, ending facing',
  via: 'via, waypoint, waypoints, through',
  target: `target, targets, tgt, target unit, target callsign, target enemy, patient, patients, recipient, build location, build site, objective`,
  note: 'note, notes, comment, comments, remarks, ooc, ps, nb, speed',
  other: `health, hp, fs, hits, force strength, strength, status, supply, supplies, armour, armor, range, player, commander, pilot, battlegroup, bg,
    round, turn, date, side, faction, request, requests, stats, reason, why, condition, situation, sustainment, intel, morale, mood`,
};

const PLACE = '(?:location|loc|position|pos|grid|tile|hex|square|co ?o?rd(?:inate)?s?|point)';
/** Names whose first or last words make them another field than the rest would be. */
const TURNED: [RegExp, Field][] = [
  [
    new RegExp(
      `^(?:end(?:ing)?|final|finish(?:ing)?|new|next|dest(?:ination)?|desired|intended|planned|future|goal|ordered) ${PLACE}$`,
    ),
    'end',
  ],
  [new RegExp(`^(?:target|tgt|fire|firing|impact) ${PLACE}$`), 'target'],
  [/^where\b.*\b(?:go|going|goin|head\w*|mov\w+|to|end\w*)$/, 'movement'],
  [/^where\b.*\b(?:am|are|is|at|now|i|we|you|start\w*)$/, 'location'],
  [/^what\b.*\b(?:do|doing|doin|does|up to)$/, 'action'],
  [/^what\b.*\b(?:am|are|is|i|we|you)$/, 'type'],
  [/^who\b.*\b(?:am|are|is|i|we|you)$/, 'unit'],
  [
    /^(?:last|prev(?:ious)?|old|prior|enemy|back ?up|fallback|contingency|next (?:round|turn|week))\b|(?:last|next) (?:round|turn|week)$/,
    'other',
  ],
];
/** Words that a field's name may begin with and stay the same field. */
const QUALIFIERS =
  /^(?:(?:units?|uint|unti|your|my|our|the|current|curr?|curent|actual|present|starting|start|planned|intended|desired|optional|primary|secondary|main|bonus|s) )+/;
/** Names that no sentence would start with, so that they need no separator. */
const UNMISTAKABLE =
  /^(?:(?:unit )?call ?sign|unit type|order type|(?:current )?location|movement action tracker|movement|action|rp|(?:start|end)(?:ing)? coords)$/;
const UNMISTAKABLE_START = /^(?:unit|call|order|current|location|movement|action|rp|start|end)/;
/** These need none either, once a callsign has gone without. */
const PLAIN = /^(?:type|move|order|orders|tracker|start|end|equipment|carrying)$/;
const SEPARATORS = new Set([':', '=', '\t', '..', '>', '?', ';', '|', '-']);
const LONGEST_LABEL = 9;

/** A stretch of a line, and the field name that it follows. */
export interface FieldStretch {
  field: Field;
  /** The name's words, in lower case. With a `loose` field, a name that we do not know, or none. */
  label: string;
  name: Lexeme[];
  value: Lexeme[];
  /** No separator followed the name, so it may be only the first word of a sentence. */
  bare?: boolean;
  /** Its value was the template's own hint. */
  hinted?: boolean;
}

interface Label {
  entry: FieldStretch;
  /** Where its value starts. */
  end: number;
}

export class FieldNames {
  readonly #names: Names<Field>;
  readonly #isCallsign: (label: string) => boolean;
  /** A channel uses the same few labels throughout. Where one is surely a label, a slip in it is forgiven. */
  readonly #fieldNamed = memoised((label: string) => this.#lookUp(label, false));
  readonly #fieldMeant = memoised((label: string) => this.#lookUp(label, true));

  constructor(taught: Readonly<Record<string, TemplateField>>, isCallsign: (label: string) => boolean) {
    this.#isCallsign = isCallsign;
    const usual = Object.entries(FIELD_NAMES).flatMap(([field, names]) =>
      names.split(',').map((name) => [name, field as Field] as const),
    );
    this.#names = new Names([...Object.entries(taught), ...usual]);
  }

  /** A line as fields and their values. Whatever follows the RP field is RP. */
  split(lexemes: readonly Lexeme[], inForm: boolean): FieldStretch[] {
    const first = this.#labelAt(lexemes, 0, 'first', inForm);
    let entry: FieldStretch = first?.entry ?? { field: 'loose', label: '', name: [], value: [] };
    const entries = [entry];
    const unseparated = entry.bare === true && entry.field === 'callsign';
    // Only a mark or a gap can end a name, so most of a sentence need not be tried as one.
    const lastBreak = lexemes.findLastIndex(
      (lexeme, index) =>
        index > 0 &&
        ((lexeme.kind === 'mark' && SEPARATORS.has(lexeme.key)) || lexeme.start - (lexemes[index - 1]?.end ?? 0) > 1),
    );
    let depth = 0;
    for (let index = first?.end ?? 0; index < lexemes.length; index++) {
      const lexeme = lexemes[index];
      if (!lexeme) break;
      const divided =
        index > 0 && isMark(lexemes[index - 1], '|', ';', '/', ',', '•', '·', '\t', '.') && lexeme.text.length > 1;
      const mayStart =
        entry.field !== 'rp' &&
        depth === 0 &&
        lexeme.kind === 'word' &&
        (divided || !lexeme.glued) &&
        (unseparated || index < lastBreak) &&
        (entry.field !== 'loose' || divided || index === 0 || entry.label === '');
      const label = mayStart ? this.#labelAt(lexemes, index, divided ? 'divided' : 'inner', unseparated) : null;
      const nested = entry.field === 'tracker' && label && !ENDS_TRACKER.includes(label.entry.field);
      if (label && !nested && label.entry.field !== 'loose' && !(label.entry.field === 'unit' && !divided)) {
        entries.push((entry = label.entry));
        index = label.end - 1;
      } else {
        if (lexeme.kind === 'mark')
          depth = Math.max(0, depth + Number(isMark(lexeme, '[', '(', '<')) - Number(isMark(lexeme, ']', ')', '>')));
        entry.value.push(lexeme);
      }
    }
    for (const { value } of entries)
      while (value.length > 1 && isMark(value.at(-1), '|', ';', '/', ',', '•', '·', '\t', '-')) value.pop();
    return entries;
  }

  #labelAt(
    lexemes: readonly Lexeme[],
    from: number,
    place: 'first' | 'divided' | 'inner',
    lenient: boolean,
  ): Label | null {
    const bracketed = place === 'first' && isMark(lexemes[from], '[', '(', '<');
    const start = from + Number(bracketed);
    let label = '';
    const mayBeBare = lenient || (place === 'first' && UNMISTAKABLE_START.test(lexemes[start]?.key ?? ''));
    let bare: Label | null = null;
    for (let index = start; index < start + LONGEST_LABEL && index < lexemes.length; index++) {
      const lexeme = lexemes[index];
      const next = lexemes[index + 1];
      if (lexeme?.kind === 'word') label += (index > start ? ' ' : '') + (lexeme.key === "'s" ? 's' : lexeme.key);
      else if (isMark(lexeme, '&') && index > start) label += ' and';
      else if (!(index > start && (isMark(lexeme, '/') || (isMark(lexeme, '-', '_') && lexeme?.glued && next?.glued))))
        break;
      if (lexeme?.kind !== 'word') continue;

      const separator = separatorAt(lexemes, index + 1, bracketed);
      if (!separator && !mayBeBare) continue;
      const field = separator && (place !== 'inner' && separator.strong ? this.#fieldMeant : this.#fieldNamed)(label);
      const sure = UNMISTAKABLE.test(label);
      if (
        separator &&
        field &&
        (separator.strong || sure || (place !== 'inner' && (place === 'first' || label.length > 2)))
      ) {
        return {
          entry: { field, label, name: lexemes.slice(from, separator.end), value: separator.hint },
          end: separator.end,
        };
      }
      if (separator?.strong && place === 'first')
        return bare?.entry.field === 'callsign'
          ? bare
          : {
              entry: { field: 'loose', label, name: lexemes.slice(from, separator.end), value: [] },
              end: separator.end,
            };
      const unseparated =
        (sure && (place === 'first' || lenient)) || (lenient && place === 'first' && PLAIN.test(label) && !!next);
      const known = unseparated && !next?.glued ? this.#fieldNamed(label) : null;
      if (known)
        bare = {
          entry: { field: known, label, name: lexemes.slice(from, index + 1), value: [], bare: !!next },
          end: index + 1,
        };
    }
    return bare;
  }

  #lookUp(label: string, forgiving: boolean): Field | null {
    const [exact] = this.#names.named(label);
    if (exact) return exact;
    if (this.#isCallsign(label)) return null;
    const core = label.replace(QUALIFIERS, '');
    const field = TURNED.find(([name]) => name.test(label) || name.test(core))?.[1] ?? this.#names.named(core)[0];
    if (field || !forgiving || keyOf(core).length < 4) return field ?? (forgiving && core === 'typ' ? 'type' : null);
    const near = new Set(this.#names.near(core).filter((each) => each !== 'other' && each !== 'note'));
    const [slip = null] = near;
    if (near.size === 1 && (keyOf(core).length > 4 || slip === 'type' || slip === 'movement')) return slip;
    if (/^end\w* c[o]*r\w*$/.test(core)) return 'end';
    if (/^st\w* c[o]*r\w*$/.test(core)) return 'location';
    return /^mov\w* act\w* tra\w*$/.test(core) ? 'tracker' : null;
  }
}

/** A tracker's own lines may be named "Movement" or "Action". Only these fields end it. */
export const ENDS_TRACKER: readonly Field[] = [
  'callsign',
  'type',
  'location',
  'end',
  'rp',
  'order-type',
  'carrying',
  'equipment',
];

/** What parts a name from its value, with any hint in brackets before it. A strong one is never part of a sentence. */
function separatorAt(
  lexemes: readonly Lexeme[],
  from: number,
  bracketed: boolean,
): { end: number; strong: boolean; hint: Lexeme[] } | null {
  const first = lexemes[from];
  if (!first || (first.kind === 'word' && first.start - (lexemes[from - 1]?.end ?? 0) < 2)) return null;
  let index = from;
  let hint: Lexeme[] = [];
  // "Move 1" and "Move 2" are legs.
  if (
    lexemes[index]?.kind === 'number' &&
    isMark(lexemes[index + 1], ':') &&
    !(lexemes[index + 2]?.glued && lexemes[index + 2]?.kind === 'number') &&
    /^(?:move|leg|action)/.test(lexemes[index - 1]?.key ?? '')
  )
    index++;
  if (isMark(lexemes[index], '(')) {
    const close = lexemes.slice(index, index + 20).findIndex((lexeme) => isMark(lexeme, ')'));
    if (close < 0 || !isMark(lexemes[index + close + 1], ':', '=', '-')) return null;
    // In "Movement (Rush): F3" the bracket is part of the order, where a list in it would be the template's hint.
    if (close === 2 && /^(?:assault|rush|man\w+|skirmish|evasive|advance)$/.test(lexemes[index + 1]?.key ?? ''))
      hint = lexemes.slice(index + 1, index + 2);
    index += close + 1;
  }
  const closed = bracketed && isMark(lexemes[index], ']', ')', '>');
  index += Number(closed);
  const mark = lexemes[index];
  const strong = isMark(mark, ':', '=', '\t', '..');
  const weak = isMark(mark, '>', '?', ';', '|') || (isMark(mark, '-') && !(mark?.glued && lexemes[index + 1]?.glued));
  // Columns may be lined up with spaces.
  const gap = mark && lexemes[index - 1] ? mark.source.slice(lexemes[index - 1]?.end, mark.start) : '';
  if (!strong && !weak && gap.includes('  ')) return { end: index, strong: false, hint };
  if (!strong && !weak) return closed && isMark(lexemes[index - 1], ']') ? { end: index, strong: false, hint } : null;
  do index++;
  while (isMark(lexemes[index], ':', '=', '\t'));
  return { end: index, strong, hint };
}

const HINTS =
  /\b(?:you|your|you're|yours|here|any|what|which|where|who|optional|etc|eg|insert|from|type|grid|order|action|weapon|name|coords|hex|callsign|only|if|list|how)\b|\?/i;

/** A template's hint that was left in: "[The hex you begin the round in]". */
export function isHint(value: readonly Lexeme[]): boolean {
  const bracketed = isMark(value[0], '[', '(', '<', '{') && isMark(value.at(-1), ']', ')', '>', '}');
  const hinted =
    bracketed &&
    HINTS.test(textOf(value)) &&
    (!value.some(({ kind }) => kind === 'number') || /\byour?\b|\?|e\.?g\b/i.test(textOf(value)));
  if (hinted) setAside(value, 'field-name');
  return hinted;
}
