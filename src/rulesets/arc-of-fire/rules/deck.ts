import { must } from '../../../kernel/index.ts';
import { hasId } from '../../../kernel/lists.ts';
import type { ArcTable, BattleEvent } from '../events.ts';
import { activationOf, isAlive, unitNamed, type Call, type HeldCard, type Unit } from '../state.ts';
import { fullDeck, isJoker } from './cards.ts';
import { bringsEvent, rollEvent } from './jokers.ts';
import { recover, testAtTurnEnd } from './morale.ts';
import { isScattered } from './movement.ts';
import { reviewSpotting, reviewSpottingAgain } from './spotting.ts';
import { outcome } from './victory.ts';

export function open(table: ArcTable): void {
  beginTurn(table, 1);
  proceed(table);
}

function beginTurn(table: ArcTable, round: number): void {
  table.emit({ type: 'turn-began', round, deck: fullDeck(table.state) });
  reviewSpotting(table);
}

/** Plays on, turning cards as they are needed, until somebody must decide or the game is over. */
export function proceed(table: ArcTable): void {
  const battle = table.state;
  // Once is enough: from here on a unit can be lost only as a turn ends, which looks again.
  if (!battle.result && !battle.ask) endsGame(table, false);
  while (!battle.result && !battle.ask) {
    const call = battle.stack.at(-1);
    const [held] = battle.held;
    if (call) {
      if (awaitsOrders(table, call)) return;
    } else if (!battle.deck.every(isJoker)) drawCard(table);
    else if (held) playHeld(table, held, 'last');
    else endTurn(table);
  }
}

function endsGame(table: ArcTable, timeIsUp: boolean): boolean {
  const result = outcome(table.state, timeIsUp);
  if (result) table.emit({ type: 'game-ended', result });
  return result !== null;
}

/** Takes the card in play a step on, unless a unit on it is ready for orders. */
function awaitsOrders(table: ArcTable, call: Call): boolean {
  const battle = table.state;
  const first = call.waiting[0];
  if (first === undefined) {
    table.emit({ type: 'discarded' });
    return false;
  }
  const next = unitNamed(battle, first);
  const justCalled = call.side !== next.side;
  if (justCalled) table.emit({ type: 'called', side: next.side });
  // An interrupt may have Broken figures since the side was called, and their units have yet to begin (AF-5).
  if (justCalled || !call.activation) {
    for (const id of call.waiting) {
      const unit = unitNamed(battle, id);
      if (unit.side === next.side) recover(table, unit, justCalled && call.kind === 'drawn');
    }
  }
  if (!hasId(battle.passing, next.side)) return true;
  endActivation(table, unitNamed(battle, call.activation?.unit ?? next.id));
  return false;
}

export function endActivation(table: ArcTable, unit: Unit): void {
  const activation = activationOf(table.state);
  if (activation?.unit === unit.id) {
    if (unit.mode !== 'confused' && isScattered(table.state, unit, activation.moved)) {
      table.emit({ type: 'mode-changed', unit: unit.id, mode: 'confused', cause: 'scattered' });
    }
    if (activation.fired.length > 0) reviewSpottingAgain(table);
  }
  table.emit({ type: 'ended', unit: unit.id });
}

export function playHeld(table: ArcTable, { unit, card }: HeldCard, kind: 'held' | 'last'): void {
  table.emit({ type: 'played', unit, card, kind });
}

function drawCard(table: ArcTable): void {
  const battle = table.state;
  const card = table.dice.draw(battle.deck);
  const keepsCard = battle.setting.rules.opportunityCost === 'move';
  const units: string[] = [];
  const owing: string[] = [];
  for (const unit of battle.units) {
    if (!hasId(unit.cards, card) || !isAlive(unit)) continue;
    if (unit.owed > 0) owing.push(unit.id);
    if (unit.owed === 0 || keepsCard) units.push(unit.id);
  }
  if (keepsCard && owing.length > 0) table.emit({ type: 'drew', card, units, skipped: [], rooted: owing });
  else table.emit({ type: 'drew', card, units, skipped: owing });
  if (bringsEvent(battle, card)) rollEvent(table);
  else if (units.length > 1) {
    const acting = units.map((id) => unitNamed(battle, id));
    if (acting.some((unit) => unit.side !== acting[0]?.side)) table.emit(race(table, acting));
  }
}

/** When both sides are on a card, the best unit of each rolls, and the one further over its TAC goes first (AF-32). */
function race({ dice, state }: ArcTable, units: readonly Unit[]): BattleEvent {
  const { terms, rules } = state.setting;
  if (state.round === 1 && terms.first !== null) return { type: 'raced', rolls: [], first: terms.first };
  const best = (side: string) => units.filter((unit) => unit.side === side).reduce((a, b) => (b.tac < a.tac ? b : a));
  const rivals = state.sides.map(({ id }) => best(id));
  const rolls: { unit: string; roll: number; tac: number }[] = [];
  for (;;) {
    const lastChance = rivals.every(({ id }) => dice.unitIsStuck(id));
    const thrown = rivals.map(({ id, tac }) => ({ unit: id, roll: dice.roll(rules.tacDie, id), tac }));
    rolls.push(...thrown);
    const [first = 0, second = 0] = thrown.map(({ roll, tac }) => roll - tac);
    if (first === second && !lastChance) continue;
    return { type: 'raced', rolls, first: must(rivals[second > first ? 1 : 0]).side };
  }
}

function endTurn(table: ArcTable): void {
  const { units, round, setting } = table.state;
  for (const unit of units) testAtTurnEnd(table, unit);
  if (!endsGame(table, round >= setting.terms.rounds)) beginTurn(table, round + 1);
}
