import { copy, diceFrom, must, Playout, type GameTypes } from '../kernel/index.ts';
import { perObject } from '../kernel/memo.ts';
import { Chronicle } from './chronicle.ts';
import { seating, type Match } from './match.ts';
import { botNamed } from './registry.ts';
import { count, emptyTally, noteFailure, type Tally } from './tally.ts';
import { Whim } from './whim.ts';

/** Far more than any real game takes: one that gets this far is going round in circles. */
const MOST_COMMANDS = 2_000_000;

/** A scenario as if read from a save. The engine then keeps one copy of each id, which makes them quicker to compare. */
const packed = perObject((scenario: GameTypes['scenario']) => JSON.parse(JSON.stringify(scenario)) as typeof scenario);

/**
 * Plays some games of a match, numbered from `first`. Each follows from the match and its own number alone, so any worker,
 * in any order, gets the same. A game that throws is counted as an error, and the rest go on.
 */
export function simulate<T extends GameTypes>(match: Match<T>, games: number, first = 1): Tally {
  const tally = emptyTally(match);
  for (let game = first; game < first + games; game++) {
    tally.games++;
    try {
      playGame(match, game, tally);
    } catch (error) {
      tally.errors++;
      noteFailure(tally, { game, error: error instanceof Error ? error.message : String(error) });
    }
  }
  return tally;
}

function playGame<T extends GameTypes>(match: Match<T>, number: number, tally: Tally): void {
  const { ruleset, position, budget } = match;
  const scenario = packed(match.scenario);
  const seed = `${match.seed} game ${number}`;
  const dice = diceFrom(new Whim(`${seed} dice`));
  const state = position ? copy(position) : Playout.start(ruleset, scenario, dice).state;
  const { fortunes } = tally;
  const playout = fortunes ? new Chronicle(ruleset, state, dice, fortunes) : new Playout(ruleset, state, dice);
  const names = seating(match, state.sides, number);
  const players = new Map(
    [...names].map(([side, name]) => [side, { bot: botNamed(name), random: new Whim(`${seed} side ${side}`) }]),
  );

  let { round } = state;
  for (let played = 0; !state.result; played++) {
    if (played === MOST_COMMANDS) throw new Error(`The game had not ended after ${MOST_COMMANDS} commands.`);
    const side = must(ruleset.toAct(state), 'a side to act');
    const { bot, random } = must(players.get(side));
    const command = bot(ruleset, ruleset.view(state, side), side, random, budget);
    count(tally.commands, command.type);
    tally.actions++;
    round = state.round;
    playout.play(side, command);
  }

  const { winner } = state.result;
  count(tally.rounds, round);
  if (winner === null) tally.draws++;
  else {
    count(tally.wins, winner);
    count(tally.botWins, must(names.get(winner)));
  }
}
