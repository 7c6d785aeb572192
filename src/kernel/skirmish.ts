import { z } from 'zod';
import type { Point, Tile } from '../geometry/index.ts';
import type { Dice } from './dice.ts';
import { must } from './errors.ts';
import type { Action, Blank } from './prompt.ts';
import type { Refusal } from './rule.ts';
import type { GameTypes, Odds, Result, Ruleset } from './ruleset.ts';
import { idSchema, placeSchema, scenarioFields, sideFields } from './scenario.ts';
import type { Mark, TerrainLook, TokenSymbol } from './scene.ts';
import type { Seat } from './seat.ts';
import { seriesSchema } from './series.ts';
import type { Stream } from './stream.ts';
import type { Terms } from './terms.ts';

/** A unit type, as a force builder or a table shows it. */
export interface TypeCard {
  id: string;
  name: string;
  faction: string;
  points: number;
  symbol: TokenSymbol;
  /** Its figures, a line each, such as "Speed" and "6, or 5 wounded". */
  figures: { label: string; value: string; house: boolean }[];
}

/** A kind of terrain, as an editor offers it. */
export interface TerrainCard {
  id: string;
  look: TerrainLook;
  /** What it does, in a few words. */
  effect: string;
}

/** What a unit could do in its next activation, were nothing else to move first. */
export interface Threat {
  /** Where it could end up. */
  reach: Tile[];
  /** Where it could attack an enemy. */
  hits: Tile[];
}

/** A rule that players settle before a game. A scenario file sets it as `rules[name]`. */
export interface RuleSwitch {
  name: string;
  label: string;
  rule: string;
  value: string | boolean;
  options: { value: string | boolean; label: string }[];
}

/** A ruleset in which two sides take turns, and which people can type and bots can play. */
export interface Skirmish<T extends GameTypes = GameTypes> extends Ruleset<T> {
  /** Every `type` of command. */
  readonly commandTypes: readonly string[];
  /** The bundled unit types. */
  readonly unitTypes: readonly TypeCard[];
  /** Every type that a scenario file may field, with its own types and changes. Throws an `InputError` at a fault in them. */
  typesOnOffer(file: unknown): TypeCard[];
  /** The types as a game plays them. It has at least those of the view's units. */
  typesInPlay(view: T['view']): TypeCard[];
  /** The units that this one could be made part of before the game, by naming one as its `joins` in the file. */
  joinable?(view: T['view'], unit: string): string[];
  /** The kinds that `map.terrain` takes. */
  readonly terrainKinds: readonly TerrainCard[];
  /** How to play, in a few steps, and the rules that hints teach before any other. */
  readonly primer?: { steps: readonly string[]; firstRules: readonly string[] };
  /** Its own word for a round, if it has another. */
  readonly roundName?: string;
  terms(scenario: T['scenario']): Terms;
  switches?(view: T['view']): RuleSwitch[];
  /** What is allowed in an opening position, and yet is unlikely to be meant. */
  warnings?(view: T['view']): { unit: string; text: string }[];
  /** The side that must decide next, or null when the game is over. */
  toAct(state: T['state']): string | null;

  /** Reads one line of short notation, in any letter case. Whether the command is legal is left to `check`. */
  parse(line: string, view: T['view']): T['command'] | Refusal;
  /** The line that `parse` reads back as this command. */
  write(command: T['command'], view: T['view']): string;
  /** The side that gives a command in a script that speaks for both. */
  commander(view: T['view'], command: T['command']): string;
  /** An action's blanks once the earlier ones are filled, where they depend on each other, as a target does on a move. */
  narrow?(view: T['view'], action: Action, values: Readonly<Record<string, string>>): Blank[];
  /** The exact chances of each attack that a legal command would make. */
  preview(view: T['view'], command: T['command']): { target: string; odds: Odds }[];
  /** What a legal command will cost its own side, to be said before it is confirmed. */
  caution?(view: T['view'], command: T['command']): string | null;
  /** The ground that a legal command would strike, such as a grenade's landing place and blast. */
  footprint?(view: T['view'], command: T['command']): Mark[];
  /** Whether a unit or figure of the view has a line of sight to a point. */
  sees(view: T['view'], unit: string, to: Point): boolean;
  /** What a unit threatens, as far as a view knows. Given one of its enemies, only fire that could harm that one counts. */
  threat?(view: T['view'], unit: string, target?: string): Threat;
  /** What is played for the side to act if it does not answer in time. Null while the game simply waits. */
  lapse?(view: T['view']): T['command'] | null;

  /** A few legal commands for the side to act, covering every kind but resigning. Never empty. */
  candidates(view: T['view'], side: Seat, random: Stream): T['command'][];
  /**
   * What a legal command is worth at a glance, from its odds and the objectives, in the game's points. Higher is better.
   * Calls about one position may share `standing`, in which it keeps what each unit's present place is worth.
   */
  appraise(view: T['view'], side: Seat, command: T['command'], standing?: Map<string, number>): number;
  shortcut?: Shortcut<T>;
  /** How well a side stands, from -1 (lost) to 1 (won). */
  score(state: T['state'], side: Seat): number;
  /** A full state that fits a view, with its secrets guessed. It may share only what `apply` never changes. */
  imagine(view: T['view'], side: Seat, random: Stream): T['state'];
}

/** A quicker way to what `candidates` and `appraise` would favour. It names them, so that it lapses in a ruleset that replaces either. */
interface Shortcut<T extends GameTypes> extends Pick<Skirmish<T>, 'candidates' | 'appraise'> {
  favourite(view: T['view'], side: Seat, random: Stream): T['command'];
}

export function isSkirmish(ruleset: Ruleset): ruleset is Skirmish {
  return 'candidates' in ruleset;
}

export const DEFAULT_ROUNDS = 20;

/** Fields to spread into a skirmish's schema for a whole file. */
export const skirmishFields = {
  ...scenarioFields,
  sides: z.array(z.strictObject(sideFields)).length(2, 'A skirmish has two sides.'),
  first: idSchema.optional().describe("The side that starts, which skips the first round's initiative."),
  rounds: z.int().min(1).max(1000).optional().describe('The last round. 20 by default.'),
  points: z.int().positive().optional().describe('The most points that a side may field.'),
  teaching: z.boolean().optional().describe('A lesson rather than a fair fight.'),
  series: seriesSchema.optional(),
  objectives: z
    .array(
      z.strictObject({
        id: idSchema,
        name: z.string().max(80).optional(),
        at: placeSchema,
        radius: z.number().nonnegative().max(1000).optional().describe('Inches within which a unit holds it.'),
      }),
    )
    .max(100)
    .optional(),
};

export type SkirmishFile = z.infer<z.ZodObject<typeof skirmishFields>>;

export interface Standing {
  side: string;
  unitsLeft: number;
  objectivesHeld: number;
  pointsLost: number;
}

/** A side with no units loses. When time is up, objectives decide, then points lost, or it is a draw. Null while play goes on. */
export function judge([a, b]: readonly [Standing, Standing], timeIsUp: boolean): Result | null {
  if (a.unitsLeft === 0 && b.unitsLeft === 0) return { winner: null, reason: 'Neither side has a unit left.' };
  if (a.unitsLeft === 0 || b.unitsLeft === 0) {
    const [winner, loser] = a.unitsLeft > 0 ? [a, b] : [b, a];
    return { winner: winner.side, reason: `No unit of ${loser.side} is left.` };
  }
  if (!timeIsUp) return null;
  if (a.objectivesHeld !== b.objectivesHeld) {
    const [winner, loser] = a.objectivesHeld > b.objectivesHeld ? [a, b] : [b, a];
    const tally = `${winner.objectivesHeld} to ${loser.objectivesHeld}`;
    return { winner: winner.side, reason: `More objectives held at the round limit, ${tally}.` };
  }
  if (a.pointsLost === b.pointsLost)
    return { winner: null, reason: 'Level on objectives and points at the round limit.' };
  const [winner, loser] = a.pointsLost < b.pointsLost ? [a, b] : [b, a];
  const tally = `${winner.pointsLost} to ${loser.pointsLost}`;
  return { winner: winner.side, reason: `Fewer points lost at the round limit, ${tally}.` };
}

export interface Initiative {
  winner: string;
  /** Each try, with each side's dice in the order of the sides. */
  throws: number[][][];
}

/** Sound dice never tie so often. A damaged save's, with no face that scores, would tie for ever. */
const MOST_TIES = 1000;

/** Both sides roll until one does better. With entered dice that would tie for ever, the first side wins. */
export function rollInitiative(
  dice: Dice,
  sides: readonly string[],
  count: number | ((side: string) => number),
  worthOf: (face: number) => number,
): Initiative {
  const throws: number[][][] = [];
  for (;;) {
    const lastChance = throws.length >= MOST_TIES || sides.every((side) => dice.sideIsStuck(side));
    const faces = sides.map((side) => {
      const thrown: number[] = [];
      const wanted = typeof count === 'number' ? count : count(side);
      while (thrown.length < wanted) thrown.push(dice.rollForSide(6, side));
      return thrown;
    });
    throws.push(faces);
    const [first = 0, second = 0] = faces.map((thrown) => thrown.reduce((sum, face) => sum + worthOf(face), 0));
    if (first !== second || lastChance) return { winner: must(sides[second > first ? 1 : 0]), throws };
  }
}
