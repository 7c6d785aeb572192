import { must, refuse, type Refusal } from '../../../kernel/index.ts';
import type { ArcTable } from '../events.ts';
import { callOf, unitNamed, type Battle, type Unit } from '../state.ts';
import { playHeld } from './deck.ts';
import { testTac } from './morale.ts';

/** Why a unit whose card it is cannot keep it (AF-19). */
export function cannotHold(battle: Battle, unit: Unit): Refusal | null {
  const call = callOf(battle);
  const held = battle.held.find(({ side }) => side === unit.side);
  if (held) return refuse('AF-19', `A player holds one card at a time, and ${held.unit} already has ${held.card}.`);
  if (call.kind !== 'drawn') return refuse('AF-21', `${call.card} has been held once: it is played now or lost.`);
  return call.activation && refuse('AF-19', `${unit.id} has begun to act on this card, so it cannot keep it.`);
}

/** Whether the deck has run out and this unit's held card waits to be played or lost. */
function isLastCall(battle: Battle, unit: Unit): boolean {
  const call = callOf(battle);
  return call.kind === 'last' && !call.activation && call.waiting.includes(unit.id);
}

export function cannotInterrupt(battle: Battle, unit: Unit): Refusal | null {
  if (isLastCall(battle, unit)) return null;
  if (!battle.held.some((held) => held.unit === unit.id)) return refuse('AF-19', `${unit.id} holds no card to play.`);
  if (battle.stack.some(({ activation }) => activation?.unit === unit.id)) {
    return refuse('AF-20', `${unit.id} is in the middle of its own activation, and can interrupt only another's.`);
  }
  if (!callOf(battle).tried.includes(unit.side)) return null;
  return refuse('AF-21', `${unit.id} has had its one try at interrupting this activation.`);
}

/** Whether, for all that a side knows, an enemy has begun to act on this card unseen (AF-32). */
export function mayBeActingUnseen(battle: Battle, side: string): boolean {
  const call = callOf(battle);
  const isHidden = (unit: Unit) => unit.side === call.side && !unit.spotted;
  return call.kind === 'drawn' && call.side !== side && call.waiting.some((id) => isHidden(unitNamed(battle, id)));
}

export function interrupt(table: ArcTable, unit: Unit): void {
  const battle = table.state;
  if (!isLastCall(battle, unit)) {
    if (callOf(battle).activation && !testTac(table, unit, 'interrupt')) {
      table.emit({ type: 'forestalled', unit: unit.id, side: unit.side });
      return;
    }
    playHeld(table, must(battle.held.find((held) => held.unit === unit.id)), 'held');
  }
  table.emit({ type: 'began', unit: unit.id });
}
