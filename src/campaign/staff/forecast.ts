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

/** What each living unit lost in one run, in the order of the units. */
export type Losses = number[];

const livingIn = (campaign: Campaign) => unitsOf(campaign).filter(({ health }) => health > 0);

/**
 * Resolves a round once. It is handed no seed: a run's dice are the same public ones in every campaign, so it can tell nothing
 * of the real rolls, and the same orders always give the same forecast.
 */
export function forecastRun(campaign: Campaign, command: ResolveCommand, run: number): Losses {
  // Nothing changes these in place, and what the rules work out from them is kept for as long as they are the same.
  const { board, data, ...changing } = campaign;
  const state = { ...copy(changing), board, data };
  new Playout(metaCampaign, state, diceFrom(new Stream(`forecast ${run}`))).play(REFEREE, copy(command));
  return livingIn(campaign).map(({ id, health }) => Math.max(0, health - (lookUp(state.units, id)?.health ?? health)));
}

/** Resolves a round many times. */
export function forecastRound(campaign: Campaign, command: ResolveCommand, runs: number): Forecast {
  return forecastOf(
    campaign,
    Array.from({ length: runs }, (_, run) => forecastRun(campaign, command, run)),
  );
}

/** What some runs of a round come to. */
export function forecastOf(campaign: Campaign, runs: readonly Losses[]): Forecast {
  const living = livingIn(campaign);
  const places = new Map(living.map((unit, index) => [unit, index]));
  const tally = (units: Unit[], count: (lost: number, unit: Unit) => number) =>
    spreadOf(
      runs.map((losses) => units.reduce((sum, unit) => sum + count(must(losses[must(places.get(unit))]), unit), 0)),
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
  return { round: campaign.round, runs: runs.length, units, totals };
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const tail = Math.floor(values.length / 10);
  return { mean: mean(values), low: must(sorted[tail]), high: must(sorted.at(-1 - tail)) };
}
