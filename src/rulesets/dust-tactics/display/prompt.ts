import {
  counted,
  refuse,
  type Action,
  type Blank,
  type Prompt,
  type Refusal,
  type Seat,
} from '../../../kernel/index.ts';
import { sideName } from '../../../kernel/phrases.ts';
import { check, checkActor } from '../check.ts';
import type { DustCommand } from '../commands.ts';
import { allowanceOf, reachOf } from '../rules/movement.ts';
import { SQUARE } from '../rules/terrain.ts';
import { findUnit, placeOf } from '../rules/units.ts';
import type { Battle, Unit } from '../state.ts';
import { write } from './notation.ts';
import { offersFor, type Offer, type Values } from './offers.ts';

export function prompt(battle: Battle, seat: Seat): Prompt {
  if (battle.result) return { toAct: null, title: `The game is over. ${battle.result.reason}`, actions: [] };
  const playing = battle.sides.some(({ id }) => id === seat);
  return { toAct: battle.toAct, title: titleOf(battle), actions: playing ? actionsFor(battle, seat) : [] };
}

function titleOf(battle: Battle): string {
  const side = sideName(battle, battle.toAct);
  if (battle.choosing) return `${side}: you won the initiative, so choose who starts.`;
  if (battle.active !== null) return `${side}: ${battle.active} has ${counted(battle.actionsLeft, 'action')} left.`;
  return battle.ordered === null ? `${side}: activate a unit.` : `${side}: ${battle.ordered} activates again.`;
}

function actionsFor(battle: Battle, side: string): Action[] {
  const whole = (command: DustCommand, label: string, rule: string): Action =>
    greyed({ kind: command.type, label, rule, line: write(command, battle), blanks: [] }, check(battle, side, command));
  const starts = battle.sides.map(({ id, name }) => whole({ type: 'first', side: id }, `${name} to start`, 'DT-2'));
  const units = battle.choosing ? [] : battle.units.filter((unit) => unit.side === side && unit.health > 0);
  return [
    ...(battle.choosing ? starts : []),
    ...units.flatMap((unit) => [
      moving(battle, unit),
      ...offersFor(battle, unit).map((it) => action(battle, unit, it)),
    ]),
    whole({ type: 'pass-all' }, 'Pass with every unit left', 'DT-26'),
    whole(side === battle.toAct ? { type: 'resign' } : { type: 'resign', side }, 'Resign', 'DT-26'),
  ];
}

const greyed = <Thing>(thing: Thing, unavailable: Refusal | null): Thing =>
  unavailable ? { ...thing, unavailable } : thing;

function moving(battle: Battle, unit: Unit): Action {
  const tiles = reachOf(battle, unit).sort((a, b) => a - b);
  const budget = allowanceOf(battle, unit) * SQUARE;
  const to: Blank = { name: 'to', label: 'Square', kind: 'path', from: placeOf(battle, unit), budget, tiles };
  return greyed<Action>(
    { kind: 'move', unit: unit.id, label: 'Move', rule: 'DT-5', line: `${unit.id} move {to}`, blanks: [to] },
    checkActor(battle, unit) ?? (tiles.length > 0 ? null : refuse('DT-5', `${unit.id} has no square to move to.`)),
  );
}

function action(battle: Battle, unit: Unit, offer: Offer): Action {
  const { kind, label, rule, line } = offer;
  const waiting = kind === 'protect' ? null : checkActor(battle, unit);
  const blanks = waiting ? [] : blanksOf(battle, unit, offer, {});
  return greyed({ kind, unit: unit.id, label, rule, line, blanks }, waiting ?? obstacle(battle, unit, offer, {}));
}

export function narrow(battle: Battle, { unit: id, line, blanks }: Action, values: Values): Blank[] {
  const unit = findUnit(battle, id ?? null);
  const offer = unit && offersFor(battle, unit).find((other) => other.line === line);
  return offer ? blanksOf(battle, unit, offer, values) : blanks;
}

/** Each blank's options, judged with the values of the blanks before it. */
function blanksOf(battle: Battle, unit: Unit, offer: Offer, values: Values): Blank[] {
  return offer.blanks.map(({ name, label, options }, index) => {
    const earlier = Object.fromEntries(offer.blanks.slice(0, index).map((blank) => [blank.name, values[blank.name]]));
    const judged = options.map((it) => greyed(it, obstacle(battle, unit, offer, { ...earlier, [name]: it.value })));
    return { name, label, kind: 'choice', options: judged };
  });
}

/** Null if the empty blanks can be filled so that the command is legal. Otherwise, what is wrong with the first try. */
function obstacle(battle: Battle, unit: Unit, offer: Offer, values: Values): Refusal | null {
  const command = offer.command(values);
  const refusal = command && check(battle, unit.side, command);
  const empty = offer.blanks.find(({ name }) => values[name] === undefined);
  if (refusal || !empty) return refusal;
  let first: Refusal | undefined;
  for (const { value } of empty.options) {
    const next = obstacle(battle, unit, offer, { ...values, [empty.name]: value });
    if (!next) return null;
    first ??= next;
  }
  return first ?? refuse(offer.rule, `There is no ${empty.label.toLowerCase()} to choose.`);
}
