import {
  REFEREE,
  refuse,
  type Action,
  type Blank,
  type Prompt,
  type Refusal,
  type Seat,
} from '../../../kernel/index.ts';
import { greyed, offered, promptFor, whole, type Offer, type Demand } from '../../../skirmish/index.ts';
import { check, checkMayPush } from '../check.ts';
import { ACTION_RULES, type ActionType, type HaloCommand } from '../commands.ts';
import { PROTOCOL } from '../protocol.ts';
import { checkMayRun } from '../rules/actions.ts';
import { checkGrenadesLeft } from '../rules/grenades.ts';
import { checkActivation } from '../rules/phases.ts';
import { checkPowerLeft, describePower, powerName, powerOf, powersOf } from '../rules/powers.ts';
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
/** A grenade or a power is described by its own rule, whatever else the action does. */
const ARM_RULES = { attack: undefined, grenade: 'HT-22', power: 'HT-15' };

export function prompt(fight: Firefight, seat: Seat): Prompt {
  return promptFor(PROTOCOL, { task, actions }, fight, seat === REFEREE ? fight.side : seat);
}

function task({ active, activations, setting }: Firefight): Demand {
  if (!active)
    return { text: `activate a character (${activations + 1} of ${setting.rules.activations} in this phase).` };
  return { text: `give ${active.unit} its action${active.pushed ? ', for which it will take damage' : ''}.` };
}

const squadOf = (fight: Firefight, side: string) =>
  fight.characters.filter((other) => other.side === side && other.health > 0);

const actions = (fight: Firefight, side: string) =>
  squadOf(fight, side).flatMap((character) => actionsOf(fight, character));

function actionsOf(fight: Firefight, character: Character): Action[] {
  const unit = character.id;
  const notNow = checkActivation(fight, character);
  const helps = powersOf(fight, character).filter((power) => powerOf(fight, power).use !== 'replaces-attack');
  return [
    ...formsOf(fight, character).map((form) => actionOf(fight, character, form, notNow)),
    ...helps.map((power) => helpAction(fight, character, power, notNow)),
    pushAction(fight, character),
    whole({ kind: 'pass', unit, label: 'Do nothing', rule: 'HT-14', line: `${unit} pass` }, notNow),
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
  const rule = (arm && ARM_RULES[arm.type]) ?? ACTION_RULES[type];
  const action = { kind: type, unit: character.id, label, rule, line: lineOf(character, form), blanks };
  return greyed<Action>(action, unable ?? whyUnfillable(fight, character, type, parts, blanks));
}

function teammates(fight: Firefight, among: readonly Character[]) {
  return [{ name: 'target', label: 'Teammate', options: among.map((other) => characterOption(fight, other, null)) }];
}

function helpAction(fight: Firefight, user: Character, power: string, notNow: Refusal | null): Action {
  const data = powerOf(fight, power);
  const unit = user.id;
  const label = `${powerName(fight, power)} (${describePower(data)})`;
  const heading = { kind: 'power', unit, label, rule: data.use === 'free' ? 'HT-3' : 'HT-14' };
  const judge = (command: HaloCommand) => check(fight, user.side, command);
  if (!data.range) return whole({ ...heading, line: `${unit} power ${power}` }, judge({ type: 'power', unit, power }));
  const offer: Offer<HaloCommand> = {
    ...heading,
    line: `${unit} power ${power} {target}`,
    blanks: teammates(fight, squadOf(fight, user.side)),
    command: ({ target }) => (target === undefined ? null : { type: 'power', unit, power, target }),
    none: refuse('HT-34', `Nobody in reach of ${unit} needs ${powerName(fight, power)}.`),
  };
  return offered(offer, judge, notNow ?? checkPowerLeft(fight, user, power));
}

function pushAction(fight: Firefight, giver: Character): Action {
  const unit = giver.id;
  const others = squadOf(fight, giver.side).filter((other) => other !== giver);
  const offer: Offer<HaloCommand> = {
    kind: 'push',
    unit,
    label: 'Push a teammate',
    rule: 'HT-16',
    line: `${unit} push {target}`,
    blanks: teammates(fight, others),
    command: ({ target }) => (target === undefined ? null : { type: 'push', unit, teammate: target }),
    none: refuse('HT-18', `No teammate within ${fight.setting.rules.pushRange} of ${unit} has activated yet.`),
  };
  return offered(offer, (command) => check(fight, giver.side, command), checkMayPush(fight, giver));
}

export function narrow(fight: Firefight, action: Action, values: Readonly<Record<string, string>>): Blank[] {
  const character = findCharacter(fight, action.unit ?? '');
  const form = character && formsOf(fight, character).find((known) => lineOf(character, known) === action.line);
  return form && !action.unavailable ? blanksOf(fight, character, form.type, form.parts, values) : action.blanks;
}
