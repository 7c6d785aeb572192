import { expect, test } from 'vitest';
import { campaignOn, ownServer } from './support/index.ts';

test('a reply is compressed in a coding that the caller takes, and is the same in each', async () => {
  const { player } = await campaignOn(await ownServer({ engine: 'SQLite' }));
  const taking = (codings) => player.send('GET', 'C/view', undefined, { 'accept-encoding': codings });
  const replies = await Promise.all(['identity', 'gzip, deflate', 'gzip, br', 'br;q=0, gzip'].map(taking));
  expect(replies.map(({ headers }) => headers.get('content-encoding'))).toEqual([null, 'gzip', 'br', 'gzip']);
  const [plain, zipped] = replies.map(({ headers }) => Number(headers.get('content-length')));
  expect(zipped).toBeLessThan(plain / 2);
  for (const { body, headers } of replies)
    expect([body, headers.get('vary')]).toEqual([replies[0].body, 'accept-encoding']);
});

test('a reply is not sent again until it changes, and its tag opens nothing', async () => {
  const { gm, player, publish } = await campaignOn(await ownServer({ engine: 'SQLite' }));
  const { headers } = await player.send('GET', 'C/view');
  expect(headers.get('cache-control')).toBe('private, no-cache');
  const again = () =>
    fetch(`${player.server.url}/api/campaigns/${player.game}/view`, {
      headers: { authorization: `Bearer ${player.token}`, 'if-none-match': `"other", ${headers.get('etag')}` },
    });
  const unchanged = await again();
  expect([unchanged.status, await unchanged.text()]).toEqual([304, '']);
  await publish();
  expect((await (await again()).json()).view.round).toBe(2);
  await gm.call('DELETE', `G/seats/${player.seat.id}`);
  expect((await again()).status).toBe(401);
});

test('what holds a seed or a seat is never kept in a cache', async () => {
  const { gm } = await campaignOn(await ownServer({ engine: 'SQLite' }));
  for (const path of ['C/export', 'C', 'G/seats', '/api/session'])
    expect((await gm.send('GET', path)).headers.get('cache-control'), path).toBe('no-store');
});
