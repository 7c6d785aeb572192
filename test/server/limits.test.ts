import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/kernel/index.ts';
import { workspace } from '../support/cli.ts';
import { EXCESSES, pngHeader } from '../support/excesses.ts';
import { AS_PICTURE, campaignOn, form, HOLD, onEachDatabase, ownServer, SCENARIO } from './support/index.ts';
import { serve } from './support/process.ts';

const AS_JSON = { 'content-type': 'application/json' };
const failure = (error, message) => ({ error, message: expect.stringMatching(message) });

/** The answer to a request that announces a body and never sends it, so it shows that none was waited for. */
async function announce(client, path, type, bytes) {
  const headers = { authorization: `Bearer ${client.token}`, 'content-type': type, 'content-length': bytes };
  const sent = request(client.server.url + path, { method: 'POST', headers }).on('error', () => null);
  sent.flushHeaders();
  const [response] = await once(sent, 'response');
  return json(response).finally(() => sent.destroy());
}

onEachDatabase((shared) => {
  test('each uploaded file that is past a limit is refused, and nothing is stored', async () => {
    const { host } = shared.server;
    const upload = (files) => host.fails('POST', '/api/campaigns/import', form(files));
    for (const [limit, write, message] of EXCESSES) {
      expect(await upload({ file: write() }), limit).toEqual(failure('invalid', message));
    }
    expect(await upload({ file: SCENARIO, picture: pngHeader(10_001, 10_000) })).toEqual(
      failure('invalid', /100 megapixels/),
    );
    const picture = Buffer.concat([pngHeader(1, 1)], LIMITS.pictureBytes + 1);
    expect(await upload({ file: SCENARIO, picture })).toEqual(failure('invalid', /at most 32 MB/));
    expect((await host.get('/api/session')).games).toEqual([]);
  });

  test('a request that is too large is refused before it is read', async () => {
    const { id, gm, host } = await campaignOn(shared.server);
    const tooLarge = (size) => failure('too-large', new RegExp(`takes here, which is ${size}\\.`));
    for (const [path, limit, size] of [
      ['publish', LIMITS.requestBytes, '64 KB'],
      ['deployment', LIMITS.formBytes, '1 MB'],
      ['orders', LIMITS.armyBytes, '16 MB'],
      ['posts', LIMITS.fileBytes, '32 MB'],
    ])
      expect(await announce(gm, `/api/campaigns/${id}/${path}`, 'application/json', limit + 1)).toEqual(tooLarge(size));
    expect(await announce(gm, `/api/games/${id}/pictures`, 'image/png', LIMITS.pictureBytes + 1)).toEqual(
      tooLarge('32 MB'),
    );
    expect(
      await announce(host, '/api/campaigns/import', 'multipart/form-data; boundary=x', 2 * LIMITS.saveBytes),
    ).toEqual(tooLarge('400 MB'));
  });

  test('a request past any other limit is refused, and one at the limit is taken', async () => {
    const { gm, player, taccom } = await campaignOn(shared.server);
    const paste = { round: 1, text: ' '.repeat(LIMITS.playerRequestBytes) };
    expect(await player.fails('POST', 'C/posts', paste)).toEqual(failure('too-large', /at most 256 KB/));
    await taccom.call('POST', 'C/posts', paste);
    const deep = Buffer.from('['.repeat(100_000) + ']'.repeat(100_000));
    expect(await player.fails('POST', 'C/orders', deep, AS_JSON)).toEqual(failure('invalid', /more than 64 deep/));
    const orders = Array(LIMITS.values).fill(0);
    expect(await gm.fails('POST', 'C/orders', { round: 1, orders })).toEqual(failure('invalid', /1000000 values/));
    const huge = pngHeader(10_001, 10_000);
    expect(await player.fails('POST', 'G/pictures', huge, AS_PICTURE)).toEqual(failure('invalid', /100 megapixels/));

    const walk = (waypoints) => player.order('ALPHA', { type: 'advance', path: Array(waypoints).fill([6, 6]) });
    expect((await walk(LIMITS.waypoints + 1)).body).toEqual(failure('invalid', /path: .*at most 64/));
    expect((await walk(LIMITS.waypoints)).status).toBe(200);
    const say = (length) => player.order('ALPHA', { ...HOLD, rp: 'x'.repeat(length) });
    expect((await say(LIMITS.textLength + 1)).body).toEqual(failure('invalid', /rp: .*at most 8000/));
    expect((await say(LIMITS.textLength)).status).toBe(200);
    const commands = [{ type: 'change-rules', changes: { types: { infantry: { damage: '101d6' } } } }];
    expect(await gm.fails('POST', 'C/commands', { round: 1, commands })).toEqual(failure('invalid', /at most 100,/));
    expect(shared.server.warnings).toEqual([]);
  });
});

// Parsed, the body would take 640 MB, so a server that lives has refused it unparsed.
test("with a heap of 512 MB, the server refuses a Tac-Com's 30 MB of `{},` and goes on serving", async () => {
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=512');
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await serve(workspace().folder);
  const { taccom, player } = await campaignOn(server);
  const empties = Buffer.from(`[${'{},'.repeat(10_000_000)}{}]`);
  expect(await taccom.fails('POST', 'C/posts', empties, AS_JSON)).toEqual(failure('invalid', /1000000 values/));
  expect((await player.order('ALPHA', HOLD)).status).toBe(200);
  expect(await server.stop('SIGTERM')).toEqual([0, null]);
});

test('the stated rate is the one in force, and a refusal says how long to wait', async () => {
  const { host } = await ownServer({ engine: 'SQLite' });
  const { headers } = await host.send('GET', '/api/session');
  expect(Number(headers.get('x-ratelimit-limit'))).toBe(LIMITS.requestsPerMinute);

  const strict = await ownServer({ engine: 'SQLite', requestsPerMinute: 1 });
  await strict.host.get('/api/session');
  expect(await strict.host.fails('GET', '/api/session')).toEqual(failure('too-many-requests', /Try again in \d+ \w+/));
});
