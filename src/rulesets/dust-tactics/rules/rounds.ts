import { opponentOf } from '../../../kernel/index.ts';
import { endWith, rollForInitiative } from '../../../skirmish/index.ts';
import type { DustTable } from '../events.ts';
import type { Battle } from '../state.ts';
import { isHit } from './dice.ts';
import { verdict } from './missions.ts';
import { hasSkill, takesPart } from './units.ts';

export function open(table: DustTable): void {
  const { first } = table.state.terms;
  if (endIfDecided(table, false)) return;
  if (first === null) rollToStart(table);
  else start(table, first);
}

/** A side whose units are all still to come has no turn to take. */
export function start(table: DustTable, side: string): void {
  table.emit({ type: 'started', side });
  if (!hasUnitReady(table.state, side)) passTurn(table);
}

/** Black Ops adds a die, however many units have it (DT-45). */
function initiativeDice(battle: Battle, side: string): number {
  const briefed = battle.units.some((unit) => unit.side === side && hasSkill(battle, unit, 'black-ops'));
  return battle.numbers.initiativeDice + (briefed ? 1 : 0);
}

function rollToStart(table: DustTable): void {
  const { state: battle } = table;
  rollForInitiative(
    table,
    (side) => initiativeDice(battle, side),
    (face) => Number(isHit(battle.numbers, face)),
  );
}

export function endIfDecided(table: DustTable, timeIsUp: boolean): boolean {
  return endWith(table, verdict(table.state, timeIsUp));
}

function hasUnitReady(battle: Battle, side: string): boolean {
  for (const unit of battle.units) if (!unit.activated && unit.side === side && takesPart(battle, unit)) return true;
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
