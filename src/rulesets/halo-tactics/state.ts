import type { Point } from '../../geometry/index.ts';
import { must, type Board, type Door, type Result, type Terms } from '../../kernel/index.ts';
import { perObject } from '../../kernel/memo.ts';
import type { CharacterType, Column, RuleData } from './data.ts';

export const MOST_TOKENS = 2;

/** Everything that never changes in play. */
export interface Setting extends Terms, RuleData {
  board: Board;
}

export interface HaloScenario extends Setting {
  /** In order of id. */
  characters: Character[];
}

export interface Character {
  id: string;
  side: string;
  type: string;
  at: Point;
  health: number;
  /** What its shield takes off the next hit. */
  shield: number;
  grenades: number;
  tokens: number;
  /** Running and attacking rule each other out for a phase. */
  thisPhase: 'ran' | 'attacked' | null;
  /** A power's id for each time that it has been used. */
  used: readonly string[];
}

/** An activation that a push or a free action has begun, and that still waits for its action. */
export interface Activation {
  readonly unit: string;
  readonly pushed: boolean;
  readonly freeActions: readonly string[];
}

/** A game of Halo Tactics. Nothing in it is secret. What is marked read-only is replaced, never changed, so copies share it. */
export interface Firefight {
  readonly setting: Setting;
  readonly sides: Terms['sides'];
  round: number;
  result: Result | null;
  characters: Character[];
  openDoors: readonly string[];
  /** Whose phase it is or, while `choosing`, who won the initiative. */
  side: string;
  choosing: boolean;
  /** How many activations this phase has finished. */
  activations: number;
  active: Activation | null;
}

/** A character as it would stand partway through an action: somewhere else, or at a door that it has just opened. */
export interface Midway {
  character: Character;
  at: Point;
  opened: Door | null;
}

export function stanceOf(character: Character, at = character.at, opened: Door | null = null): Midway {
  return { character, at, opened };
}

export function setup({ characters, ...setting }: HaloScenario & { series?: unknown }): Firefight {
  // The setting is in every view, where a series would show what is to come.
  delete setting.series;
  return {
    setting,
    sides: setting.sides,
    round: 1,
    result: null,
    characters: characters.map(copyCharacter),
    openDoors: setting.board.doors.filter(({ open }) => open).map(({ id }) => id),
    side: setting.first ?? setting.sides[0].id,
    choosing: false,
    activations: 0,
    active: null,
  };
}

/** Written out field by field: bots make millions of copies, and object spread is several times slower. */
export function copyFight(fight: Firefight): Firefight {
  const { setting, sides, round, result, openDoors, side, choosing, activations, active } = fight;
  const characters = fight.characters.map(copyCharacter);
  return { setting, sides, round, result, characters, openDoors, side, choosing, activations, active };
}

function copyCharacter(character: Character): Character {
  const { id, side, type, at, health, shield, grenades, tokens, thisPhase, used } = character;
  return { id, side, type, at, health, shield, grenades, tokens, thisPhase, used };
}

export function findCharacter(fight: Firefight, id: string): Character | undefined {
  for (const character of fight.characters) if (character.id === id) return character;
  return undefined;
}

export function characterOf(fight: Firefight, id: string): Character {
  return must(findCharacter(fight, id), 'a character');
}

/** A type with both of its columns written out, so that every type has one shape. */
interface Card {
  type: CharacterType;
  health: number;
  points: number;
  range: number;
  fresh: Column;
  wounded: Column;
}

const cardsOf = perObject((types: RuleData['types']) => {
  const column = ({ speed, attack, defense, damage }: Column): Column => ({ speed, attack, defense, damage });
  return new Map(
    Object.entries(types).map(([id, type]): [string, Card] => {
      const { health, points = 0, range } = type;
      return [id, { type, health, points, range, fresh: column(type), wounded: column({ ...type, ...type.wounded }) }];
    }),
  );
});

export function cardOf(fight: Firefight, character: Character): Card {
  return must(cardsOf(fight.setting.types).get(character.type), 'a type');
}

export function typeOf(fight: Firefight, character: Character): CharacterType {
  return cardOf(fight, character).type;
}

export function isWounded(fight: Firefight, character: Character): boolean {
  return character.health * 2 <= cardOf(fight, character).health;
}

/** The column of figures that applies now. */
export function figuresOf(fight: Firefight, character: Character): Column {
  const card = cardOf(fight, character);
  return character.health * 2 <= card.health ? card.wounded : card.fresh;
}

/** Whether it has still to activate this round. */
export function isReady(character: Character): boolean {
  return character.health > 0 && character.tokens === 0;
}

export function isEnemy(character: Character, other: Character): boolean {
  return other.health > 0 && other.side !== character.side;
}
