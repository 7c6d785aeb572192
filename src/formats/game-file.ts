import { z } from 'zod';
import {
  Game,
  InputError,
  isSave,
  readSave,
  REFEREE,
  unknownWord,
  validate,
  verify,
  type GameOptions,
  type GameTypes,
  type Ruleset,
} from '../kernel/index.ts';
import { seriesOf, spelledOut } from '../kernel/series.ts';
import { rulesetNamed, rulesets } from '../rulesets/index.ts';

export interface CheckedScenario {
  ruleset: Ruleset;
  scenario: GameTypes['scenario'];
}

/** Checks a scenario's data under the ruleset that it names. */
export function readScenario(data: unknown): CheckedScenario {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new InputError(
      'This is neither a scenario nor a saved game. A scenario starts like "ruleset: meta-campaign".',
    );
  }
  if (!('ruleset' in data)) {
    const slip = Object.keys(data).find((key) => /^rul.*t/i.test(key));
    if (slip !== undefined) throw new InputError(unknownWord('field', slip, ['ruleset']), [slip]);
    throw new InputError(`This is missing. Use one of ${rulesets.map(({ id }) => id).join(', ')}.`, ['ruleset']);
  }
  const ruleset = rulesetNamed(validate(z.string(), data.ruleset, ['ruleset']), ['ruleset']);
  const scenario = ruleset.readScenario({ ...data, ruleset: ruleset.id });
  const series = seriesOf(data);
  if (!series) return { ruleset, scenario };
  const start = ruleset.setup(scenario);
  const ids = (things: readonly { id: string }[]) => things.map(({ id }) => id);
  const units = ruleset.units(ruleset.view(start, REFEREE));
  const linked = { ...scenario, series: spelledOut(series, ids(start.sides), ids(units)) };
  return { ruleset, scenario: linked };
}

/** Opens a saved game's data under the ruleset that it names. */
export function resumeGame(data: unknown): Game {
  const save = readSave(data);
  const ruleset = rulesetNamed(save.ruleset, ['ruleset']);
  try {
    const game = Game.resume(ruleset, save);
    // A position that can be listed and drawn has all the parts that play needs.
    ruleset.units(game.state);
    ruleset.scene(game.state);
    return game;
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('This saved game is damaged: its last round cannot be read.');
  }
}

/** Throws unless a saved game's data plays again as it is recorded. */
export function expectIntact(data: unknown): void {
  const save = readSave(data);
  const [fault] = verify(rulesetNamed(save.ruleset, ['ruleset']), save).faults;
  if (!fault) return;
  const where = fault.round === null ? '' : `Round ${fault.round}: `;
  throw new InputError(`This saved game is damaged, or was edited. ${where}${fault.reason}`);
}

/** Starts a scenario's data, or opens a saved game's, which has a seed of its own. */
export function openGame(data: unknown, options: GameOptions): Game {
  if (isSave(data)) return resumeGame(data);
  const { ruleset, scenario } = readScenario(data);
  return Game.start(ruleset, scenario, options);
}
