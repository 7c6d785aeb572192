import { counted, refuse, type Action, type Blank, type Prompt, type Seat } from '../../../kernel/index.ts';
import { blanksOf, greyed, offered, promptFor, type Task, type Values } from '../../../skirmish/index.ts';
import { check, checkActor } from '../check.ts';
import type { DustCommand } from '../commands.ts';
import { PROTOCOL } from '../protocol.ts';
import { allowanceOf, reachOf } from '../rules/movement.ts';
import { SQUARE } from '../rules/terrain.ts';
import { findUnit, placeOf } from '../rules/units.ts';
import type { Battle, Unit } from '../state.ts';
import { offersFor } from './offers.ts';

export function prompt(battle: Battle, seat: Seat): Prompt {
  return promptFor(PROTOCOL, { task, actions }, battle, seat);
}

function task({ active, actionsLeft, ordered }: Battle): Task {
  if (active !== null) return { text: `${active} has ${counted(actionsLeft, 'action')} left.`, isNews: true };
  return ordered === null ? { text: 'activate a unit.' } : { text: `${ordered} activates again.`, isNews: true };
}

const judgeFor = (battle: Battle, side: string) => (command: DustCommand) => check(battle, side, command);

function actions(battle: Battle, side: string): Action[] {
  const judge = judgeFor(battle, side);
  return battle.units.flatMap((unit) => {
    if (unit.side !== side || unit.health === 0) return [];
    const waiting = checkActor(battle, unit);
    const offers = offersFor(battle, unit).map((offer) =>
      offered({ ...offer, unit: unit.id }, judge, offer.timing === 'free' ? null : waiting),
    );
    return [moving(battle, unit), ...offers];
  });
}

function moving(battle: Battle, unit: Unit): Action {
  const tiles = reachOf(battle, unit).sort((a, b) => a - b);
  const budget = allowanceOf(battle, unit) * SQUARE;
  const to: Blank = { name: 'to', label: 'Square', kind: 'path', from: placeOf(battle, unit), budget, tiles };
  return greyed<Action>(
    { kind: 'move', unit: unit.id, label: 'Move', rule: 'DT-5', line: `${unit.id} move {to}`, blanks: [to] },
    checkActor(battle, unit) ?? (tiles.length > 0 ? null : refuse('DT-5', `${unit.id} has no square to move to.`)),
  );
}

export function narrow(battle: Battle, { unit: id, line, blanks }: Action, values: Values): Blank[] {
  const unit = findUnit(battle, id ?? null);
  const offer = unit && offersFor(battle, unit).find((other) => other.line === line);
  return offer ? blanksOf(offer, judgeFor(battle, unit.side), values) : blanks;
}
