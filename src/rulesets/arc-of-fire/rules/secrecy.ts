import type { Point } from '../../../geometry/index.ts';
import { REFEREE, type Seat } from '../../../kernel/index.ts';
import { hasId, mapAlike } from '../../../kernel/lists.ts';
import { apply, freshActivation } from '../apply.ts';
import type { BattleEvent, Revealed, Seen } from '../events.ts';
import { callOf, unitNamed, type Activation, type Battle, type Call, type Figure, type Unit } from '../state.ts';

/** A figure's own copy: all of it if it is `seen`, and otherwise only what fire has shown everyone. */
function knownFigure(figure: Figure, seen: boolean): Figure {
  return {
    id: figure.id,
    at: seen ? figure.at : null,
    morale: figure.morale,
    weapons: figure.weapons,
    spent: figure.spent,
    wounded: figure.wounded,
    broken: seen && figure.broken,
    tested: seen && figure.tested,
    out: figure.out,
    moving: figure.moving && seen,
  };
}

const unseen = (figure: Figure) => knownFigure(figure, false);

function knownUnit(unit: Unit, own: boolean): Unit {
  const seen = own || unit.spotted === true;
  return {
    id: unit.id,
    side: unit.side,
    type: unit.type,
    tac: unit.tac,
    cards: unit.cards,
    mode: seen ? unit.mode : null,
    overwatch: own ? unit.overwatch : null,
    fallback: own ? unit.fallback : undefined,
    spotted: own ? null : unit.spotted,
    lastSeen: own ? null : unit.lastSeen,
    owed: unit.owed,
    skipped: unit.skipped,
    firstCard: unit.firstCard,
    rooted: unit.rooted,
    bloodied: unit.bloodied,
    figures: seen ? unit.figures : mapAlike(unit.figures, unseen),
  };
}

/** A unit to play on with. Units and figures that are all built alike are much quicker to read than JSON copies. */
export function ownCopy(known: Unit): Unit {
  const unit = knownUnit(known, true);
  unit.spotted = known.spotted;
  unit.lastSeen = known.lastSeen;
  unit.overwatch ??= 'always';
  unit.figures = mapAlike(known.figures, (figure) => knownFigure(figure, true));
  return unit;
}

/** Playing a held card is done in the open. On a drawn card, even that a hidden unit has begun is secret. */
const isSeenActing = (call: Call, unit: Unit) => unit.spotted === true || call.kind !== 'drawn';

function knownActivation(battle: Battle, call: Call, seat: Seat): Activation | null {
  if (!call.activation) return null;
  const unit = unitNamed(battle, call.activation.unit);
  if (unit.side === seat) return call.activation;
  return isSeenActing(call, unit) ? freshActivation(unit.id) : null;
}

export function view(battle: Battle, seat: Seat): Battle {
  if (seat === REFEREE) return battle;
  return {
    setting: battle.setting,
    sides: battle.sides,
    round: battle.round,
    result: battle.result,
    units: mapAlike(battle.units, (unit) => knownUnit(unit, unit.side === seat)),
    deck: battle.deck,
    stack: mapAlike(battle.stack, (call) => ({
      card: call.card,
      kind: call.kind,
      waiting: call.waiting,
      side: call.side,
      activation: knownActivation(battle, call, seat),
      tried: hasId(call.tried, seat) ? [seat] : [],
    })),
    held: battle.held,
    ask: battle.ask,
    passing: battle.passing,
    reacted: [],
    glanced: [],
  };
}

export function project(event: BattleEvent, seat: Seat, battle: Battle): Seen[] {
  if (seat === REFEREE) return [event];
  if (!('unit' in event)) return projectPublic(event);
  const unit = unitNamed(battle, event.unit);
  const own = unit.side === seat;
  const toldIf = (told: boolean) => (told ? [event] : []);
  switch (event.type) {
    case 'befell':
    case 'ended':
    case 'held':
    case 'played':
    case 'asked':
    case 'answered':
    case 'reacted':
    case 'fired':
    case 'harmed':
    case 'routed':
      return [event];
    case 'tasked':
    case 'forestalled':
    case 'overwatch-set':
    case 'moved':
    case 'paused':
    case 'searched':
      return toldIf(own);
    case 'tested':
    case 'mode-changed':
      return toldIf(own || unit.spotted === true);
    case 'began':
      return toldIf(own || isSeenActing(callOf(battle), unit));
    case 'stepped':
      return own || !unit.spotted ? [] : [{ type: 'moved', unit: unit.id, figure: event.figure, path: event.path }];
    case 'spotted': {
      const acting = battle.stack.findIndex(({ activation }) => activation?.unit === unit.id);
      const figures = unit.figures.map((figure) => knownFigure(figure, true));
      return own ? [] : [{ type: 'revealed', unit: unit.id, how: event.how, mode: unit.mode, figures, acting }];
    }
    case 'lost':
      return own ? [] : [{ type: 'vanished', unit: unit.id, at: event.at }];
  }
}

function projectPublic(event: Exclude<BattleEvent, { unit: string }>): Seen[] {
  switch (event.type) {
    case 'turn-began':
    case 'drew':
    case 'raced':
    case 'called':
    case 'discarded':
    case 'passed':
    case 'game-ended':
      return [event];
    case 'watched':
      return [];
  }
}

export function follow(battle: Battle, seen: Seen): void {
  if (seen.type === 'revealed') show(battle, unitNamed(battle, seen.unit), seen);
  else if (seen.type === 'vanished') hide(battle, unitNamed(battle, seen.unit), seen.at);
  else apply(battle, seen);
}

function show(battle: Battle, unit: Unit, { how, mode, figures, acting }: Revealed): void {
  apply(battle, { type: 'spotted', unit: unit.id, how });
  unit.mode = mode;
  unit.figures = figures.map((figure) => knownFigure(figure, true));
  const call = battle.stack[acting];
  if (call) call.activation = freshActivation(unit.id);
}

function hide(battle: Battle, unit: Unit, at: Point): void {
  apply(battle, { type: 'lost', unit: unit.id, at });
  unit.mode = null;
  unit.figures = unit.figures.map(unseen);
  for (const call of battle.stack) {
    if (call.activation?.unit === unit.id && !isSeenActing(call, unit)) call.activation = null;
  }
}

/** A move made while any enemy is hidden scouts the ground, whether or not it finds anything, so it cannot be undone. */
export function reveals(event: BattleEvent): boolean {
  return event.type === 'tasked' ? event.blind === true : event.type === 'spotted' || event.type === 'asked';
}
