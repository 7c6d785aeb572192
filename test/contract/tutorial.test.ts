import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { marked } from 'marked';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { simulate } from '../../src/bots/index.ts';
import { EnteredDice, Game, narrateReplay, REFEREE } from '../../src/kernel/index.ts';
import { Trial } from './trial.ts';

const blocksOf = (language) =>
  marked
    .lexer(readFileSync('docs/adding-a-ruleset.md', 'utf8'))
    .filter((token) => token.type === 'code' && token.lang === language)
    .map(({ text }) => text);

// It must lie inside the project to find its packages, and git ignores this folder.
mkdirSync('report', { recursive: true });
const folder = mkdtempSync(resolve('report/snowballs-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'index.ts'), blocksOf('ts').join('\n\n').replaceAll("from '../../", "from '../../src/"));
const { snowballs } = await import(join(folder, 'index.ts'));
const scenario = snowballs.readScenario(parse(blocksOf('yaml')[0]));

test('the game that docs/adding-a-ruleset.md builds is played to its end by notation', () => {
  const entered = new EnteredDice({ rolls: { red: [6], blue: [1], ANN: [4], CAL: [3] } });
  const game = Game.start(snowballs, scenario, { seed: 'yard', entered });
  const play = (line) => {
    const command = snowballs.parse(line, game.state);
    return game.play(snowballs.commander(game.state, command), command, entered).refusal?.rule;
  };
  const lines = [
    'first red',
    'ann throws at cal',
    'ann walks to c2',
    'cal attack ann',
    'ann attack cal',
    'pass-all',
    'ann attack cal',
    'resign',
  ];
  expect(lines.map(play).filter(Boolean)).toEqual(['SB-3']);
  expect(narrateReplay(snowballs, game.replay(REFEREE)).map(({ text }) => text)).toEqual([
    'ANN walks to C2.',
    'CAL misses ANN.',
    'ANN hits CAL.',
    'ANN hits CAL.',
    'Victory for red. blue resigned.',
  ]);
});

test('it keeps the contract', () => {
  for (const seed of ['one', 'two', 'three']) new Trial(snowballs, scenario, { sight: () => [] }, seed).run();
});

test('the bots play it, and greedy beats random', () => {
  const match = { ruleset: snowballs, scenario, seed: 'yard', bots: { red: 'greedy', blue: 'random' }, swap: true };
  const { errors, botWins } = simulate(match, 20);
  expect(errors).toBe(0);
  expect(botWins.greedy).toBeGreaterThan(15);
});
