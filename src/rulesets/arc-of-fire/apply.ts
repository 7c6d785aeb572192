import { copy, must } from '../../kernel/index.ts';
import { weaponOf } from './aiming.ts';
import type { BattleEvent } from './events.ts';
import { activationOf, callOf, figureIn, isAlive, unitNamed } from './state.ts';
import type { Activation, Battle, Call, Figure, Unit } from './state.ts';

type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

export function freshActivation(unit: string): Activation {
  return { unit, acted: false, moved: [], fired: [], searched: [], paused: [] };
}

function playCard(battle: Battle, card: string, kind: Call['kind'], waiting: string[]): void {
  battle.stack.push({ card, kind, waiting, side: null, activation: null, tried: [] });
  battle.glanced = [];
  for (const id of waiting) unitNamed(battle, id).skipped = false;
}

function leaveCard(battle: Battle, unit: string, call = callOf(battle)): void {
  call.waiting = call.waiting.filter((id) => id !== unit);
  call.activation = null;
  call.tried = [];
  battle.glanced = [];
}

function takeOut(battle: Battle, unit: Unit, figure: Figure): void {
  figure.out = true;
  figure.broken = figure.tested = false;
  unit.bloodied = true;
  if (isAlive(unit)) return;
  battle.held = battle.held.filter((held) => held.unit !== unit.id);
  for (const call of battle.stack) {
    if (call.activation?.unit === unit.id) leaveCard(battle, unit.id, call);
    else call.waiting = call.waiting.filter((id) => id !== unit.id);
  }
}

function noteTask(battle: Battle, { task, ids }: EventOf<'tasked'>): void {
  const activation = must(activationOf(battle));
  activation.acted = true;
  if (task === 'move') activation.moved.push(...ids);
  if (task === 'fire') activation.fired.push(...ids);
  if (task === 'spot') activation.searched.push(...ids);
}

function noteTest(unit: Unit, { figure: id, purpose, test }: EventOf<'tested'>): void {
  if (id === undefined || purpose === 'losses') return;
  const figure = figureIn(unit, id);
  figure.broken = !test.passed;
  figure.tested = !test.passed && purpose === 'recovery';
}

export function apply(battle: Battle, event: BattleEvent): void {
  if ('unit' in event) return applyToUnit(battle, unitNamed(battle, event.unit), event);
  switch (event.type) {
    case 'turn-began':
      battle.round = event.round;
      battle.deck = event.deck.slice();
      battle.passing = [];
      for (const unit of battle.units) unit.bloodied = unit.skipped = false;
      return;
    case 'drew':
      battle.deck = battle.deck.filter((card) => card !== event.card);
      for (const id of event.skipped) {
        const unit = unitNamed(battle, id);
        unit.owed--;
        unit.skipped = true;
      }
      return playCard(battle, event.card, 'drawn', event.units.slice());
    case 'raced': {
      const later = (id: string) => Number(unitNamed(battle, id).side !== event.first);
      callOf(battle).waiting.sort((a, b) => later(a) - later(b));
      return;
    }
    case 'called':
      callOf(battle).side = event.side;
      return;
    case 'discarded':
      battle.stack.pop();
      return;
    case 'passed':
      battle.passing.push(event.side);
      return;
    case 'watched':
      battle.reacted = event.reacted.slice();
      battle.glanced = event.glanced.slice();
      return;
    case 'game-ended':
      battle.result = { winner: event.result.winner, reason: event.result.reason };
      return;
  }
}

function applyToUnit(battle: Battle, unit: Unit, event: Extract<BattleEvent, { unit: string }>): void {
  switch (event.type) {
    case 'began':
      callOf(battle).activation = freshActivation(unit.id);
      return;
    case 'tasked':
      return noteTask(battle, event);
    case 'ended':
      return leaveCard(battle, unit.id);
    case 'held':
      battle.held.push({ side: event.side, unit: unit.id, card: event.card });
      return leaveCard(battle, unit.id);
    case 'played':
      battle.held = battle.held.filter((held) => held.unit !== unit.id);
      return playCard(battle, event.card, event.kind, [unit.id]);
    case 'forestalled':
      callOf(battle).tried.push(event.side);
      return;
    case 'tested':
      return noteTest(unit, event);
    case 'mode-changed':
      unit.mode = event.mode;
      return;
    case 'overwatch-set':
      unit.overwatch = event.order;
      return;
    case 'stepped':
    case 'moved':
      figureIn(unit, event.figure).at = must(event.path.at(-1));
      return;
    case 'paused':
      must(activationOf(battle)).paused = copy(event.moves);
      return;
    case 'asked':
      battle.ask = { unit: unit.id, figure: event.figure };
      return;
    case 'answered':
      battle.ask = null;
      must(activationOf(battle)).paused = [];
      return;
    case 'reacted':
      unit.owed++;
      return;
    case 'searched':
      return;
    case 'spotted':
      unit.spotted = true;
      unit.lastSeen = null;
      return;
    case 'lost':
      unit.spotted = false;
      unit.lastSeen = event.at;
      return;
    case 'fired': {
      const firer = figureIn(unit, event.figure);
      if (weaponOf(battle, event.weapon).shots !== undefined) firer.spent = firer.spent.concat(event.weapon);
      return;
    }
    case 'harmed':
      if (event.harm === 'out') return takeOut(battle, unit, figureIn(unit, event.figure));
      figureIn(unit, event.figure).wounded = true;
      return;
    case 'routed':
      for (const figure of unit.figures) takeOut(battle, unit, figure);
      return;
  }
}
