import { expect, test, vi } from 'vitest';
import { scribbled, SCRIBBLE_SCALE } from '../support/scribble.ts';
import { AS_PICTURE, campaignOn, onEachDatabase, SCENARIO } from './support/index.ts';

vi.setConfig({ testTimeout: 300_000 });

const TO_B4 = { unit: 'ALPHA', type: 'advance', path: [[18, 42]] };
const upload = async (client, bytes) => (await client.call('POST', 'G/pictures', bytes, AS_PICTURE)).hash;
const viewOf = async (client) => (await client.get('C/view')).view;

onEachDatabase((shared) => {
  test("MC-50: a picture is read by its side's maps alone, last round's too, and changes nothing", async () => {
    const ask = async (file) => {
      const { player, gm, publish } = await campaignOn(shared.server, { file });
      const picture = await upload(player, await scribbled(await viewOf(player), [['ALPHA', 'B4']]));
      await gm.order('TANK', { type: 'advance', path: [[18, 66]] });
      await publish();
      const readings = [];
      for (const client of [player, gm]) readings.push(await client.call('POST', 'C/drawings', { round: 2, picture }));
      expect(await gm.rows()).toEqual({});
      return readings;
    };
    // With nobody in range, no dice come into it.
    const quiet = SCENARIO.replace('at: C2', 'at: L1');
    const readings = await ask(quiet);
    expect(readings).toMatchObject([{ sayings: [{ order: TO_B4 }] }, { sayings: [{ order: TO_B4 }] }]);
    expect(await ask(quiet.replace('at: N6', 'at: N1'))).toEqual(readings);
  });

  test("two taps place a picture, and another side's picture or map is refused", async () => {
    const { player, seat } = await campaignOn(shared.server);
    const picture = await upload(player, await scribbled(await viewOf(player), [['ALPHA', 'B4']], { bare: true }));
    const read = (client, more) => client.send('POST', 'C/drawings', { round: 1, picture, ...more });
    const tap = (tile, inches) => ({ tile, pixel: [inches * SCRIBBLE_SCALE, inches * SCRIBBLE_SCALE] });
    expect((await read(player)).body).toMatchObject({ outcome: 'not-placed', width: 720 });
    const placed = await read(player, { taps: [tap('A1', 6), tap('e5', 54)] });
    expect(placed.body).toMatchObject({ sayings: [{ problem: { readings: [TO_B4] } }] });
    expect((await read(player, { taps: [tap('A1', 6), tap('A1', 6)] })).body.outcome).toBe('not-placed');
    expect((await read(player, { taps: [tap('A1', 6), tap('Z9', 54)] })).body.message).toContain('Z9 is not a tile');

    const enemy = await seat({ role: 'taccom', side: 'raiders' });
    expect((await read(enemy)).body).toEqual((await read(enemy, { picture: '0'.repeat(64) })).body);
    expect((await read(enemy)).status).toBe(404);
    expect((await read(player, { side: 'raiders' })).status).toBe(403);
  });

  test('an export that was read without its pictures is read again with them, once', async () => {
    const { gm, taccom } = await campaignOn(shared.server);
    const text = JSON.stringify({
      messages: [
        {
          id: '1',
          author: { name: 'ash' },
          content: 'Callsign: ALPHA\nMovement: see picture',
          attachments: [{ url: 'media/a.png' }],
        },
      ],
    });
    const bare = await gm.call('POST', 'C/posts', { round: 1, text });
    expect(bare).toMatchObject({ rows: [{ problem: { rule: 'MC-50' } }], unreadPictures: ['media/a.png'] });

    const bytes = await scribbled(await viewOf(taccom), [['ALPHA', 'B4']]);
    const pictures = { 'media/a.png': await upload(gm, bytes) };
    const read = await gm.call('POST', 'C/posts', { round: 1, text, pictures });
    expect(read.rows).toMatchObject([{ order: TO_B4, pictures: Object.values(pictures) }]);
    expect(read.unreadPictures).toBeUndefined();
    expect(await taccom.get(`G/pictures/${pictures['media/a.png']}`)).toEqual(bytes);
    for (const again of [{ pictures }, {}])
      expect((await gm.call('POST', 'C/posts', { round: 1, text, ...again })).rows).toEqual([]);
  });
});
