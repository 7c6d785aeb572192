import { expect, test, vi } from 'vitest';
import { measurePicture } from '../../src/formats/picture.ts';
import { cutShort, speckled, wideMap } from '../../src/platform/testing/pictures.ts';
import { AS_PICTURE, campaignOn, form, ownServer, PICTURE, SCENARIO } from './support/index.ts';

const groundOf = async (client) => `G/pictures/${(await client.get('C/view')).view.board.picture.hash}`;

test('a damaged picture is refused on the way in', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const picture = cutShort(await speckled().png().toBuffer());
  const refused = { error: 'invalid', message: expect.stringContaining('damaged or cut short') };
  expect(await server.host.fails('POST', '/api/campaigns/import', form({ file: SCENARIO, picture }))).toEqual(refused);
  expect(await (await campaignOn(server)).player.fails('POST', 'G/pictures', picture, AS_PICTURE)).toEqual(refused);
});

test('a large map is cut once for its pages and its reports, and not at all for report.md', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const { player, publish } = await campaignOn(server, { file: SCENARIO, picture: await wideMap() });
  await publish();
  await player.get('C/rounds/1/files/report.md');
  expect(server.context.backdrops.size).toBe(0);

  const ground = await groundOf(player);
  expect(await player.get(`${ground}/panes`)).toEqual({ size: { width: 2100, height: 900 } });
  expect(measurePicture(await player.get(`${ground}/panes/3-0-0`))).toMatchObject({ width: 263, height: 113 });
  expect((await player.fails('GET', `${ground}/panes/0-5-0`)).error).toBe('not-found');

  const [cut] = server.context.backdrops.values();
  const tasks = vi.spyOn(server.context.workers, 'run');
  await player.get('C/rounds/1/files/result.png');
  await player.get('C/rounds/1/dispatches/planning.png');
  expect(tasks.mock.calls.map(([, { pictures }]) => Object.values(pictures)[0].id)).toEqual([cut.id, cut.id]);
});

test('a small map has no panes, and nobody has those of a picture that is not theirs to see', async () => {
  const { gm, player } = await campaignOn(await ownServer({ engine: 'SQLite' }), { file: SCENARIO, picture: PICTURE });
  expect(await player.get(`${await groundOf(player)}/panes`)).toEqual({ size: null });
  const { hash } = await gm.call('POST', 'G/pictures', await wideMap(), AS_PICTURE);
  for (const path of [`G/pictures/${hash}/panes`, `G/pictures/${hash}/panes/0-0-0`]) {
    await gm.get(path);
    expect((await player.fails('GET', path)).error).toBe('not-found');
  }
});
