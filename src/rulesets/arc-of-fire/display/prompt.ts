import { listWords, must } from '../../../kernel/index.ts';
import type { Action, Blank, Option, Prompt, Seat } from '../../../kernel/index.ts';
import { greyed, offered, promptFor, whole, type Heading, type Offer, type Demand } from '../../../skirmish/index.ts';
import { check } from '../check.ts';
import type { Command } from '../commands.ts';
import { PROTOCOL } from '../protocol.ts';
import { weaponName } from '../rules/aiming.ts';
import { nameCard } from '../rules/cards.ts';
import { mayBeActingUnseen } from '../rules/initiative.ts';
import { MODE_NAMES } from '../rules/modes.ts';
import { allowance, pacemaker } from '../rules/movement.ts';
import { priceOfFire } from './summary.ts';
import { callOf, isAlive, isLeft, placeOf, toAct, unitNamed } from '../state.ts';
import type { Battle, Figure, Unit } from '../state.ts';
import { write, writeOverwatch } from './notation.ts';

const enemiesOf = (battle: Battle, unit: Unit) => battle.units.filter((one) => one.side !== unit.side && isAlive(one));

const TIMINGS: Partial<Record<Command['type'], Action['timing']>> = { react: 'answer', interrupt: 'interrupt' };

/** An action that is a whole command already. */
function simple(battle: Battle, seat: Seat, command: Command & { unit: string }, label: string, rule: string): Action {
  const { type: kind, unit } = command;
  const timing = TIMINGS[kind];
  return whole(
    { kind, unit, label, rule, line: write(command), ...(timing && { timing }) },
    check(battle, seat, command),
  );
}

function moveAction(battle: Battle, unit: Unit, figure?: Figure): Action {
  const mover = figure ?? pacemaker(battle, unit);
  const from = placeOf(mover);
  const id = figure?.id ?? unit.id;
  const action: Action = {
    kind: figure ? 'move' : 'march',
    unit: id,
    label: figure ? 'Move' : 'Move together',
    rule: figure ? 'AF-22' : 'AF-33',
    line: `${id} move {to}`,
    blanks: [{ name: 'to', label: 'Where to', kind: 'path', from, budget: allowance(battle, unit, mover) }],
  };
  return greyed(action, check(battle, unit.side, { type: 'move', unit: unit.id, figure: mover.id, path: [from] }));
}

/** Spotted enemies come first, so that the reason given for having no target is the most telling one. */
function targets(battle: Battle, unit: Unit, singly: boolean): Option[] {
  const enemies = enemiesOf(battle, unit).sort((a, b) => Number(b.spotted) - Number(a.spotted));
  return enemies.flatMap((enemy) => {
    const figures = enemy.figures.filter(isLeft);
    const picks = singly && enemy.spotted ? figures : [{ id: enemy.id, at: figures[0]?.at }];
    return picks.map(({ id, at }) => ({ value: id, label: id, ...(at && { token: id, at }) }));
  });
}

function firing(battle: Battle, unit: Unit, heading: Omit<Heading, 'line'>, fireAt: (target: string) => Command) {
  const offer: Offer<Command> = {
    ...heading,
    line: write(fireAt('{target}')),
    blanks: [{ name: 'target', label: 'Target', options: targets(battle, unit, heading.kind === 'fire') }],
    command: ({ target }) => (target === undefined ? null : fireAt(target)),
  };
  return offered(offer, (command) => check(battle, unit.side, command));
}

function fireActions(battle: Battle, unit: Unit, figure: Figure): Action[] {
  return [...new Set(figure.weapons)].map((weapon) => {
    const heading = { kind: 'fire', unit: figure.id, label: `Fire ${weaponName(battle, weapon)}`, rule: 'AF-6' };
    const fireAt = (target: string): Command => ({ type: 'fire', unit: unit.id, figure: figure.id, target, weapon });
    return firing(battle, unit, heading, fireAt);
  });
}

function volleyAction(battle: Battle, unit: Unit): Action {
  const heading = { kind: 'volley', unit: unit.id, label: 'Fire together', rule: 'AF-33' };
  return firing(battle, unit, heading, (target) => ({ type: 'volley', unit: unit.id, target }));
}

function overwatchAction(unit: Unit): Action {
  const own = [unit.overwatch, unit.fallback].find((order) => typeof order === 'number');
  const ranges = [...new Set([6, 12, 24, own ?? 12])].sort((a, b) => a - b);
  const options = [
    { value: 'always', label: 'Always fire' },
    ...ranges.map((range) => ({ value: writeOverwatch(range), label: `Fire within ${range} inches` })),
    { value: 'ask', label: 'Ask me; while hidden, always fire' },
    ...ranges.map((range) => ({
      value: writeOverwatch('ask', range),
      label: `Ask me; while hidden, fire within ${range} inches`,
    })),
    { value: writeOverwatch('ask', 'never'), label: 'Ask me; while hidden, never fire' },
    { value: 'never', label: 'Never fire' },
  ];
  const blanks: Blank[] = [{ name: 'order', label: 'Opportunity fire', kind: 'choice', options }];
  const line = `${unit.id} overwatch {order}`;
  return { kind: 'overwatch', unit: unit.id, label: 'Standing order', rule: 'AF-18', line, blanks, timing: 'free' };
}

/** What a TAC test asks, for someone who has not met the word. */
const tacTest = ({ setting }: Battle, { tac }: Unit) => `training test: ${tac}+ on a d${setting.rules.tacDie}`;

function activationActions(battle: Battle, unit: Unit): Action[] {
  const { id, side } = unit;
  const figures = unit.figures.filter(isLeft);
  const modes = (['advance', 'defence'] as const).filter((mode) => mode !== unit.mode);
  const call = callOf(battle);
  const finish = call.kind === 'last' && !call.activation ? 'Let the card go' : 'Done';
  return [
    ...modes.map((mode) =>
      simple(
        battle,
        side,
        { type: 'mode', unit: id, mode },
        `${MODE_NAMES[mode]} mode (${tacTest(battle, unit)})`,
        'AF-14',
      ),
    ),
    simple(battle, side, { type: 'spot', unit: id }, 'Look for hidden enemies', 'AF-15'),
    ...(figures.length > 1 ? [moveAction(battle, unit), volleyAction(battle, unit)] : []),
    ...figures.flatMap((figure) => [moveAction(battle, unit, figure), ...fireActions(battle, unit, figure)]),
    simple(battle, side, { type: 'hold', unit: id }, `Keep ${nameCard(call.card)} for later`, 'AF-19'),
    simple(battle, side, { type: 'done', unit: id }, finish, 'AF-9'),
  ];
}

function unitActions(battle: Battle, unit: Unit): Action[] {
  const { id, side } = unit;
  const held = battle.held.find((card) => card.unit === id);
  const actions = callOf(battle).waiting.includes(id)
    ? activationActions(battle, unit)
    : [simple(battle, side, { type: 'done', unit: id }, 'Act', 'AF-9')];
  if (held) {
    const risk = mayBeActingUnseen(battle, side) ? ` (${tacTest(battle, unit)}, if the enemy has begun)` : '';
    const label = callOf(battle).activation
      ? `Interrupt with ${nameCard(held.card)} (${tacTest(battle, unit)})`
      : `Play ${nameCard(held.card)} now${risk}`;
    actions.unshift(simple(battle, side, { type: 'interrupt', unit: id }, label, 'AF-20'));
  }
  return [...actions, overwatchAction(unit)];
}

/** Firing comes first, since it is what a unit does when its player gives no answer (AF-18). */
function answers(battle: Battle, seat: Seat): Action[] {
  if (!battle.ask || toAct(battle) !== seat) return [];
  const { unit, figure } = battle.ask;
  const price = priceOfFire(battle);
  return [
    simple(battle, seat, { type: 'react', unit, fire: true }, `Fire at ${figure}, for ${price}`, 'AF-17'),
    simple(battle, seat, { type: 'react', unit, fire: false }, 'Hold fire', 'AF-18'),
  ];
}

function task(battle: Battle): Demand {
  const { ask } = battle;
  if (ask) return { text: `does ${ask.unit} take opportunity fire at ${ask.figure}?`, isNews: true, lapse: 'it fires' };
  const { card, kind, waiting, activation, side } = callOf(battle);
  const units = activation ? [activation.unit] : waiting.filter((id) => unitNamed(battle, id).side === side);
  const text =
    kind === 'last' && !activation
      ? `the deck is out, so ${must(units[0])} plays ${nameCard(card)} or loses it.`
      : `${listWords(units)} ${units.length > 1 ? 'act, in any order,' : 'acts'} on ${nameCard(card)}.`;
  return { text, isNews: true };
}

function sideActions(battle: Battle, side: string): Action[] {
  const { waiting } = callOf(battle);
  const units = battle.units
    .filter((unit) => unit.side === side && isAlive(unit))
    .sort((a, b) => Number(waiting.includes(b.id)) - Number(waiting.includes(a.id)));
  return [...answers(battle, side), ...units.flatMap((unit) => unitActions(battle, unit))];
}

export function prompt(battle: Battle, seat: Seat): Prompt {
  return promptFor(PROTOCOL, { task, actions: sideActions }, battle, seat);
}
