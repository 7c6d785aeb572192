import { opponentOf } from '../../../kernel/index.ts';
import { endWith, rollForInitiative } from '../../../skirmish/index.ts';
import type { DustTable } from '../events.ts';
import type { Battle } from '../state.ts';
import { isHit } from './dice.ts';
import { verdict } from './victory.ts';

export function open(table: DustTable): void {
  const { first } = table.state.terms;
  if (endIfDecided(table, false)) return;
  if (first === null) rollToStart(table);
  else table.emit({ type: 'started', side: first });
}

function rollToStart(table: DustTable): void {
  const { numbers } = table.state;
  rollForInitiative(table, numbers.initiativeDice, (face) => Number(isHit(numbers, face)));
}

export function endIfDecided(table: DustTable, timeIsUp: boolean): boolean {
  return endWith(table, verdict(table.state, timeIsUp));
}

function hasUnitReady({ units }: Battle, side: string): boolean {
  for (const unit of units) if (unit.side === side && unit.health > 0 && !unit.activated) return true;
  return false;
}

/** After an activation the other side plays, if it can; then this side; and when neither can, the round ends (DT-2). */
export function passTurn(table: DustTable): void {
  const { state: battle } = table;
  if (battle.ordered !== null) return;
  const other = opponentOf(battle.sides, battle.toAct);
  if (hasUnitReady(battle, other)) {
    table.emit({ type: 'turn', side: other });
    return;
  }
  if (hasUnitReady(battle, battle.toAct) || endIfDecided(table, battle.round >= battle.terms.rounds)) return;
  table.emit({ type: 'round-began', round: battle.round + 1 });
  rollToStart(table);
}
