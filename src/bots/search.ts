import { must, type GameTypes, type Skirmish, type Stream } from '../kernel/index.ts';
import { mean } from '../kernel/lists.ts';
import { BUDGETS, type Bot } from './bot.ts';
import { Lookahead } from './lookahead.ts';

/** `candidates` gives a sample, so it is asked this many times. */
const DRAWS = 8;
/** In points: a command that appraises this far below the best is not worth a playout. */
const HOPELESS = 50;
/** How many standard errors of a lead over the favourite are put down to luck. */
const DOUBT = 0.7;
/** A gain in score too small to spend playouts on. */
const TRIFLE = 0.01;

interface Rival<Command> {
  command: Command;
  /** How much better than the favourite it did, in each future so far. */
  leads: number[];
}

/**
 * Tries the few commands that appraise best in the same imagined futures, and drops the weaker ones as the budget goes.
 * The best at a glance is the favourite, and is played unless a rival leads it by more than luck would explain.
 */
export const searchBot: Bot = (ruleset, view, side, random, budget = BUDGETS.simulation) => {
  const [best, ...others] = shortlist(ruleset, view, side, random, widthFor(budget));
  const favourite = must(best, 'a candidate');
  const lookahead = new Lookahead(ruleset, view, side, random.below(2 ** 30), budget);
  let rivals = others.map((command): Rival<typeof command> => ({ command, leads: [] }));

  for (let future = 0; rivals.length > 0 && compare(lookahead, favourite, rivals, future); future++) {
    // Futures come in mirrored pairs.
    if (future % 2 === 0) continue;
    const kept = Math.ceil(others.length * (lookahead.left / budget) ** 2);
    rivals = ranked(rivals, 1, TRIFLE).slice(0, kept);
    if (rivals.length === 1 && future > 2 && ranked(rivals, -3, 0).length === 1) break;
  }
  return ranked(rivals, -DOUBT, 0)[0]?.command ?? favourite;
};

const widthFor = (budget: number) => Math.max(2, Math.round(Math.sqrt(budget) / 4));

/** The different commands that appraise best, in order. No one type may crowd out the rest. */
function shortlist<T extends GameTypes>(
  ruleset: Skirmish<T>,
  view: T['view'],
  side: string,
  random: Stream,
  width: number,
): T['command'][] {
  const found = new Map<string, T['command']>();
  for (let draw = 0; draw < DRAWS; draw++) {
    for (const command of ruleset.candidates(view, side, random)) found.set(JSON.stringify(command), command);
  }
  const standing = new Map<string, number>();
  const appraised = [...found.values()]
    .map((command) => ({ command, worth: ruleset.appraise(view, side, command, standing) }))
    .sort((a, b) => b.worth - a.worth);
  const least = (appraised[0]?.worth ?? 0) - HOPELESS;
  const chosen: T['command'][] = [];
  for (const { command, worth } of appraised) {
    if (chosen.length === width || worth < least) break;
    if (chosen.filter(({ type }) => type === command.type).length < width / 2) chosen.push(command);
  }
  return chosen;
}

/** Plays the favourite and each rival in one future, and says whether the budget lasted. */
function compare<T extends GameTypes>(
  lookahead: Lookahead<T>,
  favourite: T['command'],
  rivals: readonly Rival<T['command']>[],
  future: number,
): boolean {
  const par = lookahead.outcome(favourite, future);
  if (par === null) return false;
  for (const { command, leads } of rivals) {
    const outcome = lookahead.outcome(command, future);
    if (outcome === null) return false;
    leads.push(outcome - par);
  }
  return true;
}

/** The rivals whose mean lead, moved by so many standard errors, is over `least`, with the greatest first. */
function ranked<Command>(rivals: readonly Rival<Command>[], errors: number, least: number): Rival<Command>[] {
  const bound = ({ leads }: Rival<Command>) => {
    if (leads.length < 2) return 0;
    const lead = mean(leads);
    return lead + errors * Math.sqrt(mean(leads.map((each) => (each - lead) ** 2)) / (leads.length - 1));
  };
  return rivals.filter((rival) => bound(rival) > least).sort((a, b) => bound(b) - bound(a));
}
