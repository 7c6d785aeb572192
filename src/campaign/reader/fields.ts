import type { TemplateField } from '../../rulesets/meta-campaign/index.ts';
import { keyOf } from './lexemes.ts';
import { Names } from './names.ts';
import { VOCABULARY } from './vocabulary.ts';

/** Besides the template's six: `unit` may hold a callsign or a type, and `other` holds nothing that changes an order. */
export type Field = TemplateField | 'unit' | 'group' | 'facing' | 'via' | 'target' | 'note' | 'other';

const FIELD_NAMES: Record<Field, string> = {
  callsign: 'callsign, callsigns, call, cs, c/s, sign, codename, designation, handle',
  unit: 'unit, units, name, id, who, squad, element, tag',
  type: 'type, class, kind, role, vehicle, chassis, platform, ut',
  location: `location, loc, position, pos, posn, grid, tile, hex, square, coords, coordinates, where, at, from, start, starting point,
    origin, current, currently, currently at, grid ref, sector, whereabouts`,
  movement: `movement, movements, move, moves, moving, mov, mvmt, mvt, mv, move to, moving to, destination, dest, to, going, going to, go to,
    path, route, heading to, headed to, travel, end location, end position, new location, new position, final location, final position,
    target location, move order, movement order, movement orders, where to, end, next move, next movement, retreat to, fall back to`,
  action: `action, actions, act, order, orders, order type, action type, movement type, move type, command, task, tasking, intent,
    intention, intentions, doing, stance, posture, mission, activity, plan, what, this round, this turn, next action, next order, fire type, fire mode,
    mission type, structure`,
  rp: 'rp, roleplay, role playing, flavour, flavor, flavour text, flavor text, fluff, story, narrative, lore, ic, in character, rp text, comms, chatter',
  group: 'group, group order, group name, formation, attached to, following, moving with, grouped with',
  facing: 'facing, face, final facing, orientation, end facing',
  via: 'via, waypoint, waypoints, through',
  target:
    'target, targets, tgt, target tile, target grid, target unit, target callsign, target enemy, patient, patients, recipient, build location, build site',
  note: 'note, notes, comment, comments, remarks, ooc, ps, nb, request, requests',
  other: `health, hp, fs, hits, force strength, strength, status, supply, supplies, ammo, speed, armour, armor, range, upgrades, equipment,
    loadout, player, commander, pilot, battlegroup, bg, round, turn, date, side, faction, previous location, previous position,
    last location, last position, previous order, previous orders, last order`,
};

const PLACE = '(?:location|loc|position|pos|grid|tile|hex|square|coord(?:inate)?s?|point)';
/** Names whose first word makes them another field than their last would be. */
const TURNED: [RegExp, Field][] = [
  [
    new RegExp(
      `^(?:end(?:ing)?|final|new|next|dest(?:ination)?|desired|intended|planned|future|goal|target) ${PLACE}$`,
      'i',
    ),
    'movement',
  ],
  [
    /^(?:last|prev(?:ious)?|old|prior|enemy|back-?up|fallback|contingency) (?:(?:round|turn|week)(?:'?s)? )?\p{L}+$/iu,
    'other',
  ],
];
/** Words that a field's name may begin with and stay the same field. */
const QUALIFIERS =
  /^(?:(?:units?|your|my|our|the|current|curr?|present|starting|start|planned|intended|desired|optional|primary|secondary|main|bonus)\b[ .'s]{1,3})+/i;
/** Names that no sentence would start with, so that they need no separator. */
const UNMISTAKABLE = /^(?:(?:unit )?call ?sign|unit type|(?:current )?location|movement|action|rp)\b/i;
const UNSEPARATED = new RegExp(String.raw`(?<=[ |;/,])${UNMISTAKABLE.source.slice(1)}(?= (?!-))`, 'gi');
const NUMBERED_LEG = /^(?:move(?:ment)?|leg) (\d) ?:/i;

const WORDS = String.raw`\p{L}[\p{L}'/._-]{0,24}(?: [\p{L}/][\p{L}'/._-]{0,24}){0,4}?`;
const HINT = String.raw`(?: ?\([^()]{0,40}\))?`;
const LEADING = new RegExp(
  String.raw`^ ?[[(<]?(${WORDS})${HINT}(?:[\])>]? ?(?:[:=\t?]|->|>|-(?= |$)|$)|\]|[;|])[ \t:=]{0,9}`,
  'u',
);
const INLINE = new RegExp(String.raw`(?<![\p{L}\p{N}']|\b[Nn]/)(?=(${WORDS})(${HINT} ?(?:[:=]|(-(?= )|->|\t))))`, 'gu');

/** A stretch of a line, and the field name that it follows, if any. */
export interface Entry {
  field: Field | null;
  /** The name as typed. With no field, a name that we do not know. */
  label: string;
  value: string;
  /** No separator followed the name, so it may be only the first word of a sentence. */
  bare?: boolean;
  /** Its value is a bulleted list, under its name. */
  listed?: boolean;
}

export class FieldNames {
  readonly #names: Names<Field>;
  readonly #isCallsign: (label: string) => boolean;

  constructor(taught: Readonly<Record<string, TemplateField>>, isCallsign: (label: string) => boolean) {
    this.#isCallsign = isCallsign;
    const usual = (Object.keys(FIELD_NAMES) as Field[]).flatMap((field) =>
      FIELD_NAMES[field].split(',').map((name) => [name, field] as const),
    );
    this.#names = new Names([...Object.entries(taught), ...usual]);
  }

  /** A line as fields and their values. Whatever follows the RP field is RP. */
  split(typed: string): Entry[] {
    const line = /^(?:unit )?call ?sign [^:=]+$/i.test(typed)
      ? typed.replace(UNSEPARATED, '$&:')
      : typed.replace(NUMBERED_LEG, (_, leg) => (leg === '1' ? 'Movement:' : 'Movement: then'));
    let { entry, from } = this.#first(line);
    const entries = [entry];
    for (const { index, 1: label = '', 2: separator = '', 3: weak } of line.matchAll(INLINE)) {
      if (entry.field === 'rp') break;
      if (index < from) continue;
      const divided = /[|;/,•·\t.] ?(?:\d[.)] )?$/.test(line.slice(Math.max(0, index - 5), index));
      const field = this.#fieldNamed(label, divided && !weak);
      // "Friendly units" does not say whose order this is.
      if (field === 'unit' && entry.field === null && index < entry.label.length) continue;
      // Within a value, "move to: D4" and "to -> D4" are part of the order.
      if (!field || (weak && (!divided || label.length < 3) && !UNMISTAKABLE.test(label))) continue;
      entry.value = line.slice(from, index).replace(/ \d[.)] $/, '');
      from = index + label.length + separator.length;
      entry = { field, label, value: '' };
      entries.push(entry);
    }
    entry.value = line.slice(from);
    addPace(entries[0], line);
    return entries.map((each) => ({ ...each, value: trimmed(each.value) })).filter((each) => each.field ?? each.value);
  }

  #first(line: string): { entry: Entry; from: number } {
    const [whole = '', label = ''] = LEADING.exec(line) ?? [];
    const field = this.#fieldNamed(label, true);
    const marked = /[:=\t]/.test(whole);
    const separated = /[-:=\t?>\];|]/.test(whole.slice(label.length));
    if (field && (separated || UNMISTAKABLE.test(label)))
      return { entry: { field, label, value: '' }, from: whole.length };
    const [name] = UNMISTAKABLE.exec(line) ?? [];
    if (name === undefined) return { entry: { field: null, label: marked ? label : '', value: '' }, from: 0 };
    const dashed = line.charAt(name.length) === '-';
    return {
      entry: { field: this.#fieldNamed(name, false), label: name, value: '', bare: !dashed },
      from: name.length + Number(dashed),
    };
  }

  #fieldNamed(label: string, forgiving: boolean): Field | null {
    const turned = this.#names.named(label).length === 0 && TURNED.find(([name]) => name.test(label));
    if (turned && !this.#isCallsign(label)) return turned[1];
    const forms = [
      label,
      label.replace(QUALIFIERS, ''),
      ...(forgiving ? label.replace(QUALIFIERS, '').split('/') : []),
    ];
    for (const form of forms) {
      const [field] = this.#names.named(form);
      if (field) return field;
    }
    const core = (forms[1] ?? '').replace(/^(?:uint|unti|untit|cur+[ae]n?t) /i, '');
    // "STORM: hold" is an order, and no misspelling of "Story".
    if (!forgiving || keyOf(core).length < 4 || this.#isCallsign(label)) return null;
    const near = new Set(this.#names.near(core).filter((field) => field !== 'other' && field !== 'note'));
    const [field = null] = near;
    return near.size === 1 && (keyOf(core).length > 4 || field === 'type' || field === 'movement') ? field : null;
  }
}

/** In "Movement (Rush): F3" the bracket is part of the order, where a list in it would be the template's hint. */
function addPace(entry: Entry | undefined, line: string): void {
  const [, hint = ''] = /^[^(:]{1,30}\(([\p{L} ]{1,20})\) ?:/u.exec(line) ?? [];
  if (entry?.field !== 'movement' || !/\d/.test(entry.value)) return;
  if (VOCABULARY.named(hint)[0]?.is === 'order') entry.value = `${hint} ${entry.value}`;
}

function trimmed(value: string): string {
  const words = value.trim().replace(/[ \t|;/,•·]{1,12}$/, '');
  return words.replace(/(?<=[^ ]) -$/, '');
}
