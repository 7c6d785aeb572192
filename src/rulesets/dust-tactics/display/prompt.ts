import { centreOf, type Tile } from '../../../geometry/index.ts';
import {
  counted,
  must,
  refuse,
  type Action,
  type Blank,
  type Prompt,
  type Refusal,
  type Seat,
} from '../../../kernel/index.ts';
import { blanksOf, greyed, offered, promptFor, whole, type Demand, type Values } from '../../../skirmish/index.ts';
import { check, checkActor } from '../check.ts';
import type { DustCommand } from '../commands.ts';
import { PROTOCOL } from '../protocol.ts';
import { actionsToJump, landingsOf, leapOf } from '../rules/jumping.ts';
import { allowanceOf, reachOf } from '../rules/movement.ts';
import { stepsOf } from '../rules/routes.ts';
import { SQUARE } from '../rules/terrain.ts';
import { findUnit, hasSkill, leaderOf, unitOf } from '../rules/units.ts';
import { ACTIONS, OFF_BOARD, type Battle, type Unit } from '../state.ts';
import { offersFor } from './offers.ts';

export function prompt(battle: Battle, seat: Seat): Prompt {
  return promptFor(PROTOCOL, { task, actions }, battle, seat);
}

function task({ active, actionsLeft, ordered }: Battle): Demand {
  if (active !== null) return { text: `${active} has ${counted(actionsLeft, 'action')} left.`, isNews: true };
  return ordered === null ? { text: 'activate a unit.' } : { text: `${ordered} activates again.`, isNews: true };
}

const judgeFor = (battle: Battle, side: string) => (command: DustCommand) => check(battle, side, command);

function actions(battle: Battle, side: string): Action[] {
  const judge = judgeFor(battle, side);
  return battle.units.flatMap((unit) => {
    if (unit.side !== side || unit.health === 0) return [];
    if (unit.squad !== undefined) return [following(unit, unit.squad)];
    const waiting = checkActor(battle, unit);
    const offers = offersFor(battle, unit).map((offer) =>
      offered({ ...offer, unit: unit.id }, judge, offer.timing === 'free' ? null : waiting),
    );
    return [moving(battle, unit), ...jumping(battle, unit), ...offers];
  });
}

function following({ id }: Unit, squad: string): Action {
  const heading = { kind: 'follow', unit: id, label: 'Act alone', rule: 'DT-37', line: `${id} done` };
  return whole(heading, refuse('DT-37', `${id} has joined ${squad}, and moves and fights in its activation.`));
}

function moving(battle: Battle, unit: Unit): Action {
  const heading = unit.tile === OFF_BOARD ? { label: 'Enter', rule: 'DT-49' } : { label: 'Move', rule: 'DT-5' };
  const nowhere = refuse(heading.rule, `${unit.id} has no square to move to.`);
  return going(battle, unit, { kind: 'move', ...heading }, reachOf(battle, unit), allowanceOf(battle, unit), nowhere);
}

/** Only to squares that the same actions would not reach on foot, so that a tap never spends both without need. */
function jumping(battle: Battle, unit: Unit): Action[] {
  if (unit.tile === OFF_BOARD || !hasSkill(battle, unit, 'jump')) return [];
  const leap = leapOf(battle, unit);
  const walks = stepsOf(battle, unit, leap);
  const tiles = landingsOf(battle, unit).filter((to) => {
    const squares = actionsToJump(battle, unit, to) === ACTIONS ? leap : allowanceOf(battle, unit);
    return !walks.some(({ tile, cost }) => tile === to && cost <= squares);
  });
  const nowhere = refuse('DT-41', `${unit.id} has nothing to jump over from here.`);
  return [going(battle, unit, { kind: 'jump', label: 'Jump', rule: 'DT-41' }, tiles, leap, nowhere)];
}

function going(
  battle: Battle,
  unit: Unit,
  heading: Pick<Action, 'kind' | 'label' | 'rule'>,
  tiles: Tile[],
  squares: number,
  nowhere: Refusal,
): Action {
  const ways = unit.tile === OFF_BOARD ? must(unit.arrival).tiles : [unit.tile];
  const from = centreOf(battle.board.grid, must(ways[ways.length >> 1]));
  const to: Blank = {
    name: 'to',
    label: 'Square',
    kind: 'path',
    from,
    budget: squares * SQUARE,
    tiles: tiles.sort((a, b) => a - b),
  };
  return greyed<Action>(
    { ...heading, unit: unit.id, line: `${unit.id} ${heading.kind} {to}`, blanks: [to] },
    checkActor(battle, unit) ?? (tiles.length > 0 ? null : nowhere),
  );
}

export function caution(battle: Battle, command: DustCommand): string | null {
  if (command.type !== 'jump') return null;
  const unit = leaderOf(battle, unitOf(battle, command.unit));
  return actionsToJump(battle, unit, command.to) === ACTIONS ? `This jump takes both of ${unit.id}'s actions.` : null;
}

export function narrow(battle: Battle, { unit: id, line, blanks }: Action, values: Values): Blank[] {
  const unit = findUnit(battle, id ?? null);
  const offer = unit && offersFor(battle, unit).find((other) => other.line === line);
  return offer ? blanksOf(offer, judgeFor(battle, unit.side), values) : blanks;
}
