import { isRefusal, must, type Seat } from '../../kernel/index.ts';
import { resignation } from '../../skirmish/index.ts';
import type { Command, CommandOf } from './commands.ts';
import type { ArcTable } from './events.ts';
import { endActivation, proceed } from './rules/deck.ts';
import { forEachShot, shoot } from './rules/firing.ts';
import { interrupt } from './rules/initiative.ts';
import { changeMode } from './rules/modes.ts';
import { planMoves } from './rules/movement.ts';
import { search, unsought } from './rules/spotting.ts';
import { answer, walk } from './rules/walking.ts';
import { activationOf, callOf, isAlive, ownerOf, unitNamed, type Unit } from './state.ts';

export function execute(table: ArcTable, seat: Seat, command: Command): void {
  if (command.type === 'resign') table.emit({ type: 'game-ended', result: resignation(table.state, seat) });
  else if (command.type === 'pass-all') passAll(table, seat);
  else obey(table, unitNamed(table.state, command.unit), command);
  proceed(table);
}

function passAll(table: ArcTable, side: string): void {
  table.emit({ type: 'passed', side });
  if (table.state.ask) answer(table, true);
}

function obey(table: ArcTable, unit: Unit, command: Extract<Command, { unit: string }>): void {
  switch (command.type) {
    case 'overwatch':
      table.emit({
        type: 'overwatch-set',
        unit: unit.id,
        order: command.order,
        ...(command.fallback && { fallback: command.fallback }),
      });
      break;
    case 'react':
      answer(table, command.fire);
      break;
    case 'interrupt':
      interrupt(table, unit);
      break;
    case 'hold':
      table.emit({ type: 'held', side: unit.side, unit: unit.id, card: callOf(table.state).card });
      break;
    case 'done':
      endActivation(table, unit);
      break;
    default:
      if (!activationOf(table.state)) table.emit({ type: 'began', unit: unit.id });
      act(table, unit, command);
  }
}

function act(table: ArcTable, unit: Unit, command: CommandOf<'mode' | 'move' | 'march' | 'fire' | 'volley' | 'spot'>) {
  switch (command.type) {
    case 'mode':
      changeMode(table, unit, command.mode);
      break;
    case 'move':
    case 'march':
      move(table, unit, command);
      break;
    case 'fire':
    case 'volley':
      forEachShot(table.state, unit, command, (shot) => {
        table.emit({ type: 'tasked', unit: unit.id, task: 'fire', ids: [shot.firer.id] });
        shoot(table, shot);
      });
      break;
    case 'spot':
      spot(table, unit, command.target);
  }
}

function move(table: ArcTable, unit: Unit, command: CommandOf<'move' | 'march'>): void {
  const moves = planMoves(table.state, unit, command);
  if (isRefusal(moves)) throw new Error(moves.reason);
  const blind = table.state.units.some((enemy) => enemy.side !== unit.side && !enemy.spotted && isAlive(enemy));
  table.emit({ type: 'tasked', unit: unit.id, task: 'move', ids: moves.map(({ figure }) => figure), blind });
  walk(table, unit, moves);
}

function spot(table: ArcTable, unit: Unit, target: string | undefined): void {
  const named = target === undefined ? unsought(table.state, unit) : [must(ownerOf(table.state, target))];
  const hidden = named.filter((enemy) => !enemy.spotted);
  table.emit({ type: 'tasked', unit: unit.id, task: 'spot', ids: hidden.map(({ id }) => id) });
  for (const enemy of hidden) search(table, unit, enemy);
}
