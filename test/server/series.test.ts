import { expect, test } from 'vitest';
import { form, ownServer } from './support/index.ts';
import { DUEL, seatedAt, tableOn } from './support/table.ts';

const LINKED = `${DUEL}
series:
  title: Two Duels
  of: 2
  next: again
  outcomes:
    - { winner: axis, story: ABLE limps home., change: { ABLE: { health: 2 } } }
    - { winner: allies, remove: [ANTON] }
  battles:
    again:
      title: The Second Duel
      map: { columns: 12, rows: 3 }
      sides: [{ id: axis }, { id: allies }]
      first: axis
      units:
        - { id: ABLE, side: allies, type: allied-riflemen, at: A2 }
        - { id: ANTON, side: axis, type: axis-grenadiers, at: L2 }
`;

async function goOn(server, client) {
  const { id, link } = await client.call('POST', `${client.path}/next`);
  return seatedAt(server, link.token, id);
}
const standing = async (client) => (await client.get(`${client.path}/series`)).series;

test('both players go on to one next battle, on their own sides, as the result has shaped it', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const { player, rival, spectator } = await tableOn(server, LINKED);
  expect(await standing(spectator)).toEqual({
    title: 'Two Duels',
    battle: 1,
    of: 2,
    results: [],
    story: '',
    goesOn: false,
    begun: false,
  });
  expect(JSON.stringify(await spectator.look())).not.toContain('Second Duel');
  await expect(goOn(server, player)).rejects.toThrow('Finish this battle first');

  await player.play('resign');
  const [allies, axis] = await Promise.all([goOn(server, player), goOn(server, rival)]);
  expect(allies.path).toBe(axis.path);
  expect(await standing(player)).toMatchObject({ story: 'ABLE limps home.', goesOn: true, begun: true });
  expect(await allies.look()).toMatchObject({
    title: 'The Second Duel',
    side: 'allies',
    briefing: 'ABLE limps home.',
    view: { units: [{ id: 'ABLE', health: 2 }, { id: 'ANTON' }] },
  });

  await axis.play('resign');
  expect(await standing(axis)).toMatchObject({
    battle: 2,
    goesOn: false,
    results: [{ winner: 'axis' }, { winner: 'allies' }],
  });
  await expect(goOn(server, axis)).rejects.toThrow('last battle');
});

test('a bot keeps its side, and takes the first turn of the next battle', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const { player } = await tableOn(server, LINKED, 'opponent=normal');
  await player.play('resign');
  const next = await goOn(server, player);
  expect((await next.look()).sides).toMatchObject([
    { id: 'axis', bot: 'normal' },
    { id: 'allies', bot: null },
  ]);
  await expect.poll(async () => (await next.look()).toAct).toBe('allies');
});

test('a battle on its own has no series, and a broken link is refused before play', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const { player } = await tableOn(server);
  expect(await standing(player)).toBeNull();
  await expect(goOn(server, player)).rejects.toThrow('not part of a campaign');
  const file = LINKED.replace('next: again', 'next: agin');
  await expect(server.host.call('POST', '/api/tables/import?opponent=link', form({ file }))).rejects.toThrow(
    'Did you mean',
  );
});
