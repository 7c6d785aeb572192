import { foughtIn, nextName, placeIn, resultsOf, storyOf } from '../../formats/series.ts';
import { Game, must } from '../../kernel/index.ts';
import { seriesOf } from '../../kernel/series.ts';
import type { SeriesStanding } from '../api/series.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { everyViewer, type Actor } from '../seats/actor.ts';
import type { Seated } from '../seats/seats.ts';
import { announce } from '../storage/changes.ts';
import { findGame, tableSettings, updateGame } from '../storage/games.ts';
import { saveOf } from '../storage/stored-game.ts';
import { withoutStandIn } from './absence.ts';
import { carryNotices } from './notices.ts';
import { changeTable, readTable } from './open.ts';
import { insertTable, linkTo } from './seating.ts';

export async function seriesStanding(context: Context, id: string): Promise<SeriesStanding | null> {
  const { game, settings } = await readTable(context, id);
  const series = seriesOf(game.scenario);
  if (!series) return null;
  const fought = foughtIn(game);
  return {
    ...placeIn(series, game.scenario.title),
    results: fought ? resultsOf(fought) : (series.results ?? []),
    story: fought ? storyOf(fought) : '',
    goesOn: fought !== null && nextName(fought) !== undefined,
    begun: settings.sequel !== undefined,
  };
}

/** The first player to ask sets the next battle's table, and each is seated there on the same side as before. */
export async function goOn(context: Context, actor: Actor): Promise<Seated> {
  const { row, game } = await readTable(context, actor.game);
  if (!seriesOf(game.scenario)) throw new Declined('conflict', 'This battle is not part of a campaign.');
  if (!row.ended) throw new Declined('conflict', 'Finish this battle first, or resign.');
  // A finished game never changes, so its sequel can be made before the lock is taken.
  const prepared = await context.workers.run('prepareSequel', must(foughtIn(game)));
  if (!prepared) throw new Declined('conflict', "That was the campaign's last battle.");

  return changeTable(context, actor.game, async (writer, { settings, ruleset }) => {
    let next = (await findGame(writer, settings.sequel ?? ''))?.id;
    if (next === undefined) {
      const players = settings.sides.map(withoutStandIn);
      const sides = prepared.sides.map(({ id, name }) => ({
        id,
        name,
        bot: must(players.find((side) => side.id === id)).bot,
      }));
      const table = {
        game: Game.resume(ruleset, saveOf(prepared.stored)),
        settings: {
          ...settings,
          sides,
          briefing: prepared.briefing,
          forfeit: undefined,
          rematch: undefined,
          sequel: undefined,
        },
        pictures: [],
        oneScreen: actor.side === null,
      };
      next = await insertTable(writer, table, context.now());
      await updateGame(writer, row.id, { settings: tableSettings.write({ ...settings, sequel: next }) });
      await announce(writer, row.id, everyViewer(game.state), { type: 'status' });
    }
    const seated = await linkTo(writer, next, { role: 'player', side: actor.side }, context.now());
    await carryNotices(writer, actor, seated.seat);
    return seated;
  });
}
