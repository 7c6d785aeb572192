import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { run } from '../src/cli/program.ts';
import { DataFile } from '../src/formats/document.ts';
import { openGame } from '../src/formats/game-file.ts';
import { labelOf, onMap, pointNamed } from '../src/geometry/index.ts';
import { InputError, isRefusal, isSkirmish, LIMITS, REFEREE, Stream } from '../src/kernel/index.ts';
import { bundledPath } from '../src/platform/bundled.ts';
import { parseDice, writeDice } from '../src/rulesets/meta-campaign/data/dice-notation.ts';
import { randomOrders } from '../src/rulesets/meta-campaign/testing/random.ts';
import { workspace } from './support/cli.ts';
import { damageData, damageText, faultsFrom } from './support/damage.ts';

const SKIRMISHES = ['dust-pithead', 'arc-ambush', 'halo-reactor-deck'];
const textOf = (name) => readFileSync(bundledPath(name), 'utf8');
const start = (data) => openGame(data, { seed: 'damage' });

/** A user's mistake is the right answer to damage. Anything else that is thrown is a fault. */
const orMistake = (work) => (input, random) => {
  try {
    work(input, random);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
};

/** Plays some commands that the game itself offers, and shows each position. */
function playOn(game, random, commands) {
  const { ruleset } = game;
  for (let played = 0; played < commands && !game.state.result; played++) {
    const seat = isSkirmish(ruleset) ? ruleset.toAct(game.state) : REFEREE;
    const view = game.view(seat);
    for (const show of ['units', 'scene', 'prompt']) ruleset[show](view, seat);
    const command = isSkirmish(ruleset)
      ? random.pick(ruleset.candidates(view, seat, random))
      : { type: 'resolve', orders: randomOrders(game.state, random) };
    expect(game.play(seat, command).refusal).toBeUndefined();
  }
  return game;
}

/** Runs a command in this process, and throws if it owns up to a fault of ours. */
async function command(...args) {
  let complaints = '';
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((complaints += text)));
  const status = await run(args).finally(() => vi.restoreAllMocks());
  process.exitCode = undefined;
  if (/Something went wrong|\n +at /.test(complaints)) throw new Error(`${args[0]}: ${complaints}`);
  return { status: status ?? 0, complaints };
}

describe.each(['first-command', ...SKIRMISHES])('%s', (name) => {
  const data = parse(textOf(name));

  test('a scenario with damaged text is refused, or opens', async () => {
    const open = orMistake((text) => new DataFile(name, text).read(start));
    expect(await faultsFrom(name, 60, (random) => damageText(textOf(name), random), open)).toEqual([]);
  });

  test('a scenario with a damaged value is refused, or plays', async () => {
    // The rule data is spelled out, so that it is damaged too.
    const { scenario, state, ruleset } = start(data);
    const tables = Object.entries(state.data ?? scenario.data ?? {});
    const whole = { ...Object.fromEntries(tables.filter(([key]) => key in ruleset.fileSchema.shape)), ...data };
    start(whole);
    const play = orMistake((damaged, random) => playOn(start(damaged), random, 3));
    expect(await faultsFrom(name, 120, (random) => damageData(whole, random), play)).toEqual([]);
  });

  test('a damaged save is refused by each command, or goes through', async () => {
    const isSkirmishGame = SKIRMISHES.includes(name);
    const game = playOn(start(data), new Stream(name), isSkirmishGame ? 6 : 1);
    const { path } = workspace({ 'script.txt': '' });
    if (isSkirmishGame) {
      const view = game.view(game.ruleset.toAct(game.state));
      const [next] = game.ruleset.candidates(view, game.ruleset.toAct(game.state), new Stream(name));
      writeFileSync(path('script.txt'), game.ruleset.write(next, view));
    }
    const goOn = isSkirmishGame ? ['play', '--script', path('script.txt')] : ['resolve'];
    const tryAll = async (save) => {
      writeFileSync(path('save.json'), JSON.stringify(save));
      const statuses = [];
      for (const args of [['show', '--seat', game.state.sides[0].id], ['verify'], goOn]) {
        statuses.push((await command(...args, path('save.json'))).status);
      }
      return statuses;
    };
    expect(await tryAll(game.save())).toEqual([0, 0, 0]);
    expect(await faultsFrom(name, 60, (random) => damageData(game.save(), random), tryAll)).toEqual([]);
  });
});

test.each(SKIRMISHES)('a damaged line or command of %s is refused, or plays', async (name) => {
  const game = start(parse(textOf(name)));
  const { ruleset } = game;
  const attempt = (given) => game.fork().play(ruleset.commander(game.view(), given), given);
  const offered = (random) => {
    playOn(game, random, random.below(10) === 0 && game.state.round < 3 ? 1 : 0);
    const side = ruleset.toAct(game.state);
    return random.pick(ruleset.candidates(game.view(side), side, random));
  };
  const typed = (line) => {
    const read = ruleset.parse(line, game.view());
    if (!isRefusal(read)) attempt(read);
  };
  const sent = (data) => {
    const read = ruleset.commandSchema.safeParse(data);
    if (read.success) attempt(read.data);
  };
  const line = (random) => damageText(ruleset.write(offered(random), game.view()), random);
  expect(await faultsFrom(name, 300, line, typed)).toEqual([]);
  expect(await faultsFrom(name, 200, (random) => damageData(offered(random), random), sent)).toEqual([]);
});

test("a damaged GM's file is refused, or played", async () => {
  const [own, other] = Object.values(start(parse(textOf('first-command'))).state.units);
  const edits = [
    { type: 'add-unit', unit: { id: 'NEW', side: own.side, type: 'infantry', at: 'B2', health: 2, upgrades: [] } },
    { type: 'move-unit', unit: own.id, to: [20, 20] },
    { type: 'edit-unit', unit: other.id, changes: { health: 1, standing: { type: 'advance', path: [[6, 6]] } } },
    { type: 'place-structure', structure: { id: 'T', kind: 'trench', at: 'C2', hits: 1 } },
    {
      type: 'add-effect',
      effect: { label: 'Mud', stat: 'speed', change: -1, area: ['A1:C3', { circle: [9, 9], radius: 20 }] },
    },
    { type: 'set-bombardment', tile: 'C3', by: own.side, loss: 1 },
    {
      type: 'change-rules',
      changes: { rules: { sight: 3, inchesPerSpeed: 12 }, types: { infantry: { damage: '2d6', speed: 2 } } },
    },
  ];
  const file = {
    edits,
    overrules: { [own.id]: { order: 'advance C3', target: other.id, roll: 3, outcome: { health: 1, at: 'A1' } } },
    interludes: [
      { stage: 'after-movement', text: 'Rain.', audience: [own.side], edits: [{ type: 'remove-unit', unit: 'NEW' }] },
    ],
  };
  const { path } = workspace({ 'game.json': JSON.stringify(parse(textOf('first-command'))) });
  const resolve = (data) => {
    writeFileSync(path('gm.json'), JSON.stringify(data));
    return command('resolve', path('game.json'), '--gm', path('gm.json'), '--seed', 'damage');
  };
  expect(await resolve(file)).toEqual({ status: 0, complaints: '' });
  expect(await faultsFrom('gm', 120, (random) => damageData(file, random), resolve)).toEqual([]);
});

test.each(['letters', 'numbers', 'compass'])(
  'a damaged label in %s names nothing, or a point of the map',
  async (labels) => {
    const grid = { shape: 'hex', columns: 40, rows: 30, size: 12, labels };
    const label = (random) =>
      damageText(labelOf(grid, random.below(1200)) + random.pick(['', ' NE', ' north edge']), random);
    const read = (text) => expect(onMap(grid, pointNamed(grid, text) ?? [0, 0])).toBe(true);
    expect(await faultsFrom(labels, 1000, label, read)).toEqual([]);
  },
);

test('damaged dice are no dice, or dice within the limits', async () => {
  const read = (text) => {
    const dice = parseDice(text);
    if (!dice) return;
    expect(parseDice(writeDice(dice))).toEqual(dice);
    expect(dice.count * dice.faces).toBeLessThanOrEqual(LIMITS.dice * LIMITS.dieFaces);
  };
  const dice = (random) => damageText(random.pick(['d6', '3d8', '100d100']), random);
  expect(await faultsFrom('dice', 1000, dice, read)).toEqual([]);
});
