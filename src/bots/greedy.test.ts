import { expect, test } from 'vitest';
import { diceFrom, Playout, Stream } from '../kernel/index.ts';
import { loadGame } from '../platform/load.ts';
import { greedyBot } from './greedy.ts';
import { randomBot } from './random.ts';

/** Each decision of a few games, in which one command in four is played at random. */
function* decisions({ ruleset, scenario }) {
  const random = new Stream('decisions');
  for (let game = 0; game < 4; game++) {
    const playout = Playout.start(ruleset, scenario, diceFrom(random));
    for (let turn = 0, side; (side = ruleset.toAct(playout.state)); turn++) {
      const view = ruleset.view(playout.state, side);
      yield { view, side, draws: () => new Stream(`${game} ${turn}`) };
      playout.play(side, (random.below(4) === 0 ? randomBot : greedyBot)(ruleset, view, side, random));
    }
  }
}

test.each(['dust-deep-gallery', 'dust-pithead', 'dust-seam-1-landing', 'dust-seam-5-vault'])(
  'the shortcut finds just what appraising every candidate does: %s',
  async (name) => {
    const game = await loadGame(name);
    const plain = { ...game.ruleset, shortcut: undefined };
    for (const { view, side, draws } of decisions(game)) {
      expect(greedyBot(game.ruleset, view, side, draws())).toEqual(greedyBot(plain, view, side, draws()));
    }
  },
);

test.each(['arc-crossroads', 'arc-ambush'])(
  'the shortcut is worth as much as any candidate but the sampled moves and shots: %s',
  async (name) => {
    const game = await loadGame(name);
    const { ruleset } = game;
    for (const { view, side, draws } of decisions(game)) {
      const worth = (command) => ruleset.appraise(view, side, command);
      const candidates = ruleset.candidates(view, side, draws());
      const straight = candidates.find(({ type }) => type === 'march');
      const sure = candidates.filter((command) => command === straight || !/move|march|fire/.test(command.type));
      const favourite = greedyBot(ruleset, view, side, draws());
      expect(worth(favourite)).toBeGreaterThanOrEqual(Math.max(...sure.map(worth)) - 1e-9);
    }
  },
);

test.each(['dust-quick-battle', 'arc-crossroads'])(
  'a ruleset with its own appraisal or candidates is obeyed: %s',
  async (name) => {
    const game = await loadGame(name);
    const [{ view, side, draws }] = decisions(game);
    const resign = { type: 'resign' };
    expect(greedyBot({ ...game.ruleset, candidates: () => [resign] }, view, side, draws())).toBe(resign);
    let appraised = 0;
    const last = greedyBot({ ...game.ruleset, appraise: () => appraised++ }, view, side, draws());
    expect(last).toEqual(game.ruleset.candidates(view, side, draws()).at(-1));
    expect(appraised).toBeGreaterThan(1);
  },
);
