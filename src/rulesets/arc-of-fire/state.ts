import type { Point } from '../../geometry/index.ts';
import { must, type Board, type Result, type SkirmishSide, type Terms } from '../../kernel/index.ts';
import type { RuleData, UnitType } from './data.ts';

export const MODES = ['advance', 'defence', 'confused'] as const;
export type Mode = (typeof MODES)[number];

export const STANDING_ORDERS = ['always', 'never', 'ask'] as const;
/** A unit's standing order for opportunity fire. A number is the range, in inches, within which it fires. */
export type Overwatch = (typeof STANDING_ORDERS)[number] | number;

/** What a unit that is set to ask does while it is hidden, if not fire at any range (AF-18). */
export type Fallback = 'never' | number;

/** What never changes in a game. */
export interface Setting extends RuleData {
  terms: Terms;
  board: Board;
}

export interface Figure {
  id: string;
  /** Null when its place is secret, or it was out before the game began. */
  at: Point | null;
  morale: number;
  weapons: readonly string[];
  /** A weapon's id for each limited shot that it has used. */
  spent: readonly string[];
  /** For a vehicle or bunker, disabled. */
  wounded: boolean;
  broken: boolean;
  /** It has tested to recover since it last broke, so only a newly turned card gives it another test. */
  tested: boolean;
  out: boolean;
  /** It has moved since its unit's card was last turned (AF-38). Absent, like a unit's `firstCard`, in a game without that rule. */
  moving?: boolean;
}

export interface Unit {
  id: string;
  side: string;
  type: string;
  tac: number;
  cards: readonly string[];
  /** Null when secret. */
  mode: Mode | null;
  /** Null for any unit but the viewer's own. */
  overwatch: Overwatch | null;
  fallback?: Fallback;
  /** Whether the enemy has it spotted. Null in its own side's view, since hidden enemies may be the ones watching. */
  spotted: boolean | null;
  /** Where the enemy lost sight of it. */
  lastSeen: Point | null;
  /** Cards still to come that it has given up for opportunity fire. */
  owed: number;
  /** Its latest card of this turn was one that it had given up. */
  skipped: boolean;
  /** The first of its cards to be turned this turn (AF-35). */
  firstCard?: string | null;
  /** The cards of this turn on which it has given up its move for opportunity fire (AF-40). */
  rooted?: readonly string[];
  /** It has lost a figure this turn. */
  bloodied: boolean;
  figures: Figure[];
}

export interface Move {
  figure: string;
  /** Waypoints, without the start. */
  path: Point[];
}

/** What a unit has done on its card. The enemy's view says only whose it is. */
export interface Activation {
  unit: string;
  acted: boolean;
  moved: string[];
  fired: string[];
  /** The enemy units that it has looked for. */
  searched: string[];
  /** Moves that wait for the answer to an ask. */
  paused: Move[];
}

/** A card being played. */
export interface Call {
  card: string;
  /** Turned from the deck, held and now played, or held until the deck ran out. */
  kind: 'drawn' | 'held' | 'last';
  /** The units yet to finish on it, one side's before the other's. */
  waiting: string[];
  /** The side whose units have been called on. */
  side: string | null;
  /** Null until a unit begins, and in a view that has not spotted the unit. */
  activation: Activation | null;
  /** The sides that have failed to interrupt this activation. */
  tried: string[];
}

export interface HeldCard {
  side: string;
  unit: string;
  card: string;
}

/** The question whether a unit takes its chance of opportunity fire at a moving figure. */
interface Ask {
  unit: string;
  figure: string;
}

/** A game of Arc of Fire: the truth, or one seat's view of it. */
export interface Battle {
  setting: Setting;
  sides: readonly SkirmishSide[];
  round: number;
  result: Result | null;
  /** In order of id. */
  units: Unit[];
  /** The cards not yet turned, in no secret order: each is drawn when it is needed. */
  deck: string[];
  /** The card in play is last; those before it have been interrupted. */
  stack: Call[];
  held: HeldCard[];
  ask: Ask | null;
  /** The sides that have passed for the rest of the turn. */
  passing: string[];
  /** The units that have had their chance at the figure now moving. Empty in a view. */
  reacted: string[];
  /** The units that have failed to spot the unit now moving. Empty in a view. */
  glanced: string[];
}

export function findUnit(battle: Battle, id: string): Unit | undefined {
  for (const unit of battle.units) if (unit.id === id) return unit;
  return undefined;
}

export const unitNamed = (battle: Battle, id: string): Unit => must(findUnit(battle, id), 'a unit');

export function findFigure(unit: Unit, id: string): Figure | undefined {
  for (const figure of unit.figures) if (figure.id === id) return figure;
  return undefined;
}

export const figureIn = (unit: Unit, id: string): Figure => must(findFigure(unit, id), 'a figure');

/** The unit that an id names, or that has a figure of that id. */
export function ownerOf(battle: Battle, id: string): Unit | undefined {
  return findUnit(battle, id) ?? battle.units.find((unit) => id.startsWith(unit.id) && findFigure(unit, id));
}

export const figureNamed = (battle: Battle, id: string): Figure => figureIn(must(ownerOf(battle, id), 'a unit'), id);

export const typeOf = (battle: Battle, unit: Unit): UnitType => must(battle.setting.types[unit.type], 'a type');
export const classOf = (battle: Battle, unit: Unit) => typeOf(battle, unit).class ?? 'infantry';
export const isHard = (battle: Battle, unit: Unit): boolean => classOf(battle, unit) !== 'infantry';

export const placeOf = (figure: Figure): Point => must(figure.at, 'a place');
export const isLeft = (figure: Figure): boolean => !figure.out;
export const isFit = (figure: Figure): boolean => !figure.out && !figure.broken;

/** The lowest-numbered survivor. A unit without one is destroyed. */
export function leaderOf(unit: Unit): Figure | undefined {
  for (const figure of unit.figures) if (!figure.out) return figure;
  return undefined;
}

export const isAlive = (unit: Unit): boolean => leaderOf(unit) !== undefined;

export function figuresLeft(unit: Unit): number {
  let left = 0;
  for (const figure of unit.figures) if (!figure.out) left++;
  return left;
}

export const callOf = (battle: Battle): Call => must(battle.stack.at(-1), 'a card in play');
export const activationOf = (battle: Battle): Activation | null => battle.stack.at(-1)?.activation ?? null;

export function toAct(battle: Battle): string | null {
  if (battle.result) return null;
  return battle.ask ? unitNamed(battle, battle.ask.unit).side : (battle.stack.at(-1)?.side ?? null);
}
