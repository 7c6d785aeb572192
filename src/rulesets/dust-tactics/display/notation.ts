import { labelOf, labelSpan, tileNamed } from '../../../geometry/index.ts';
import { isRefusal, matchWord, must, refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import { withoutComment } from '../../../kernel/phrases.ts';
import type { Aim, DustCommand } from '../commands.ts';
import { isGun } from '../rules/artillery.ts';
import { unknownUnit, unknownWeapon } from '../rules/targeting.ts';
import { findUnit, isFriend, profileOf } from '../rules/units.ts';
import { COMMAND_SKILLS, type Battle, type CommandSkill, type Unit } from '../state.ts';

type Reading = DustCommand | Refusal;

/** Each action, with the other words that people use for it. */
const VERBS = {
  move: /^moves?(?: to)?\b/i,
  sustain: /^sustain(?:s|ed)?(?: attack| fire)?(?: at| on)?(?= |$)/i,
  shoot: /^(?:shoots?|fires?|attacks?)(?: at)?(?= |$)/i,
  reload: /^reloads?\b/i,
  strike: /^(?:skill )?(?:calls? )?(?:artillery[ -]?)?(?:strikes?|radio(?:man)?)(?: at| on)?(?= |$)/i,
  skill: /^skill\b|^(?=(?:officer|mechanic|medic|repair|heal) )/i,
  open: /^opens?\b/i,
  protect: /^protects?\b/i,
  done: /^(?:done|pass(?:es)?|ends?)\b/i,
};

const SKILL_WORDS: Record<CommandSkill, RegExp> = {
  officer: /^(?:officer|order|reactivate|get[ -]moving)(?: on)?(?: |$)/i,
  mechanic: /^(?:mechanic|repair)(?: on)?(?: |$)/i,
  medic: /^(?:medic|heal)(?: on)?(?: |$)/i,
};

const idsOf = (things: readonly { id: string }[]) => things.map(({ id }) => id);

/** The word as the scenario spells it. One that matches nothing is left for `check` to refuse. */
const spelled = (typed: string, valid: readonly string[]) => matchWord(typed, valid) ?? typed.slice(0, 40);

const usage = (example: string) => refuse('DT-32', `Write it like "${example}".`);

export function unitNamed(battle: Battle, typed: string): Unit | Refusal {
  return findUnit(battle, spelled(typed, idsOf(battle.units))) ?? unknownUnit(battle, typed);
}

/** The unit that some text starts with, whose id may be several words, and the rest of the text. */
function leadingUnit({ units }: Battle, text: string): [Unit, string] | null {
  let longest: Unit | undefined;
  for (const unit of units) {
    const { length } = unit.id;
    const fits = /^[ :]?$/.test(text.charAt(length)) && matchWord(text.slice(0, length), [unit.id]);
    if (fits && length > (longest?.id.length ?? 0)) longest = unit;
  }
  return longest ? [longest, text.slice(longest.id.length + 1).trim()] : null;
}

export function parse(line: string, battle: Battle): Reading {
  const text = withoutComment(line);
  const [unit, rest = ''] = leadingUnit(battle, text) ?? [];
  const action = unit && readAction(battle, unit, rest);
  if (action) return action;

  const sides = idsOf(battle.sides);
  const [, first] = /^first:? (.+)$/i.exec(text) ?? [];
  if (first !== undefined) return { type: 'first', side: spelled(first, sides) };
  if (/^pass[ -]all$/i.test(text)) return { type: 'pass-all' };
  if (/^resign$/i.test(text)) return { type: 'resign' };
  const quitter = matchWord(text.replace(/^resign | resigns?$/i, ''), sides);
  if (quitter !== undefined && quitter.length < text.length) return { type: 'resign', side: quitter };

  const word = (unit ? rest : text).split(' ')[0] ?? '';
  if (unit) return word ? refuse('DT-3', unknownWord('action', word, Object.keys(VERBS))) : usage(`${unit.id} done`);
  return /^first$/i.test(word) ? usage(`first ${battle.toAct}`) : unknownUnit(battle, word);
}

function readAction(battle: Battle, unit: Unit, text: string): Reading | null {
  const { id } = unit;
  const after = (verb: keyof typeof VERBS) => (VERBS[verb].test(text) ? text.replace(VERBS[verb], '').trim() : null);
  let rest: string | null;
  if ((rest = after('move')) !== null) return readMove(battle, unit, rest);
  for (const type of ['shoot', 'sustain'] as const) {
    if ((rest = after(type)) === null) continue;
    const aims = rest ? readAims(battle, unit, rest) : usage(`${id} ${type} TARGET with WEAPON`);
    return isRefusal(aims) ? aims : { type, unit: id, aims };
  }
  if ((rest = after('strike')) !== null) return readStrike(battle, unit, rest);
  if ((rest = after('skill')) !== null) return readSkill(battle, unit, rest);
  if ((rest = after('reload')) !== null) {
    const weapon = rest ? weaponNamed(battle, unit, rest) : undefined;
    if (weapon === undefined) return rest ? unknownWeapon(battle, unit, rest) : { type: 'reload', unit: id };
    return { type: 'reload', unit: id, weapon };
  }
  if ((rest = after('open')) !== null) {
    const doors = idsOf(battle.board.doors);
    const door = matchWord(rest, doors) ?? spelled(rest.replace(/^door /i, ''), doors);
    return rest ? { type: 'open', unit: id, door } : usage(`${id} open DOOR`);
  }
  if ((rest = after('protect')) !== null) {
    const figure = spelled(rest, profileOf(battle, unit).figures);
    return rest ? { type: 'protect', unit: id, figure } : usage(`${id} protect FIGURE`);
  }
  if ((rest = after('done')) !== null) return rest ? usage(`${id} done`) : { type: 'done', unit: id };
  return null;
}

function readMove({ board: { grid } }: Battle, unit: Unit, square: string): Reading {
  if (square === '') return usage(`${unit.id} move C4`);
  const to = tileNamed(grid, square);
  if (to !== null) return { type: 'move', unit: unit.id, to };
  return refuse('DT-5', `A move names one square, from ${labelSpan(grid)}, and "${square.slice(0, 60)}" is not one.`);
}

function readSkill(battle: Battle, unit: Unit, text: string): Reading {
  const skill = COMMAND_SKILLS.find((name) => SKILL_WORDS[name].test(text));
  if (!skill) return refuse('DT-21', unknownWord('skill', text.split(' ')[0] ?? '', COMMAND_SKILLS));
  const named = text.replace(SKILL_WORDS[skill], '');
  const target = named ? unitNamed(battle, named) : usage(`${unit.id} skill ${skill} UNIT`);
  return isRefusal(target) ? target : { type: 'skill', unit: unit.id, skill, target: target.id };
}

/** `T by GUN`, then whatever a shot would say after its target. A side with one gun need not name it. */
function readStrike(battle: Battle, observer: Unit, text: string): Reading {
  const [, target = text, rest] = /^(.+?) by (.+)$/i.exec(text) ?? [];
  const guns = battle.units.filter((unit) => isFriend(observer, unit) && isGun(battle, unit));
  const only = guns.length === 1 ? guns[0] : undefined;
  const [gun, more = ''] = rest === undefined ? [only] : (leadingUnit(battle, rest.replaceAll(',', ' ,')) ?? []);
  if (!gun && rest !== undefined) return unknownUnit(battle, rest.split(/[ ,]/)[0] ?? '');
  if (!gun || target === '') return usage(`${observer.id} strike TARGET by GUN`);
  const aims = readAims(battle, gun, `${target} ${more}`);
  return isRefusal(aims) ? aims : { type: 'strike', unit: observer.id, gun: gun.id, aims };
}

/** A weapon by its id or name, singular or plural, or by the start of one if that leaves no doubt. */
function weaponNamed(battle: Battle, unit: Unit, typed: string): string | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/^the |[ _.-]|s$/g, '');
  const wanted = bare(typed);
  const { weapons } = profileOf(battle, unit);
  const whole = weapons.find(({ id, name }) => bare(id) === wanted || bare(name) === wanted);
  const begun = weapons.filter(({ id }) => wanted.length >= 4 && bare(id).startsWith(wanted));
  return matchWord(typed, idsOf(weapons)) ?? (whole ?? (begun.length === 1 ? begun[0] : undefined))?.id;
}

const WEAPON_CLAUSE = /^(?:(?:with|using) )?(.*?)(?:(?:^| )[x×*] ?(\d{1,6}))?(?:(?:^| )pick(?:ing)? (.+))?$/i;

/** `T with W x2, T2 with W2`. A clause that is only a weapon keeps the target before it. */
export function readAims(battle: Battle, unit: Unit, text: string): Aim[] | Refusal {
  const aims: Aim[] = [];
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
    const aim: Aim = { target: target.id };
    if (weapon !== undefined) aim.weapon = weapon;
    if (shots !== undefined) aim.shots = Number(shots);
    if (pick !== undefined) aim.pick = spelled(pick, profileOf(battle, target).figures);
    aims.push(aim);
  }
  return aims;
}

function writeWeapon({ weapon, shots, pick }: Aim): string {
  const parts = [weapon && ` with ${weapon}`, shots === undefined ? '' : ` x${shots}`, pick && ` pick ${pick}`];
  return parts.join('');
}

const writeAim = (aim: Aim) => aim.target + writeWeapon(aim);

export function write(command: DustCommand, { board }: Battle): string {
  switch (command.type) {
    case 'first':
      return `first ${command.side}`;
    case 'pass-all':
      return 'pass all';
    case 'resign':
      return command.side === undefined ? 'resign' : `resign ${command.side}`;
    case 'move':
      return `${command.unit} move ${labelOf(board.grid, command.to)}`;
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
    case 'open':
      return `${command.unit} open ${command.door}`;
    case 'protect':
      return `${command.unit} protect ${command.figure}`;
    case 'done':
      return `${command.unit} done`;
  }
}

export function commander(battle: Battle, command: DustCommand): string {
  if (command.type === 'resign') return command.side ?? battle.toAct;
  return ('unit' in command ? findUnit(battle, command.unit)?.side : undefined) ?? battle.toAct;
}
