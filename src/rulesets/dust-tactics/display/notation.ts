import { labelOf, labelSpan, onMap, tileAt } from '../../../geometry/index.ts';
import { isRefusal, matchWord, must, refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import {
  AIMING,
  idsOf,
  readLine,
  takePath,
  takeTarget,
  verbReader,
  Words,
  writeSideCommand,
} from '../../../skirmish/index.ts';
import type { WeaponAim, DustCommand } from '../commands.ts';
import { PROTOCOL } from '../protocol.ts';
import { isGun } from '../rules/artillery.ts';
import { unknownUnit, unknownWeapon } from '../rules/targeting.ts';
import { findUnit, isFriend, leaderOf, profileOf, unitOf, weaponsOf } from '../rules/units.ts';
import { COMMAND_SKILLS, FEATS, type Battle, type CommandSkill, type Feat, type Unit } from '../state.ts';

type LineReading = DustCommand | Refusal;

/** Every phrase that takes one word from each list, or none where that is allowed. */
const phrases = (...lists: string[][]) =>
  lists.reduce((starts, list) => starts.flatMap((start) => list.map((word) => `${start} ${word}`.trim())));

const takeVerb = verbReader(
  {
    move: ['enter'],
    jump: [],
    shoot: [],
    sustain: phrases(['sustain', 'sustains', 'sustained'], ['', 'attack', 'fire']),
    reload: [],
    strike: phrases(
      ['', 'skill'],
      ['', 'call', 'calls'],
      ['strike', 'artillery strike', 'artillery-strike', 'artillerystrike', 'radio', 'radioman', 'artillery radio'],
    ),
    skill: ['use'],
    open: [],
    protect: [],
    keep: [],
    done: [],
  },
  'DT-3',
);

const takeFeat = verbReader<Feat>({ assault: [], berserk: [], 'all-in-one': ['all in one'] }, 'DT-42');

const takeSkill = verbReader<CommandSkill>(
  { officer: ['order', 'reactivate', 'get moving', 'get-moving'], mechanic: ['repair'], medic: ['heal'] },
  'DT-21',
);

/** The word as the scenario spells it. One that matches nothing is left for `check` to refuse. */
const spelled = (typed: string, valid: readonly string[]) => matchWord(typed, valid) ?? typed.slice(0, 40);

const usage = (example: string) => refuse('DT-32', `Write it like "${example}".`);

export function unitNamed(battle: Battle, typed: string): Unit | Refusal {
  return findUnit(battle, spelled(typed, idsOf(battle.units))) ?? unknownUnit(battle, typed);
}

/** The unit that some text starts with, whose id may be several words, and the rest of the text. */
function leadingUnit(battle: Battle, text: string): [Unit, string] | null {
  const words = new Words(text);
  const id = words.take(idsOf(battle.units));
  return id === undefined ? null : [unitOf(battle, id), words.rest()];
}

export function parse(line: string, battle: Battle): LineReading {
  return readLine(line, battle, PROTOCOL, { actor: 'unit', actors: ({ units }) => idsOf(units), readAction });
}

function readAction(words: Words, battle: Battle, id: string): LineReading {
  const unit = unitOf(battle, id);
  const verb = takeVerb(words);
  // A skill's own name will do for a verb.
  if (isRefusal(verb)) return readSkill(words, battle, unit) ?? verb;
  switch (verb) {
    case 'move':
    case 'jump':
      return readMove(words, battle, unit, verb);
    case 'shoot':
    case 'sustain': {
      const text = aimedText(words, battle);
      const aims = text ? readAims(battle, unit, text) : usage(`${id} ${verb} TARGET with WEAPON`);
      return isRefusal(aims) ? aims : { type: verb, unit: id, aims };
    }
    case 'strike':
      return readStrike(battle, unit, aimedText(words, battle));
    case 'skill':
      return (
        readSkill(words, battle, unit) ??
        refuse('DT-21', unknownWord('skill', words.peek(), [...COMMAND_SKILLS, ...FEATS]))
      );
    case 'reload': {
      const typed = words.rest();
      const weapon = typed ? weaponNamed(battle, unit, typed) : undefined;
      if (weapon === undefined) return typed ? unknownWeapon(battle, unit, typed) : { type: verb, unit: id };
      return { type: verb, unit: id, weapon };
    }
    case 'open': {
      const door = words.takeAfter(['door'], idsOf(battle.board.doors)) ?? words.rest().replace(/^door /i, '');
      return door ? { type: verb, unit: id, door: door.slice(0, 40) } : usage(`${id} open DOOR`);
    }
    case 'protect': {
      const figure = spelled(words.rest(), profileOf(battle, leaderOf(battle, unit)).figures);
      return figure ? { type: verb, unit: id, figure } : usage(`${id} protect FIGURE`);
    }
    case 'keep': {
      const [, health] = /^(\d{1,3})(?: health)?$/i.exec(words.rest()) ?? [];
      return health === undefined ? usage(`${id} keep 2`) : { type: verb, unit: id, health: Number(health) };
    }
    case 'done':
      return { type: verb, unit: id };
  }
}

/** The rest of the line, from its first target on. */
function aimedText(words: Words, battle: Battle): string {
  const target = words.takeAfter(AIMING, idsOf(battle.units));
  if (target === undefined) words.take(AIMING);
  return `${target ?? ''} ${words.rest()}`.trim();
}

function readMove(words: Words, { board, terms }: Battle, unit: Unit, type: 'move' | 'jump'): LineReading {
  const { grid } = board;
  if (words.done) return usage(`${unit.id} ${type} C4`);
  const path = takePath(words, { board, objectives: terms.objectives }, 'DT-5');
  if (isRefusal(path)) return path;
  const to = must(path[0]);
  if (path.length === 1 && onMap(grid, to)) return { type, unit: unit.id, to: tileAt(grid, to) };
  return refuse('DT-5', `A ${type} names one square, from ${labelSpan(grid)}.`);
}

/** Null if no skill is named next. */
function readSkill(words: Words, battle: Battle, unit: Unit): LineReading | null {
  const feat = takeFeat(words);
  if (!isRefusal(feat)) return { type: 'feat', unit: unit.id, skill: feat };
  const skill = takeSkill(words);
  if (isRefusal(skill)) return null;
  const target = takeTarget(words, idsOf(battle.units), 'unit', 'DT-32');
  return isRefusal(target) ? target : { type: 'skill', unit: unit.id, skill, target };
}

/** `T by GUN`, then whatever a shot would say after its target. A side with one gun need not name it. */
function readStrike(battle: Battle, observer: Unit, text: string): LineReading {
  const [, target = text, rest] = /^(.+?) by (.+)$/i.exec(text) ?? [];
  const guns = battle.units.filter((unit) => isFriend(observer, unit) && isGun(battle, unit));
  const only = guns.length === 1 ? guns[0] : undefined;
  const [gun, more = ''] = rest === undefined ? [only] : (leadingUnit(battle, rest) ?? []);
  if (!gun && rest !== undefined) return unknownUnit(battle, rest.split(/[ ,]/)[0] ?? '');
  if (!gun || target === '') return usage(`${observer.id} strike TARGET by GUN`);
  const aims = readAims(battle, gun, `${target} ${more}`);
  return isRefusal(aims) ? aims : { type: 'strike', unit: observer.id, gun: gun.id, aims };
}

/** A weapon by its id or name, singular or plural, or by the start of one if that leaves no doubt. */
function weaponNamed(battle: Battle, unit: Unit, typed: string): string | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/^the |[ _.-]|s$/g, '');
  const wanted = bare(typed);
  const weapons = weaponsOf(battle, leaderOf(battle, unit));
  const whole = weapons.find(({ id, name }) => bare(id) === wanted || bare(name) === wanted);
  const begun = [...new Set(idsOf(weapons))].filter((id) => wanted.length >= 4 && bare(id).startsWith(wanted));
  return matchWord(typed, idsOf(weapons)) ?? whole?.id ?? (begun.length === 1 ? begun[0] : undefined);
}

const WEAPON_CLAUSE = /^(?:(?:with|using) )?(.*?)(?:(?:^| )[x×*] ?(\d{1,6}))?(?:(?:^| )pick(?:ing)? (.+))?$/i;

/** `T with W x2, T2 with W2`. A clause that is only a weapon keeps the target before it. */
export function readAims(battle: Battle, unit: Unit, text: string): WeaponAim[] | Refusal {
  const aims: WeaponAim[] = [];
  const clauses = text.split(/[,;]/).flatMap((part) => {
    return leadingUnit(battle, part.trim())?.[0].id.match(/ and /i) ? part : part.split(/ and /i);
  });
  if (clauses.length > 24) return refuse('DT-7', 'That names more weapons than any unit has.');
  for (const clause of clauses.map((part) => part.trim())) {
    const previous = aims.at(-1);
    const [named, rest = clause] = leadingUnit(battle, clause) ?? [];
    const [, typed = '', shots, pick] = WEAPON_CLAUSE.exec(rest) ?? [];
    const weapon = weaponNamed(battle, unit, typed);
    const target = named ?? (weapon !== undefined && previous ? findUnit(battle, previous.target) : undefined);
    if (!target) return clause ? unknownUnit(battle, clause.replace(/ with .*/i, '')) : usage('T with W, T2 with W2');
    if (weapon === undefined && !/^(?:all|everything|)$/i.test(typed)) return unknownWeapon(battle, unit, typed);
    const aim: WeaponAim = { target: target.id };
    if (weapon !== undefined) aim.weapon = weapon;
    if (shots !== undefined) aim.shots = Number(shots);
    if (pick !== undefined) aim.pick = spelled(pick, profileOf(battle, leaderOf(battle, target)).figures);
    aims.push(aim);
  }
  return aims;
}

function writeWeapon({ weapon, shots, pick }: WeaponAim): string {
  const parts = [weapon && ` with ${weapon}`, shots === undefined ? '' : ` x${shots}`, pick && ` pick ${pick}`];
  return parts.join('');
}

const writeAim = (aim: WeaponAim) => aim.target + writeWeapon(aim);

export function write(command: DustCommand, { board }: Battle): string {
  if (!('unit' in command)) return writeSideCommand(command);
  switch (command.type) {
    case 'move':
    case 'jump':
      return `${command.unit} ${command.type} ${labelOf(board.grid, command.to)}`;
    case 'shoot':
    case 'sustain':
      return `${command.unit} ${command.type} ${command.aims.map(writeAim).join(', ')}`;
    case 'strike': {
      const call = must(command.aims[0]);
      const head = `${command.unit} strike ${call.target} by ${command.gun}${writeWeapon(call)}`;
      return [head, ...command.aims.slice(1).map(writeAim)].join(', ');
    }
    case 'reload':
      return `${command.unit} reload ${command.weapon ?? ''}`.trimEnd();
    case 'skill':
      return `${command.unit} skill ${command.skill} ${command.target}`;
    case 'feat':
      return `${command.unit} skill ${command.skill}`;
    case 'keep':
      return `${command.unit} keep ${command.health}`;
    case 'open':
      return `${command.unit} open ${command.door}`;
    case 'protect':
      return `${command.unit} protect ${command.figure}`;
    case 'done':
      return `${command.unit} done`;
  }
}
