import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { botNamed, BOTS, BUDGETS, describeInterval, intervalOf, percent } from '../../bots/index.ts';
import type { Match, Tally } from '../../bots/index.ts';
import { openGame } from '../../formats/game-file.ts';
import { counted, InputError, isSave, isSkirmish, matchWord, unknownWord } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { refuseToOverwrite, writeWhole } from '../../platform/files.ts';
import { embedPicture, randomSeed, readGameFile } from '../../platform/load.ts';
import { simulateInParallel } from '../../platform/simulation.ts';
import { JSON_FLAG, SEED_FLAG } from '../game-options.ts';
import { EXIT, print, progress, table, type JsonOption } from '../output.ts';
import { progressBar } from '../progress-bar.ts';

const MOST_GAMES = 10_000_000;
const MOST_WORKERS = 256;

interface SimulateOptions extends JsonOption {
  games: number;
  /** Without a side, the bot plays both. */
  bot?: { side: string | undefined; name: string }[];
  budget: number;
  swap?: boolean;
  workers?: number;
  report?: string;
  seed?: string;
}

export function simulateCommand(command: Command): void {
  const bots = Object.keys(BOTS).join(', ');
  command
    .argument('<game>')
    .option('--games <n>', 'how many games to play', upTo(MOST_GAMES), 100)
    .option('--bot <side=name>', `who plays a side, or without "side=" both: ${bots} (repeatable)`, addBot)
    .option('--budget <n>', 'commands that search may simulate for a decision', upTo(BUDGETS.most), BUDGETS.simulation)
    .option('--swap', 'the bots change sides in every second game')
    .option('--workers <n>', 'how many threads play (default: one for each core)', upTo(MOST_WORKERS))
    .option('--report <file>', 'also write a page of charts, in HTML')
    .option(...JSON_FLAG)
    .option(...SEED_FLAG)
    .action(run);
}

const upTo = (most: number) => (text: string) => {
  const value = /^\d+$/.test(text) ? Number(text) : 0;
  if (value < 1 || value > most) throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  return value;
};

function addBot(text: string, bots: SimulateOptions['bot'] = []): SimulateOptions['bot'] {
  const parts = text.split('=').map((part) => part.trim());
  const [name, side] = parts.toReversed();
  if (!name || side === '' || parts.length > 2) throw new InvalidArgumentError('Write it like allies=greedy.');
  return [...bots, { side, name }];
}

function botsFor(sides: readonly string[], chosen: SimulateOptions['bot'] = []): Match['bots'] {
  const bots = new Map<string, string>();
  let others = 'random';
  for (const { side: typed, name } of chosen) {
    botNamed(name);
    const side = typed === undefined ? undefined : matchWord(typed, sides);
    if (typed === undefined) others = name.toLowerCase();
    else if (side === undefined) throw new InputError(`--bot: ${unknownWord('side', typed, sides)}`);
    else bots.set(side, name.toLowerCase());
  }
  return Object.fromEntries(sides.map((side) => [side, bots.get(side) ?? others]));
}

async function run(source: string, options: SimulateOptions): Promise<void> {
  const { games, budget, report, swap = false, workers = availableParallelism(), seed = randomSeed() } = options;
  const file = await readGameFile(source);
  const pictures = isSave(file.data) ? {} : await embedPicture(file);
  const game = file.read((data) => openGame(data, { seed, pictures }));
  const { ruleset, scenario, state } = game;
  if (!isSkirmish(ruleset)) {
    throw new InputError(`Bots play skirmishes, and this is a game of ${ruleset.title}. "resolve" plays its rounds.`);
  }
  const sides = state.sides.map(({ id }) => id);
  const match: Match = { ruleset, scenario, seed, bots: botsFor(sides, options.bot), budget, swap };
  if (isSave(file.data)) match.position = state;
  if (report !== undefined) {
    await refuseToOverwrite(report, [file.name]);
    match.detailed = true;
  }

  const bar = progressBar(games, 'games');
  const started = performance.now();
  const tally = await simulateInParallel(match, games, workers, bar.show).finally(bar.clear);
  const seconds = Math.round(performance.now() - started) / 1000;

  for (const failure of tally.failures) progress(`Game ${failure.game} of seed ${seed} failed: ${failure.error}`);
  const intervals = { wins: intervalsOf(tally.wins, games), botWins: intervalsOf(tally.botWins, games) };
  print(options, { ...tally, intervals, seed, seconds }, () => describe(match, tally, seconds));
  if (tally.errors > 0) process.exitCode = EXIT.refused;
  if (report === undefined) return;
  // The charts and the canvas are slow to load, and most runs draw nothing.
  const { balancePage } = await import('../../platform/balance/page.ts');
  await writeWhole(report, await balancePage(match, tally, game.pictures));
  progress(`Wrote ${report}`);
}

function intervalsOf(wins: Tally['wins'], games: number) {
  return Object.fromEntries(Object.entries(wins).map(([who, won]) => [who, intervalOf(won, games)]));
}

function describe({ ruleset, scenario, bots, swap, seed }: Match, tally: Tally, seconds: number): string {
  const { games, wins, botWins, draws, errors, actions, commands } = tally;
  const row = (name: string, count: number) => [
    name,
    String(count),
    percent(count / games),
    describeInterval(count, games),
  ];
  const byBot = swap && Object.keys(botWins).length > 1 ? Object.entries(botWins) : [];
  const named = (side: string) =>
    sideName(ruleset.terms(scenario), side) + (byBot.length > 0 ? '' : ` (${bots[side] ?? 'random'})`);
  const played = Object.entries(commands).map(([type, count]) => [
    type,
    String(count),
    percent(count / (actions || 1)),
  ]);
  return [
    `${scenario.title}: ${counted(games, 'game')} and ${counted(actions, 'command')} in ${seconds.toFixed(1)} s\nSeed: ${seed}`,
    table([
      ['RESULT', 'GAMES', 'SHARE', '95% INTERVAL'],
      ...byBot.map(([bot, count]) => row(`${bot} wins`, count)),
      ...Object.entries(wins).map(([side, count]) => row(`${named(side)} wins`, count)),
      row('draws', draws),
      ...(errors > 0 ? [row('errors', errors)] : []),
    ]),
    table([['COMMAND', 'PLAYED', 'SHARE'], ...played]),
  ].join('\n\n');
}
