import { opponentOf, rollInitiative } from '../../../kernel/index.ts';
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
  const { sides, numbers } = table.state;
  const ids = sides.map(({ id }) => id);
  const hits = (face: number) => Number(isHit(numbers, face));
  const { winner, throws } = rollInitiative(table.dice, ids, numbers.initiativeDice, hits);
  table.emit({ type: 'initiative', winner, throws });
}

export function endIfDecided(table: DustTable, timeIsUp: boolean): boolean {
  const result = verdict(table.state, timeIsUp);
  if (result) table.emit({ type: 'ended', winner: result.winner, reason: result.reason });
  return result !== null;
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
