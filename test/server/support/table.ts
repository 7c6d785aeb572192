import { Client, form } from './index.ts';

/** ABLE's card is not stacked, so either side may start. Nobody is in sight of anybody. */
export const HIDDEN = `
ruleset: arc-of-fire
title: Two Woods
map: { columns: 60, rows: 12, grid: none, terrain: { blocked: [{ box: [29, 0, 2, 12] }] } }
sides: [{ id: blue }, { id: red }]
first: blue
rules: { jokers: false }
units:
  - { id: ABLE, side: blue, type: smg-team, at: [3, 6], cards: [AS] }
  - { id: WOLF, side: red, type: smg-team, at: [51.25, 7.75], cards: [AS] }
`;

export const DUEL = `
ruleset: dust-tactics
title: Duel
map: { columns: 12, rows: 3 }
sides: [{ id: allies }, { id: axis }]
first: allies
units:
  - { id: ABLE, side: allies, type: allied-riflemen, at: A2 }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: L2 }
`;

/** A client at a table, which plays on the position that it fetches. */
export function seatedAt(server, token, id) {
  const client = new Client(server, token, id);
  const path = `/api/tables/${id}`;
  const look = (query = '') => client.get(path + query);
  return Object.assign(client, {
    path,
    look,
    play: async (line, query = '') =>
      client.call('POST', `${path}/commands${query}`, { revision: (await look(query)).revision, line }),
  });
}

/** A new table, with a client for each kind of seat. `rival` is there only when the opponent comes by link. */
export async function tableOn(server, file = DUEL, query = 'opponent=link') {
  const { id, link } = await server.host.call('POST', `/api/tables/import?${query}`, form({ file }));
  const host = seatedAt(server, server.host.token, id);
  const invite = async (wanted) => seatedAt(server, (await host.call('POST', `${host.path}/links`, wanted)).token, id);
  const side = query.includes('link') && (await host.look()).sides[1].id;
  return {
    id,
    host,
    player: seatedAt(server, link.token, id),
    rival: side && (await invite({ role: 'player', side })),
    spectator: await invite({ role: 'spectator' }),
  };
}
