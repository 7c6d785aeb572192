import { must, unknownWord } from '../../kernel/index.ts';
import type { ListedSkirmish, RouteName, Seating } from '../api/index.ts';
import type { SERIES_ROUTES } from '../api/series.ts';
import type { TABLE_ROUTES } from '../api/tables.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { Call, Handlers } from '../http/call.ts';
import { sendNews } from '../http/news.ts';
import type { Seated } from '../seats/seats.ts';
import { hostHolding } from '../seats/sessions.ts';
import { balanceNews } from '../tables/balance.ts';
import { playLine, undo } from '../tables/play.ts';
import { exportTable, listTables, tablePosition, tableReplay } from '../tables/position.ts';
import { createTable, invite, rematch } from '../tables/seating.ts';
import { goOn, seriesStanding } from '../tables/series.ts';
import { uploadedSource } from './campaigns.ts';
import { addressed } from './seats.ts';

async function skirmishes({ made, workers }: Context): Promise<ListedSkirmish[]> {
  const make = async () => ({ list: JSON.stringify(await workers.run('listSkirmishes', undefined)) });
  return JSON.parse(String((await made.forceFetch('skirmishes', { context: make })).list)) as ListedSkirmish[];
}

async function skirmishCalled(context: Context, name: string): Promise<string> {
  const names = (await skirmishes(context)).map((known) => known.name);
  if (!names.includes(name)) throw new Declined('not-found', unknownWord('skirmish', name, names));
  return name;
}

/** Signs a browser in at its new table, where a bot may have the first turn. */
async function sitDown(
  { gate, clerk, request, reply, caller }: Pick<Call<RouteName>, 'gate' | 'clerk' | 'request' | 'reply' | 'caller'>,
  { seat, link }: Seated,
): Promise<Seating> {
  const id = must(seat.game);
  await gate.seat(request, reply, caller, link.id);
  clerk.wake(id);
  return { id, seat, link: addressed(gate.origin(request), link) };
}

export const tableHandlers: Handlers<keyof typeof TABLE_ROUTES | keyof typeof SERIES_ROUTES> = {
  'GET /api/skirmishes': ({ context }) => skirmishes(context),
  'GET /api/skirmishes/:scenario/map': async ({ context, params }) => {
    const name = await skirmishCalled(context, params.scenario);
    const make = async () => ({ map: await context.workers.run('drawSkirmish', name) });
    const { map } = await context.made.forceFetch(`skirmish ${name}`, { context: make });
    return { type: 'image/jpeg', contents: must(map) };
  },
  'POST /api/balance': async ({ context, query, request, reply }) =>
    sendNews(reply, balanceNews(context, await uploadedSource(request), query.games)),
  'GET /api/tables': ({ context, caller }) => listTables(context, caller),
  'POST /api/tables': async (call) => {
    const { context, body } = call;
    return sitDown(call, await createTable(context, { bundled: await skirmishCalled(context, body.scenario) }, body));
  },
  'POST /api/tables/import': async (call) =>
    sitDown(call, await createTable(call.context, await uploadedSource(call.request), call.query)),
  'GET /api/tables/:game': ({ context, actor, query }) => tablePosition(context, actor, query.side),
  'POST /api/tables/:game/commands': async ({ context, clerk, actor, query: { side }, body }) => {
    await playLine(context, actor, { side, ...body });
    clerk.wake(actor.game);
    return tablePosition(context, actor, side);
  },
  'POST /api/tables/:game/undo': async ({ context, actor, query: { side }, body }) => {
    await undo(context, actor, { side, ...body });
    return tablePosition(context, actor, side);
  },
  'POST /api/tables/:game/links': async ({ context, gate, caller, actor, body, request }) => {
    const isHost = hostHolding(caller) !== undefined;
    return addressed(gate.origin(request), await invite(context, { ...actor, isHost }, body));
  },
  'POST /api/tables/:game/rematch': async (call) => sitDown(call, await rematch(call.context, call.actor)),
  'GET /api/tables/:game/series': async ({ context, actor }) => ({ series: await seriesStanding(context, actor.game) }),
  'POST /api/tables/:game/next': async (call) => sitDown(call, await goOn(call.context, call.actor)),
  'GET /api/tables/:game/replay': ({ context, actor, query }) => tableReplay(context, actor, query.side),
  'GET /api/tables/:game/export': ({ context, actor }) => exportTable(context, actor.game),
};
