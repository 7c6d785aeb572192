import { must, type GameTypes, type Skirmish, type Stream } from '../kernel/index.ts';
import { BUDGETS, type Bot } from './bot.ts';
import { Lookahead } from './lookahead.ts';

/** `candidates` gives a sample, so it is asked this many times. */
const DRAWS = 8;
/** In points: a command that appraises this far below the best is not worth a playout. */
const HOPELESS = 50;
/** How many standard errors of a lead over the favourite are put down to luck. */
const DOUBT = 0.7;
/** Futures in which every command must come out alike before the choice is taken not to matter. */
const ALIKE = 2;

interface Option<Command> {
  command: Command;
  /** How much better than the favourite it did, in each future so far. */
  leads: number[];
}

/**
 * Tries the few commands that appraise best in the same imagined futures, and drops the weakest rival as the budget goes.
 * The best at a glance is the favourite, and is played unless a rival leads it by more than luck would explain.
 */
export const searchBot: Bot = (ruleset, view, side, random, budget = BUDGETS.simulation) => {
  const [best, ...others] = shortlist(ruleset, view, side, random, widthFor(budget));
  const favourite = must(best, 'a candidate');
  const lookahead = new Lookahead(ruleset, view, side, random.below(2 ** 30), budget);
  let rivals = others.map((command): Option<typeof command> => ({ command, leads: [] }));

  for (let future = 0; rivals.length > 0; future++) {
    if (!compare(lookahead, favourite, rivals, future)) break;
    if (future + 1 >= ALIKE) rivals = rivals.filter(({ leads }) => leads.some((lead) => lead !== 0));
    if (future % 2 === 0) continue;
    const kept = Math.ceil(others.length * (lookahead.left / budget) ** 2);
    rivals = rivals.sort((a, b) => mean(b.leads) - mean(a.leads)).slice(0, kept);
  }
  const [challenger] = rivals.sort((a, b) => sureLead(b) - sureLead(a));
  return challenger && sureLead(challenger) > 0 ? challenger.command : favourite;
};

const widthFor = (budget: number) => Math.max(2, Math.round(Math.sqrt(budget) / 4));

/** The different commands that appraise best, in order. */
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
  const ranked = [...found.values()]
    .map((command) => ({ command, worth: ruleset.appraise(view, side, command) }))
    .sort((a, b) => b.worth - a.worth);
  const least = (ranked[0]?.worth ?? 0) - HOPELESS;
  return ranked.slice(0, width).flatMap(({ command, worth }) => (worth >= least ? [command] : []));
}

/** Plays the favourite and each rival in one future, and says whether the budget lasted. */
function compare<T extends GameTypes>(
  lookahead: Lookahead<T>,
  favourite: T['command'],
  rivals: readonly Option<T['command']>[],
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

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

function sureLead({ leads }: Option<unknown>): number {
  if (leads.length < 2) return 0;
  const lead = mean(leads);
  const variance = mean(leads.map((each) => (each - lead) ** 2)) / (leads.length - 1);
  return lead - DOUBT * Math.sqrt(variance);
}
