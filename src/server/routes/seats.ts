import manifest from '../../../package.json' with { type: 'json' };
import { must, unknownWord } from '../../kernel/index.ts';
import { bundledNames, bundledPath, bundledScenarios, type BundledScenario } from '../../platform/bundled.ts';
import { readText } from '../../platform/files.ts';
import type { NewLink } from '../api/index.ts';
import type { SEAT_ROUTES } from '../api/seats.ts';
import { downloadPane, panedSize } from '../backdrops.ts';
import { amendSeat } from '../campaigns/amend-seat.ts';
import { claim, createSeat, listCallsigns, listSeatsWithUnits } from '../campaigns/roster.ts';
import { Declined } from '../failure.ts';
import { done, type Handlers } from '../http/call.ts';
import { streamChanges } from '../http/stream.ts';
import { changesSince } from '../live.ts';
import { downloadPicture, uploadPicture } from '../pictures.ts';
import { deleteGame } from '../season/deleting.ts';
import { findLink, linkUrl, revokeHostLinks, type MadeLink } from '../seats/links.ts';
import { addLink, removeSeat, revokeLink } from '../seats/seats.ts';
import { gamesOf, hostHolding, seatsIn, signOut } from '../seats/sessions.ts';
import { withFormerSeats } from '../seats/succession.ts';
import { readInstallation } from '../storage/properties.ts';

export const addressed = (origin: string, link: MadeLink): NewLink => ({ ...link, url: linkUrl(origin, link.token) });

/** Listing them parses every one, which would hold up other requests at each visit to the home page. */
let scenarios: BundledScenario[] | undefined;
export const listScenarios = async (): Promise<BundledScenario[]> => (scenarios ??= await bundledScenarios());

export const seatHandlers: Handlers<keyof typeof SEAT_ROUTES> = {
  'GET /api/health': async ({ context }) => {
    await readInstallation(context.database.reader);
    return { ok: true, version: manifest.version };
  },
  'GET /api/openapi.json': ({ request }) => ({ ...request.server.swagger() }),
  'GET /api/session': async ({ context, caller }) => ({
    host: hostHolding(caller) !== undefined,
    games: await gamesOf(context.database.reader, await withFormerSeats(context.database.reader, caller)),
  }),
  'POST /api/session': async ({ context: { database }, gate, caller, body, request, reply }) => {
    const found = await findLink(database.reader, body.token.trim());
    if (!found)
      throw new Declined('signed-out', 'This link has been revoked, or was not copied whole. Ask for a new one.');
    await gate.seat(request, reply, caller, found.link);
    const game = found.opens === null ? null : await database.gameRow(found.opens);
    return { seat: found.seat, game: game && { id: game.id, ruleset: game.ruleset } };
  },
  'DELETE /api/session': async ({ context, caller, query }) =>
    done(signOut(context.database.reader, await withFormerSeats(context.database.reader, caller), query.seat)),
  'DELETE /api/host/links': ({ context, caller }) => done(revokeHostLinks(context, must(hostHolding(caller)).link)),
  'GET /api/scenarios': listScenarios,
  'GET /api/scenarios/:scenario': async ({ params: { scenario } }) => {
    const names = await bundledNames();
    if (!names.includes(scenario)) throw new Declined('not-found', unknownWord('scenario', scenario, names));
    return { text: await readText(bundledPath(scenario)) };
  },
  'DELETE /api/games/:game': ({ context, params: { game } }) => done(deleteGame(context, game)),
  'GET /api/games/:game/events': streamChanges,
  'GET /api/games/:game/changes': ({ context, actor, query }) => changesSince(context, actor, query.after),
  'POST /api/games/:game/pictures': async ({ context, actor, request: { body } }) => {
    if (!(body instanceof Uint8Array))
      throw new Declined('invalid', "Send the picture's bytes, with its content type.");
    return { hash: await uploadPicture(context, actor, body) };
  },
  'GET /api/games/:game/pictures/:hash': ({ context, actor, params }) => downloadPicture(context, actor, params.hash),
  'GET /api/games/:game/pictures/:hash/panes': ({ context, actor, params }) => panedSize(context, actor, params.hash),
  'GET /api/games/:game/pictures/:hash/panes/:pane': ({ context, actor, params }) =>
    downloadPane(context, actor, params.hash, params.pane),
  'GET /api/games/:game/seats': ({ context, actor }) => listSeatsWithUnits(context, actor),
  'POST /api/games/:game/seats': async ({ context, gate, actor, body, request }) => {
    const { seat, link } = await createSeat(context, actor, body);
    return { seat, link: addressed(gate.origin(request), link) };
  },
  'PATCH /api/games/:game/seats/:seat': ({ context, actor, params, body }) =>
    amendSeat(context, actor, params.seat, body),
  'DELETE /api/games/:game/seats/:seat': ({ context, actor, params }) => done(removeSeat(context, actor, params.seat)),
  'POST /api/games/:game/seats/:seat/links': async ({ context, gate, actor, params, request }) =>
    addressed(gate.origin(request), await addLink(context, actor, params.seat)),
  'DELETE /api/games/:game/seats/:seat/links/:link': ({ context, actor, params }) =>
    done(revokeLink(context, actor, params.seat, params.link)),
  'GET /api/campaigns/:game/callsigns': ({ context, actor }) => listCallsigns(context, actor),
  'POST /api/campaigns/:game/claims': async ({ context, gate, caller, actor, body, request, reply }) => {
    const held = seatsIn(caller, actor.game).map(({ seat }) => seat);
    const { seat, link } = await claim(context, actor, body, held);
    await gate.seat(request, reply, caller, link.id);
    return { seat, link: addressed(gate.origin(request), link) };
  },
};
