import {
  copy,
  diceFrom,
  lookUp,
  must,
  Playout,
  Stream,
  type GameTypes,
  type Result,
  type Skirmish,
} from '../kernel/index.ts';
import { botNamed } from './registry.ts';

/** Far more than any real game takes: one that gets this far is going round in circles. */
const MOST_COMMANDS = 2_000_000;

export interface Match<T extends GameTypes = GameTypes> {
  ruleset: Skirmish<T>;
  scenario: T['scenario'];
  /** Where every game starts, if not at the scenario's opening. */
  position?: T['state'];
  seed: string;
  /** Each side's bot, by name. A side that is left out plays at random. */
  bots: Readonly<Record<string, string>>;
}

/** One game between bots. It has a result, or else the error that stopped it. */
export interface BotGame {
  number: number;
  result: Result | null;
  error: string | null;
  /** How many commands of each type were played. */
  commands: Record<string, number>;
}

export interface Tally {
  games: number;
  wins: Record<string, number>;
  draws: number;
  errors: number;
  /** Commands played, in all. */
  actions: number;
  commands: Record<string, number>;
}

const zeros = (keys: readonly string[]) => Object.fromEntries(keys.map((key) => [key, 0]));

/** Plays one game, which follows from the match and its own number alone: any worker, in any order, gets the same. */
export function playGame<T extends GameTypes>(match: Match<T>, number: number): BotGame {
  const commands = zeros(match.ruleset.commandTypes);
  try {
    return { number, result: playOut(match, `${match.seed} game ${number}`, commands), error: null, commands };
  } catch (error) {
    return { number, result: null, error: error instanceof Error ? error.message : String(error), commands };
  }
}

function playOut<T extends GameTypes>(match: Match<T>, seed: string, commands: Record<string, number>): Result {
  const { ruleset, scenario, position, bots } = match;
  const dice = diceFrom(new Stream(`${seed} dice`));
  const playout = position ? new Playout(ruleset, copy(position), dice) : Playout.start(ruleset, scenario, dice);
  const { state } = playout;
  const players = new Map(
    state.sides.map(({ id }) => [
      id,
      { bot: botNamed(lookUp(bots, id) ?? 'random'), random: new Stream(`${seed} side ${id}`) },
    ]),
  );
  for (let played = 0; played < MOST_COMMANDS; played++) {
    if (state.result) return state.result;
    const side = must(ruleset.toAct(state), 'a side to act');
    const { bot, random } = must(players.get(side));
    const command = bot(ruleset, ruleset.view(state, side), side, random);
    commands[command.type] = (commands[command.type] ?? 0) + 1;
    playout.play(side, command);
  }
  throw new Error(`The game had not ended after ${MOST_COMMANDS} commands.`);
}

function emptyTally<T extends GameTypes>({ ruleset, scenario }: Match<T>): Tally {
  const wins = zeros(ruleset.setup(scenario).sides.map(({ id }) => id));
  return { games: 0, wins, draws: 0, errors: 0, actions: 0, commands: zeros(ruleset.commandTypes) };
}

function addGame(tally: Tally, { result, commands }: BotGame): void {
  tally.games++;
  if (!result) tally.errors++;
  else if (result.winner === null) tally.draws++;
  else tally.wins[result.winner] = (tally.wins[result.winner] ?? 0) + 1;
  for (const [type, count] of Object.entries(commands)) {
    tally.commands[type] = (tally.commands[type] ?? 0) + count;
    tally.actions += count;
  }
}

/** Plays games 1 to `games`, and hands each to `onGame` as it ends. */
export function simulate<T extends GameTypes>(match: Match<T>, games: number, onGame?: (game: BotGame) => void): Tally {
  const tally = emptyTally(match);
  for (let number = 1; number <= games; number++) {
    const game = playGame(match, number);
    addGame(tally, game);
    onGame?.(game);
  }
  return tally;
}
