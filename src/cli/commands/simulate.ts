import { InvalidArgumentError, type Command } from 'commander';
import { botNamed, BOTS, simulate, type Match, type Tally } from '../../bots/index.ts';
import { openGame } from '../../formats/game-file.ts';
import { counted, InputError, isSave, isSkirmish, matchWord, unknownWord } from '../../kernel/index.ts';
import { randomSeed, readGameFile } from '../../platform/load.ts';
import { JSON_FLAG, SEED_FLAG } from '../game-options.ts';
import { EXIT, print, progress, table, type JsonOption } from '../output.ts';

const MOST_GAMES = 10_000_000;
const ERRORS_SHOWN = 5;

interface SimulateOptions extends JsonOption {
  games: number;
  bot?: [side: string, name: string][];
  seed?: string;
}

export function simulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('play a skirmish many times between bots, from its opening or from a saved position')
    .argument('<game>')
    .option('--games <n>', 'how many games to play', parseGames, 100)
    .option('--bot <side=name>', `who plays a side: ${Object.keys(BOTS).join(', ')} (repeatable)`, addBot)
    .option(...JSON_FLAG)
    .option(...SEED_FLAG)
    .action(run);
}

function parseGames(text: string): number {
  const games = /^\d+$/.test(text) ? Number(text) : 0;
  if (games < 1 || games > MOST_GAMES) throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_GAMES}.`);
  return games;
}

function addBot(text: string, bots: SimulateOptions['bot'] = []): SimulateOptions['bot'] {
  const [side = '', name = '', ...rest] = text.split('=').map((part) => part.trim());
  if (!side || !name || rest.length > 0) throw new InvalidArgumentError('Write it like allies=random.');
  return [...bots, [side, name]];
}

async function readMatch(source: string, { bot = [], seed = randomSeed() }: SimulateOptions): Promise<Match> {
  const file = await readGameFile(source);
  const { ruleset, scenario, state } = file.read((data) => openGame(data, { seed }));
  if (!isSkirmish(ruleset)) {
    throw new InputError(`Bots play skirmishes, and this is a game of ${ruleset.title}. "resolve" plays its rounds.`);
  }
  const sides = state.sides.map(({ id }) => id);
  const bots = Object.fromEntries(sides.map((side) => [side, 'random']));
  for (const [typed, name] of bot) {
    const side = matchWord(typed, sides);
    if (side === undefined) throw new InputError(`--bot: ${unknownWord('side', typed, sides)}`);
    botNamed(name);
    bots[side] = name.toLowerCase();
  }
  return { ruleset, scenario, seed, bots, ...(isSave(file.data) && { position: state }) };
}

async function run(source: string, options: SimulateOptions): Promise<void> {
  const match = await readMatch(source, options);
  const started = performance.now();
  let errors = 0;
  const tally = simulate(match, options.games, ({ number, error }) => {
    if (error !== null && ++errors <= ERRORS_SHOWN) progress(`Game ${number} of seed ${match.seed} failed: ${error}`);
  });
  const seconds = Math.round(performance.now() - started) / 1000;
  print(options, { ...tally, seconds }, () => describe(match, tally, seconds));
  if (tally.errors > 0) process.exitCode = EXIT.refused;
}

function describe({ scenario, bots }: Match, tally: Tally, seconds: number): string {
  const { games, wins, draws, errors, actions, commands } = tally;
  const row = (name: string, count: number, of: number) => [
    name,
    String(count),
    `${((100 * count) / (of || 1)).toFixed(1)}%`,
  ];
  return [
    `${scenario.title}: ${counted(games, 'game')} and ${counted(actions, 'command')} in ${seconds.toFixed(1)} s`,
    table([
      ['RESULT', 'GAMES', ''],
      ...Object.entries(wins).map(([side, count]) => row(`${side} (${bots[side] ?? 'random'}) wins`, count, games)),
      row('draws', draws, games),
      row('errors', errors, games),
    ]),
    table([['COMMAND', 'PLAYED', ''], ...Object.entries(commands).map(([type, count]) => row(type, count, actions))]),
  ].join('\n\n');
}
