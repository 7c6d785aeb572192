import { compareIds, copy, diceFrom, lookUp, must, Playout, REFEREE, Stream } from '../../kernel/index.ts';
import { mean } from '../../kernel/lists.ts';
import {
  metaCampaign,
  unitsOf,
  type Campaign,
  type ResolveCommand,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';

/** A mean, and the range that holds at least eight runs in ten. */
export interface Spread {
  mean: number;
  low: number;
  high: number;
}

/** Losses are FS or Hits, less what Aid and Repair give back in the same round. */
export interface Forecast {
  round: number;
  runs: number;
  /** The units that lost anything in any run, the likeliest to be destroyed first. `destroyed` is a chance from 0 to 1. */
  units: { unit: string; destroyed: number; loss: number }[];
  /** Each side, with a null battlegroup, and then its battlegroups. */
  totals: { side: string; battlegroup: string | null; units: number; destroyed: Spread; loss: Spread }[];
}

/**
 * Resolves a round many times. It is handed no seed: its dice are the same public ones in every campaign, so it can tell nothing
 * of the real rolls, and the same orders always give the same forecast.
 */
export function forecastRound(campaign: Campaign, command: ResolveCommand, runs: number): Forecast {
  const living = unitsOf(campaign).filter(({ health }) => health > 0);
  // Nothing changes these in place, and what the rules work out from them is kept for as long as they are the same.
  const { board, data, ...changing } = campaign;
  const losses = new Map(living.map((unit) => [unit, [] as number[]]));
  for (let run = 0; run < runs; run++) {
    const state = { ...copy(changing), board, data };
    new Playout(metaCampaign, state, diceFrom(new Stream(`forecast ${run}`))).play(REFEREE, copy(command));
    for (const [{ id, health }, lost] of losses) {
      lost.push(Math.max(0, health - (lookUp(state.units, id)?.health ?? health)));
    }
  }

  const tally = (units: Unit[], count: (lost: number, unit: Unit) => number) =>
    spreadOf(
      Array.from({ length: runs }, (_, run) =>
        units.reduce((sum, unit) => sum + count(must(losses.get(unit)?.[run]), unit), 0),
      ),
    );
  const toll = (units: Unit[]) => ({
    destroyed: tally(units, (lost, { health }) => Number(lost === health)),
    loss: tally(units, (lost) => lost),
  });
  const units = living
    .map((unit) => ({ unit: unit.id, ...toll([unit]) }))
    .map(({ unit, destroyed, loss }) => ({ unit, destroyed: destroyed.mean, loss: loss.mean }))
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.destroyed - a.destroyed || b.loss - a.loss);
  const totals = campaign.sides.flatMap(({ id: side }) => {
    const own = living.filter((unit) => unit.side === side);
    const battlegroups = [...new Set(own.flatMap(({ battlegroup }) => battlegroup ?? []))].sort(compareIds);
    return (own.length > 0 ? [null, ...battlegroups] : []).map((battlegroup) => {
      const members = own.filter((unit) => battlegroup === null || unit.battlegroup === battlegroup);
      return { side, battlegroup, units: members.length, ...toll(members) };
    });
  });
  return { round: campaign.round, runs, units, totals };
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const tail = Math.floor(values.length / 10);
  return { mean: mean(values), low: must(sorted[tail]), high: must(sorted.at(-1 - tail)) };
}
