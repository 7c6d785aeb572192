import { expect, test } from 'vitest';
import { openGame } from '../../formats/game-file.ts';
import { EnteredDice } from '../../kernel/index.ts';
import { latestLines } from './latest.ts';

function newsAfter(lines) {
  const units = [
    { id: 'A', side: 'blue', type: 'marine', at: 'A1' },
    { id: 'B', side: 'blue', type: 'marine', at: 'A3' },
    { id: 'X', side: 'red', type: 'grunt', at: 'F1' },
    { id: 'Y', side: 'red', type: 'grunt', at: 'F3' },
    { id: 'Z', side: 'red', type: 'grunt', at: 'F5' },
  ];
  const sides = [{ id: 'blue' }, { id: 'red' }];
  const map = { columns: 8, rows: 5 };
  const game = openGame({ ruleset: 'halo-tactics', map, sides, first: 'blue', units }, { seed: 'latest' });
  const { ruleset } = game;
  const start = game.bookmark();
  const entered = new EnteredDice({ rolls: { A: [6], B: [6] } });
  for (const line of lines) {
    const side = ruleset.toAct(game.state);
    expect(game.play(side, ruleset.parse(line, game.view(side)), entered)).not.toHaveProperty('reason');
  }
  const { before, seen } = game.replay('blue', start);
  const record = { before, rounds: [{ round: 1, seen }] };
  return latestLines(ruleset, record, { round: 1, events: 0 }).map(({ text }) => text);
}

test('attacks and losses are never crowded out by what follows them', () => {
  const news = newsAfter(['A attack X', 'B attack Y', 'Z move G5']);
  expect(news.filter((text) => text.includes('fires and hits'))).toHaveLength(2);
  expect(news.join(' ')).toMatch(/X takes .* Y takes /);
  expect(news.join(' ')).not.toContain('A phase begins');
});

test('when nobody is hurt, moves come before bookkeeping', () => {
  const news = newsAfter(['A move B1', 'B move B3', 'X move G1', 'Y move G3']);
  expect(news.map((text) => text.slice(0, 7))).toEqual(['A moves', 'B moves', 'X moves', 'Y moves']);
});
