import { mkdir } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { readScenario } from '../../src/formats/game-file.ts';
import { isSkirmish } from '../../src/kernel/index.ts';
import { bundledNames } from '../../src/platform/bundled.ts';
import { readGameFile, saveGame } from '../../src/platform/load.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { Trial } from './trial.ts';

/** One game of each scenario is quick. CONTRACT_GAMES=50 hunts for rarer faults. */
const GAMES = Number(process.env.CONTRACT_GAMES ?? 1);

const files = await Promise.all((await bundledNames()).map(async (name) => ({ name, file: await readGameFile(name) })));

for (const ruleset of rulesets) {
  describe(ruleset.id, () => {
    const own = files.filter(({ file }) => file.data.ruleset === ruleset.id);
    const loadDriver = async () => (await import(`./drivers/${ruleset.id}.ts`)).driver;
    const trials = [];

    for (const { name, file } of own) {
      test(`${name} keeps the contract`, async () => {
        const { scenario } = file.read(readScenario);
        for (let number = 1; number <= GAMES; number++) {
          const trial = new Trial(ruleset, scenario, await loadDriver(), `${name} ${number}`);
          trials.push(trial);
          await runOrSave(trial, `test-failures/${name}-${number}.json`);
        }
      });
    }

    test('its scenarios put refusals, and any secrets, to the test', async () => {
      const { twin, wrong } = await loadDriver();
      expect(trials.length).toBeGreaterThan(0);
      if (wrong || isSkirmish(ruleset)) expect(trials.some(({ refusals }) => refusals > 0)).toBe(true);
      if (twin) return expect(trials.some(({ twins }) => twins > 0)).toBe(true);
      for (const { game } of trials) {
        for (const { id } of game.state.sides) expect(game.view(id), 'no twin, so no secrets').toEqual(game.view());
      }
    });
  });
}

async function runOrSave(trial, path) {
  try {
    trial.run();
  } catch (error) {
    await mkdir('test-failures', { recursive: true });
    await saveGame(trial.game, path);
    const doing = trial.move ? `While playing ${JSON.stringify(trial.move).slice(0, 500)}. ` : '';
    error.message += `\n${doing}Open the game with: sandtable show ${path}`;
    throw error;
  }
}
