import { pointNamed, type Point } from '../../../geometry/index.ts';
import {
  isRefusal,
  LIMITS,
  lookUp,
  matchWord,
  must,
  refuse,
  unknownWord,
  type Refusal,
} from '../../../kernel/index.ts';
import { withoutComment } from '../../../kernel/phrases.ts';
import { commandSchema, type Command } from '../commands.ts';
import { modeNamed } from '../scenario.ts';
import { findUnit, MODES, ownerOf, STANDING_ORDERS, toAct, type Battle, type Unit } from '../state.ts';

const unread = (reason: string) => refuse('AF-34', reason);

/** A line taken apart: who it speaks to, and the words after its verb. */
interface Line {
  battle: Battle;
  unit: Unit;
  figure: string | undefined;
  rest: string;
}

type Reader = (line: Line) => Command | Refusal;

const namesIn = (battle: Battle) => battle.units.flatMap(({ id, figures }) => [id, ...figures.map((one) => one.id)]);

function readName(battle: Battle, typed: string): string | Refusal {
  if (typed === '') return unread('Name the target.');
  return matchWord(typed, namesIn(battle)) ?? unread(unknownWord('unit or figure', typed, namesIn(battle)));
}

const NUMBER = String.raw`-?(?:\d+(?:\.\d*)?|\.\d+)`;
const PAIR = new RegExp(`^(${NUMBER}),(${NUMBER})$`);

function readPoints({ setting: { board, terms } }: Battle, text: string): Point[] | Refusal {
  const place = [...board.places, ...terms.objectives].find(({ name }) => matchWord(text, [name]));
  if (place) return [place.at];
  const words = text.replace(/[()[\]";>]|->|\bthen\b/gi, ' ').replace(/(^|\s)(\S+?)\s*,\s*(?=[-\d.])/g, '$1$2,');
  const points: Point[] = [];
  for (const word of words.split(/,?\s+|,$/).filter(Boolean)) {
    const [, x, y] = PAIR.exec(word) ?? [];
    const point: Point | null = x === undefined ? pointNamed(board.grid, word) : [Number(x) + 0, Number(y) + 0];
    if (!point) return unread(`"${word.slice(0, 60)}" is not a place. Write x,y in inches, such as 12,7.`);
    points.push(point);
  }
  return points.length > 0 ? points : unread('Say where to, as x,y in inches.');
}

const readMove: Reader = ({ battle, unit, figure, rest }) => {
  const [end = '', ...via] = rest.replace(/^to\b\s*/i, '').split(/\s+via\s+/i);
  const path: Point[] = [];
  for (const part of [...via, end]) {
    const points = readPoints(battle, part);
    if (isRefusal(points)) return points;
    if (path.length + points.length > LIMITS.waypoints) return unread(`A move has ${LIMITS.waypoints} points at most.`);
    path.push(...points);
  }
  return figure === undefined ? { type: 'march', unit: unit.id, path } : { type: 'move', unit: unit.id, figure, path };
};

const readFire: Reader = ({ battle, unit, figure, rest }) => {
  const [named = '', arm] = rest.replace(/^(?:at|on)\s+/i, '').split(/\s+(?:with|using)\s+/i);
  const target = readName(battle, named);
  if (isRefusal(target)) return target;
  const weapons = Object.keys(battle.setting.weapons);
  const weapon = arm && (matchWord(arm, weapons) ?? matchWord(arm.replaceAll(' ', '-'), weapons));
  if (arm && !weapon) return refuse('AF-6', unknownWord('weapon', arm, weapons));
  const aim = { unit: unit.id, target, ...(weapon && { weapon }) };
  return figure === undefined ? { type: 'volley', ...aim } : { type: 'fire', figure, ...aim };
};

const readSpot: Reader = ({ battle, unit, rest }) => {
  const target = readName(battle, rest);
  if (!isRefusal(target)) return { type: 'spot', unit: unit.id, target: must(ownerOf(battle, target)).id };
  return /^(?:all)?$/i.test(rest) ? { type: 'spot', unit: unit.id } : target;
};

const readMode: Reader = ({ unit, rest }) => {
  const mode = modeNamed(rest.replace(/^to\s+/i, ''));
  return mode ? { type: 'mode', unit: unit.id, mode } : refuse('AF-11', unknownWord('mode', rest, MODES));
};

const readOverwatch: Reader = ({ unit, rest }) => {
  const [, range] = /^(?:within\s*)?(\d+(?:\.\d+)?)\s*(?:"|in|inch|inches)?$/i.exec(rest) ?? [];
  const order = range === undefined ? matchWord(rest, STANDING_ORDERS) : Number(range);
  if (order) return { type: 'overwatch', unit: unit.id, order };
  return refuse('AF-18', 'A standing order is always, never, ask, or a range such as "within 8".');
};

const readAnswer: Reader = ({ unit, rest }) => {
  const fire = /^(?:fire|yes|)$/i.test(rest);
  if (fire || /^(?:pass|no|hold(?: fire)?)$/i.test(rest)) return { type: 'react', unit: unit.id, fire };
  return refuse('AF-18', `Answer with "${unit.id} react fire" or "${unit.id} react pass".`);
};

/** While a unit is being asked, the plain words for firing and for holding back answer the question. */
const orAnswer =
  (fire: boolean, otherwise: Reader): Reader =>
  (line) => {
    const { ask } = line.battle;
    const bare = /^(?:fire)?$/i.test(line.rest) || matchWord(line.rest, [ask?.figure ?? '']);
    return ask?.unit === line.unit.id && bare ? { type: 'react', unit: ask.unit, fire } : otherwise(line);
  };

const plain =
  (type: 'done' | 'hold' | 'interrupt'): Reader =>
  ({ unit, rest }) =>
    /^(?:(?:the )?card)?$/i.test(rest) ? { type, unit: unit.id } : unread(`Nothing follows "${type}".`);

const READERS: Record<string, Reader> = {
  move: readMove,
  mode: readMode,
  fire: orAnswer(true, readFire),
  shoot: orAnswer(true, readFire),
  spot: readSpot,
  overwatch: readOverwatch,
  react: readAnswer,
  done: plain('done'),
  pass: orAnswer(false, plain('done')),
  hold: orAnswer(false, plain('hold')),
  interrupt: plain('interrupt'),
};

function readSideLine(battle: Battle, text: string): Command | Refusal | null {
  const sides = battle.sides.map(({ id }) => id);
  if (/^pass[ -]all$/i.test(text)) return { type: 'pass-all' };
  if (/^resign$/i.test(text)) return { type: 'resign' };
  const [, named] = /^resign (.+)$/i.exec(text) ?? /^(.+) resigns?$/i.exec(text) ?? [];
  const side = named && matchWord(named, sides);
  if (named) return side ? { type: 'resign', side } : unread(unknownWord('side', named, sides));
  const first = sides.some((id) => matchWord(text, [`first ${id}`]));
  return first ? refuse('AF-9', 'Nobody chooses who goes first: the cards set the order of play.') : null;
}

function readLine(battle: Battle, text: string): Command | Refusal {
  const lower = `${text.toLowerCase()} `;
  const speaksTo = (name: string) =>
    lower.startsWith(`${name.toLowerCase()} `) || lower.startsWith(`${name.toLowerCase()}:`);
  const [name] = namesIn(battle)
    .filter(speaksTo)
    .sort((a, b) => b.length - a.length);
  if (name === undefined) return unread(unknownWord('unit or figure', text.split(' ')[0] ?? '', namesIn(battle)));
  const [verb = '', ...words] = text
    .slice(name.length + 1)
    .trim()
    .split(' ');
  const reader = lookUp(READERS, verb.toLowerCase());
  if (!reader) return unread(unknownWord('command', verb, Object.keys(READERS)));
  const unit = must(ownerOf(battle, name));
  return reader({ battle, unit, figure: name === unit.id ? undefined : name, rest: words.join(' ') });
}

export function parse(line: string, battle: Battle): Command | Refusal {
  if (line.length > LIMITS.textLength) return unread('That line is too long to be a command.');
  const text = withoutComment(line);
  const command = readSideLine(battle, text) ?? readLine(battle, text);
  if (isRefusal(command) || commandSchema.safeParse(command).success) return command;
  return refuse(command.type === 'overwatch' ? 'AF-18' : 'AF-22', 'That distance is far beyond the table.');
}

export function write(command: Command): string {
  switch (command.type) {
    case 'mode':
      return `${command.unit} mode ${command.mode}`;
    case 'move':
    case 'march':
      return `${'figure' in command ? command.figure : command.unit} move ${command.path.join(' ')}`;
    case 'fire':
    case 'volley': {
      const weapon = command.weapon === undefined ? '' : ` with ${command.weapon}`;
      return `${'figure' in command ? command.figure : command.unit} fire ${command.target}${weapon}`;
    }
    case 'spot':
      return `${command.unit} spot ${command.target ?? ''}`.trim();
    case 'overwatch':
      return `${command.unit} overwatch ${typeof command.order === 'number' ? 'within ' : ''}${command.order}`;
    case 'react':
      return `${command.unit} react ${command.fire ? 'fire' : 'pass'}`;
    case 'pass-all':
      return 'pass all';
    case 'resign':
      return `resign ${command.side ?? ''}`.trim();
    default:
      return `${command.unit} ${command.type}`;
  }
}

export function commander(battle: Battle, command: Command): string {
  const named = 'unit' in command ? findUnit(battle, command.unit)?.side : 'side' in command ? command.side : undefined;
  return named ?? toAct(battle) ?? must(battle.sides[0]).id;
}
