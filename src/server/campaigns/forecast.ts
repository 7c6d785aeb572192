import { REFEREE } from '../../kernel/index.ts';
import type { BodyOf } from '../api/index.ts';
import type { ForecastNews } from '../api/staff.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { readProspect } from './drafts.ts';
import { expectRound, readCampaign } from './open.ts';

/** The time that a forecast is given for each run asked for, if it names no budget, and the least that it is given. */
const SECONDS = { aRun: 0.1, least: 10 };

/**
 * Forecasts the open round, telling each sharper result until it has its runs or its time is spent. It works only while it is
 * listened to. Its thread is given the position and the round's command, and never the campaign's seed.
 */
export async function* forecastNews(
  context: Context,
  game: string,
  {
    round,
    runs = 100,
    seconds = Math.max(SECONDS.least, runs * SECONDS.aRun),
  }: BodyOf<'POST /api/campaigns/:game/forecast'>,
): AsyncGenerator<ForecastNews> {
  const campaign = await readCampaign(context, game);
  const { row, state, opened } = campaign;
  expectRound(row, round);
  const { id, command, stances } = await readProspect(context.database.reader, campaign);
  const refusal = opened.game.check(REFEREE, command);
  if (refusal) throw new Declined('refused', refusal.reason, { rule: refusal.rule });

  const asked = { id, position: JSON.stringify(state), command: JSON.stringify(command), stances, most: runs };
  for (let had = 0, left = seconds * 1000, done = false; !done;) {
    const { forecast, milliseconds } = await context.forecaster.run('sharpen', { ...asked, had });
    had = forecast.runs;
    left -= milliseconds;
    done = had === runs || left <= 0;
    yield { forecast, wanted: runs, done };
  }
}
