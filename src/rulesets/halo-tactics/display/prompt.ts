import {
  REFEREE,
  refuse,
  type Action,
  type Blank,
  type Prompt,
  type Refusal,
  type Seat,
} from '../../../kernel/index.ts';
import { sideName } from '../../../kernel/phrases.ts';
import { checkMayPush } from '../check.ts';
import { ACTION_RULES, type ActionType } from '../commands.ts';
import { checkMayRun } from '../rules/actions.ts';
import { checkGrenadesLeft } from '../rules/grenades.ts';
import { checkActivation, checkPhase } from '../rules/phases.ts';
import { checkHelp, checkPowerLeft, describePower, powerName, powerOf, powersOf } from '../rules/powers.ts';
import { checkPush } from '../rules/pushing.ts';
import { checkHasNotRun } from '../rules/targeting.ts';
import { findCharacter, typeOf, type Character, type Firefight } from '../state.ts';
import { blanksOf, whyUnfillable, type Part } from './blanks.ts';
import { characterOption, type Arm } from './choices.ts';

/** A way of spending the action, before it is known whether it is possible. */
interface Form {
  type: ActionType;
  label: string;
  parts: Part[];
}

const MOVE: Part = { blank: 'to' };
const DOOR: Part = { blank: 'door' };

export function prompt(fight: Firefight, seat: Seat): Prompt {
  if (fight.result) return { toAct: null, title: `The game is over. ${fight.result.reason}`, actions: [] };
  const side = seat === REFEREE ? fight.side : seat;
  const own = fight.characters.filter((character) => character.side === side && character.health > 0);
  const acting = fight.choosing && side === fight.side ? [] : own.flatMap((character) => actionsOf(fight, character));
  const actions = own.length > 0 ? [...acting, ...sideActions(fight, side)] : [];
  return { toAct: fight.side, title: titleOf(fight), actions };
}

function titleOf(fight: Firefight): string {
  const { active, activations, setting } = fight;
  const name = sideName(fight, fight.side);
  if (fight.choosing) return `${name}: you won the initiative. Choose who goes first in round ${fight.round}.`;
  if (active)
    return `${name}: give ${active.unit} its action${active.pushed ? ', for which it will take damage' : ''}.`;
  return `${name}: activate a character (${activations + 1} of ${setting.rules.activations} in this phase).`;
}

function offered(action: Action, refusal: Refusal | null): Action {
  return refusal ? { ...action, unavailable: refusal } : action;
}

function sideActions(fight: Firefight, side: string): Action[] {
  const resign = { kind: 'resign', label: 'Resign', rule: 'HT-26', line: `resign ${side}`, blanks: [] };
  if (fight.choosing && side === fight.side) {
    const options = fight.sides.map(({ id, name }) => ({ value: id, label: name }));
    const blanks: Blank[] = [{ name: 'side', label: 'Who goes first', kind: 'choice', options }];
    return [{ kind: 'first', label: 'Choose who goes first', rule: 'HT-1', line: 'first {side}', blanks }, resign];
  }
  const passAll = { kind: 'pass-all', label: 'Pass with everyone', rule: 'HT-26', line: 'pass all', blanks: [] };
  return [offered(passAll, checkPhase(fight, side)), resign];
}

function actionsOf(fight: Firefight, character: Character): Action[] {
  const unit = character.id;
  const notNow = checkActivation(fight, character);
  const helps = powersOf(fight, character).filter((power) => powerOf(fight, power).use !== 'replaces-attack');
  return [
    ...formsOf(fight, character).map((form) => actionOf(fight, character, form, notNow)),
    ...helps.map((power) => helpAction(fight, character, power, notNow)),
    pushAction(fight, character),
    offered({ kind: 'pass', unit, label: 'Do nothing', rule: 'HT-14', line: `${unit} pass`, blanks: [] }, notNow),
  ];
}

function formsOf(fight: Firefight, character: Character): Form[] {
  const arms: [Arm, string][] = [[{ type: 'attack' }, 'Attack']];
  if (character.grenades > 0 || typeOf(fight, character).grenades) arms.push([{ type: 'grenade' }, 'Grenade']);
  for (const power of powersOf(fight, character)) {
    if (powerOf(fight, power).use === 'replaces-attack') arms.push([{ type: 'power', power }, powerName(fight, power)]);
  }
  const attacks = arms.flatMap(([arm, name]): Form[] => {
    const strike: Part = { blank: 'target', arm };
    const after = arm.type === 'power' ? name : name.toLowerCase();
    return [
      { type: arm.type, label: name, parts: [strike] },
      { type: 'move-attack', label: `Move, then ${after}`, parts: [MOVE, strike] },
      { type: 'attack-move', label: `${name}, then move`, parts: [strike, MOVE] },
      { type: 'open-attack', label: `Open a door, then ${after}`, parts: [DOOR, strike] },
    ];
  });
  const forms: Form[] = [
    { type: 'move', label: 'Move', parts: [MOVE] },
    { type: 'run', label: 'Run', parts: [MOVE] },
    ...attacks,
    { type: 'move-open', label: 'Move, then open a door', parts: [MOVE, DOOR] },
    { type: 'open-move', label: 'Open a door, then move', parts: [DOOR, MOVE] },
    { type: 'open-move', label: 'Open a door', parts: [DOOR] },
  ];
  return fight.setting.board.doors.length > 0 ? forms : forms.filter(({ parts }) => !parts.includes(DOOR));
}

function lineOf(character: Character, { type, parts }: Form): string {
  const clauses = parts.map((part) => {
    if (part.blank === 'to') return type === 'run' ? 'run {to}' : 'move {to}';
    if (part.blank === 'door') return 'open {door}';
    return part.arm.type === 'power' ? `power ${part.arm.power} {target}` : `${part.arm.type} {target}`;
  });
  return `${character.id} ${clauses.join(' ')}`;
}

function whyUnable(fight: Firefight, character: Character, type: ActionType, arm?: Arm): Refusal | null {
  if (!arm) return type === 'run' ? checkMayRun(character) : null;
  if (arm.type === 'power') return checkHasNotRun(character) ?? checkPowerLeft(fight, character, arm.power);
  return checkHasNotRun(character) ?? (arm.type === 'grenade' ? checkGrenadesLeft(character) : null);
}

function actionOf(fight: Firefight, character: Character, form: Form, notNow: Refusal | null): Action {
  const { type, label, parts } = form;
  const arm = parts.find((part) => part.blank === 'target')?.arm;
  const unable = notNow ?? whyUnable(fight, character, type, arm);
  const blanks = unable ? [] : blanksOf(fight, character, type, parts, {});
  const rule = arm?.type === 'power' ? 'HT-15' : ACTION_RULES[type];
  const action = { kind: type, unit: character.id, label, rule, line: lineOf(character, form), blanks };
  return offered(action, unable ?? whyUnfillable(fight, character, type, parts, blanks));
}

function teammateBlank(fight: Firefight, among: Character[], check: (teammate: string) => Refusal | null) {
  const options = among.map((teammate) => characterOption(fight, teammate, check(teammate.id)));
  const blank: Blank = { name: 'target', label: 'Teammate', kind: 'choice', options };
  return { blank, possible: options.some(({ unavailable }) => !unavailable) };
}

const squadOf = (fight: Firefight, { side }: Character) =>
  fight.characters.filter((other) => other.side === side && other.health > 0);

function helpAction(fight: Firefight, user: Character, power: string, notNow: Refusal | null): Action {
  const data = powerOf(fight, power);
  const label = `${powerName(fight, power)} (${describePower(data)})`;
  const line = `${user.id} power ${power}`;
  const action = { kind: 'power', unit: user.id, label, rule: data.use === 'free' ? 'HT-3' : 'HT-14', line };
  const unable = notNow ?? checkPowerLeft(fight, user, power);
  const check = (target: string) => checkHelp(fight, user, { type: 'power', power, target });
  if (!data.range) return offered({ ...action, blanks: [] }, unable ?? check(user.id));
  const { blank, possible } = teammateBlank(fight, squadOf(fight, user), check);
  const nobody = possible ? null : refuse('HT-34', `Nobody in reach of ${user.id} needs ${powerName(fight, power)}.`);
  return offered({ ...action, line: `${line} {target}`, blanks: [blank] }, unable ?? nobody);
}

function pushAction(fight: Firefight, giver: Character): Action {
  const unit = giver.id;
  const teammates = squadOf(fight, giver).filter((other) => other !== giver);
  const { blank, possible } = teammateBlank(fight, teammates, (teammate) => checkPush(fight, giver, teammate));
  const nobody = `No teammate within ${fight.setting.rules.pushRange} of ${unit} has activated yet.`;
  return offered(
    { kind: 'push', unit, label: 'Push a teammate', rule: 'HT-16', line: `${unit} push {target}`, blanks: [blank] },
    checkMayPush(fight, giver) ?? (possible ? null : refuse('HT-18', nobody)),
  );
}

export function narrow(fight: Firefight, action: Action, values: Readonly<Record<string, string>>): Blank[] {
  const character = findCharacter(fight, action.unit ?? '');
  const form = character && formsOf(fight, character).find((known) => lineOf(character, known) === action.line);
  return form && !action.unavailable ? blanksOf(fight, character, form.type, form.parts, values) : action.blanks;
}
