import { LRUCache } from 'lru-cache';
import { forecastOf, forecastRun, type Forecast, type Losses } from '../campaign/staff/forecast.ts';
import { withStaffOrders, type Stances } from '../campaign/staff/index.ts';
import { workerFor } from '../platform/pool.ts';
import type { Campaign, ResolveCommand } from '../rulesets/meta-campaign/index.ts';

// The thread that makes forecasts. It keeps the runs that it has made, so a forecast that was stopped goes on from there.

export interface Forecasting {
  /** Stands for the position, the command and the stances together. */
  id: string;
  position: string;
  command: string;
  stances: Stances;
  /** How many runs the caller has had, and the most that it wants. */
  had: number;
  most: number;
}

/** How long a step lasts, which is how soon a forecast that is abandoned stops. */
const STEP_MILLISECONDS = 300;

const begun = new LRUCache<string, { state: Campaign; command: ResolveCommand; runs: Losses[] }>({ max: 4 });

function begin({ id, position, command, stances }: Forecasting) {
  const state = JSON.parse(position) as Campaign;
  const round = { state, command: withStaffOrders(state, JSON.parse(command) as ResolveCommand, stances), runs: [] };
  begun.set(id, round);
  return round;
}

/** The forecast after at least one more run, and how long the runs took. */
function sharpen(asked: Forecasting): { forecast: Forecast; milliseconds: number } {
  const { state, command, runs } = begun.get(asked.id) ?? begin(asked);
  const start = performance.now();
  const spent = () => performance.now() - start;
  while (runs.length < asked.most && (runs.length <= asked.had || spent() < STEP_MILLISECONDS))
    runs.push(forecastRun(state, command, runs.length));
  return { forecast: forecastOf(state, runs.slice(0, asked.most)), milliseconds: spent() };
}

const tasks = { sharpen };
export type ForecastTasks = typeof tasks;

export default workerFor(tasks);
