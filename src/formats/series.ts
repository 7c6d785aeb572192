import { z } from 'zod';
import { copy, InputError, matchWord, REFEREE, requireWord, validate, type Game } from '../kernel/index.ts';
import { seriesOf, type Outcome, type Series } from '../kernel/series.ts';
import { readScenario } from './game-file.ts';
import type { ScenarioFile } from './scenario-file.ts';

/** A battle of a series, and how it came out. */
export interface Fought {
  ruleset: string;
  sides: readonly string[];
  title: string;
  series: Series;
  winner: string | null;
  /** Its series' outcomes that came true. */
  outcomes: readonly Outcome[];
}

export const fitsResult = ({ winner, drawn }: Outcome, won: string | null): boolean =>
  (winner === undefined || winner === won) && (!drawn || won === null);

/** Null unless the game is a battle of a series, and is over. */
export function foughtIn(game: Game): Fought | null {
  const { ruleset, scenario, state } = game;
  const series = seriesOf(scenario);
  if (!series || !state.result) return null;
  const { winner } = state.result;
  const units = ruleset.units(game.view(REFEREE));
  const lives = (id: string) => units.some((unit) => unit.id === id && unit.health > 0);
  const outcomes = (series.outcomes ?? []).filter(
    (outcome) =>
      fitsResult(outcome, winner) &&
      (outcome.destroyed === undefined || !lives(outcome.destroyed)) &&
      (outcome.survived === undefined || lives(outcome.survived)),
  );
  return {
    ruleset: ruleset.id,
    sides: state.sides.map(({ id }) => id),
    title: scenario.title,
    series,
    winner,
    outcomes,
  };
}

/** A battle's place in its series, with what its file leaves out filled in. */
export function placeIn({ title, battle = 1, of }: Series, battleTitle: string) {
  return { title: title ?? battleTitle, battle, of: of ?? null };
}

/** The name of the battle that follows, or undefined where the series ends. */
export const nextName = ({ series, outcomes }: Fought): string | undefined =>
  outcomes.findLast(({ next }) => next !== undefined)?.next ?? series.next;

export const storyOf = ({ outcomes }: Fought): string => outcomes.flatMap(({ story }) => story ?? []).join(' ');

export const resultsOf = ({ series, title, winner }: Fought) => [...(series.results ?? []), { title, winner }];

const unitSchema = z.looseObject({ id: z.coerce.string() });
type Units = z.infer<typeof unitSchema>[];

const battleSchema = z.looseObject({
  briefing: z.string().optional(),
  map: z.looseObject({ image: z.undefined('A later battle cannot have a picture.').optional() }),
  units: z.array(unitSchema),
});

/** A scenario's data as the battle that follows another, with all that its outcomes change. Throws unless it can be played. */
export function sequelOf(fought: Fought, data: unknown): ScenarioFile {
  const { series, outcomes } = fought;
  const base = validate(battleSchema, data);
  const own = seriesOf(base) ?? {};
  const units = outcomes.reduce((now, outcome) => withChanges(now, outcome, base.units), base.units);
  const isAbsent = (id: string | undefined) =>
    id !== undefined &&
    base.units.some((unit) => matchWord(id, [unit.id])) &&
    !units.some((unit) => matchWord(id, [unit.id]));
  const battles = { ...series.battles, ...own.battles };
  const file = copy({
    ruleset: fought.ruleset,
    ...base,
    briefing: [storyOf(fought), base.briefing].filter(Boolean).join('\n\n') || undefined,
    first: outcomes.findLast(({ first }) => first !== undefined)?.first ?? base.first,
    rounds: outcomes.findLast(({ rounds }) => rounds !== undefined)?.rounds ?? base.rounds,
    units,
    series: {
      ...own,
      title: series.title ?? own.title ?? fought.title,
      battle: (series.battle ?? 1) + 1,
      of: own.of ?? series.of,
      // A unit that misses a battle is neither destroyed in it nor survives it.
      outcomes: own.outcomes?.filter(({ destroyed, survived }) => !isAbsent(destroyed) && !isAbsent(survived)),
      battles: Object.keys(battles).length > 0 ? battles : undefined,
      results: resultsOf(fought),
    },
  });
  const { ruleset, scenario } = readScenario(file);
  if (ruleset.id !== fought.ruleset)
    throw new InputError(`It is a game of ${ruleset.title}, and a series keeps to one game.`);
  const sides = ruleset.setup(scenario).sides.map(({ id }) => id);
  if (!fought.sides.every((side) => sides.includes(side))) {
    throw new InputError(`Its sides must be ${fought.sides.join(' and ')}, so that the players keep their seats.`);
  }
  return file as unknown as ScenarioFile;
}

/** Two outcomes may both remove or change a unit, so a name is held to the battle's own list as well as to what is left of it. */
function withChanges(units: Units, { remove = [], change = {}, add = [] }: Outcome, listed: Units): Units {
  const ids = [...listed, ...units].map(({ id }) => id);
  const spelled = (id: string) => requireWord('unit', id, ids, []);
  const removed = remove.map(spelled);
  const changes = new Map(Object.entries(change).map(([id, fields]) => [spelled(id), fields]));
  const changed = (unit: Units[number]) =>
    Object.fromEntries(Object.entries({ ...unit, ...changes.get(unit.id) }).filter(([, value]) => value !== null));
  const kept = units.filter(({ id }) => !removed.includes(id)).map(changed);
  return validate(z.array(unitSchema), [...kept, ...add], ['units']);
}
