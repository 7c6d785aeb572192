import { copy, must } from '../../kernel/index.ts';
import type { BattleEvent } from './events.ts';
import { weaponOf } from './rules/arms.ts';
import { activationOf, callOf, figureIn, figureNamed, isAlive, unitNamed } from './state.ts';
import type { Activation, Battle, Call, Figure, Unit } from './state.ts';

type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

export function freshActivation(unit: string): Activation {
  return { unit, acted: false, moved: [], fired: [], searched: [], paused: [] };
}

function playCard(battle: Battle, card: string, kind: Call['kind'], waiting: string[]): void {
  battle.stack.push({ card, kind, waiting, side: null, activation: null, tried: [] });
  battle.glanced = [];
  for (const id of waiting) activate(unitNamed(battle, id), false);
}

/** A card comes up for a unit, which may have given it up. */
function activate(unit: Unit, skipped: boolean): void {
  unit.skipped = skipped;
  for (const figure of unit.figures) if (figure.moving) figure.moving = false;
}

function turnCard(battle: Battle, { card, units, skipped, rooted = [] }: EventOf<'drew'>): void {
  battle.deck = battle.deck.filter((other) => other !== card);
  for (const id of skipped.length > 0 ? [...units, ...skipped] : units) {
    const unit = unitNamed(battle, id);
    if (unit.firstCard === null) unit.firstCard = card;
  }
  for (const id of skipped) {
    const unit = unitNamed(battle, id);
    unit.owed--;
    activate(unit, true);
  }
  for (const id of rooted) {
    const unit = unitNamed(battle, id);
    unit.owed--;
    unit.rooted = [...(unit.rooted ?? []), card];
  }
  playCard(battle, card, 'drawn', units.slice());
}

function beginTurn(unit: Unit): void {
  unit.bloodied = unit.skipped = false;
  if (unit.firstCard) unit.firstCard = null;
  if (unit.rooted) unit.rooted = [];
}

function setMoving(figure: Figure): void {
  if (figure.moving === false) figure.moving = true;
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
  for (const id of ids) {
    if (task === 'move') activation.moved.push(id);
    if (task === 'fire') activation.fired.push(id);
    if (task === 'spot') activation.searched.push(id);
  }
}

function noteTest(unit: Unit, { figure: id, purpose, test }: EventOf<'tested'>): void {
  if (id === undefined || purpose === 'losses' || purpose === 'nerve') return;
  const figure = figureIn(unit, id);
  figure.broken = !test.passed;
  figure.tested = !test.passed && purpose === 'recovery';
}

export function apply(battle: Battle, event: BattleEvent): void {
  switch (event.type) {
    case 'turn-began':
      battle.round = event.round;
      battle.deck = event.deck.slice();
      battle.passing = [];
      for (const unit of battle.units) beginTurn(unit);
      break;
    case 'drew':
      turnCard(battle, event);
      break;
    case 'raced': {
      const later = (id: string) => Number(unitNamed(battle, id).side !== event.first);
      callOf(battle).waiting.sort((a, b) => later(a) - later(b));
      break;
    }
    case 'called':
      callOf(battle).side = event.side;
      break;
    case 'discarded':
      battle.stack.pop();
      break;
    case 'passed':
      battle.passing.push(event.side);
      break;
    case 'watched':
      battle.reacted = event.reacted.slice();
      battle.glanced = event.glanced.slice();
      break;
    case 'game-ended':
      battle.result = { winner: event.result.winner, reason: event.result.reason };
      break;
    default:
      applyToUnit(battle, unitNamed(battle, event.unit), event);
  }
}

function applyToUnit(battle: Battle, unit: Unit, event: Extract<BattleEvent, { unit: string }>): void {
  switch (event.type) {
    case 'began':
      callOf(battle).activation = freshActivation(unit.id);
      break;
    case 'tasked':
      noteTask(battle, event);
      break;
    case 'ended':
      leaveCard(battle, unit.id);
      break;
    case 'held':
      battle.held.push({ side: event.side, unit: unit.id, card: event.card });
      leaveCard(battle, unit.id);
      break;
    case 'played':
      battle.held = battle.held.filter((held) => held.unit !== unit.id);
      playCard(battle, event.card, event.kind, [unit.id]);
      break;
    case 'forestalled':
      callOf(battle).tried.push(event.side);
      break;
    case 'tested':
      noteTest(unit, event);
      break;
    case 'mode-changed':
      unit.mode = event.mode;
      break;
    case 'overwatch-set':
      unit.overwatch = event.order;
      unit.fallback = event.fallback;
      break;
    case 'stepped':
    case 'moved': {
      const figure = figureIn(unit, event.figure);
      figure.at = must(event.path.at(-1));
      setMoving(figure);
      break;
    }
    case 'befell':
      if (battle.setting.events?.[event.event]?.effect !== 'act') break;
      callOf(battle).waiting = [unit.id];
      activate(unit, false);
      break;
    case 'paused':
      must(activationOf(battle)).paused = copy(event.moves);
      break;
    case 'asked':
      battle.ask = { unit: unit.id, figure: event.figure };
      // It may be caught as it sets out, before its first step.
      setMoving(figureNamed(battle, event.figure));
      break;
    case 'answered':
      battle.ask = null;
      must(activationOf(battle)).paused = [];
      break;
    case 'reacted':
      unit.owed++;
      setMoving(figureNamed(battle, event.target));
      break;
    case 'searched':
      break;
    case 'spotted':
      unit.spotted = true;
      unit.lastSeen = null;
      break;
    case 'lost':
      unit.spotted = false;
      unit.lastSeen = event.at;
      break;
    case 'fired': {
      const firer = figureIn(unit, event.figure);
      if (weaponOf(battle, event.weapon).shots !== undefined) firer.spent = firer.spent.concat(event.weapon);
      break;
    }
    case 'harmed':
      if (event.harm === 'out') takeOut(battle, unit, figureIn(unit, event.figure));
      else figureIn(unit, event.figure).wounded = true;
      break;
    case 'routed':
      for (const figure of unit.figures) takeOut(battle, unit, figure);
  }
}
