import { expect, test, vi } from 'vitest';
import { campaignOn, eventually, ownServer } from './support/index.ts';

/** Steps of one run, as a campaign of the real size has, with a count of them. */
async function setUp(afterStep = async () => {}) {
  const server = await ownServer({ engine: 'SQLite' });
  const { id, gm } = await campaignOn(server);
  const { forecaster, workers } = server.context;
  const { run } = forecaster;
  const steps = vi.spyOn(forecaster, 'run').mockImplementation(async (name, asked) => {
    const { forecast } = await run(name, { ...asked, most: asked.had + 1 });
    await afterStep();
    return { forecast, milliseconds: 1000 };
  });
  const ask = (path, body, signal?) =>
    fetch(`${server.url}/api/campaigns/${id}/${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${gm.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ round: 1, ...body }),
      signal,
    });
  return { server, gm, steps, tasks: vi.spyOn(workers, 'run'), ask };
}

const newsIn = async (response) =>
  [...(await response.text()).matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));

test("a forecast sharpens to the one that is given whole, and uses none of the players' workers", async () => {
  const { gm, ask, steps, tasks } = await setUp();
  const response = await ask('forecast/events', { runs: 10 });
  expect(response.headers.get('content-encoding')).toBeNull();
  const news = await newsIn(response);
  expect(news.map(({ forecast }) => forecast.runs)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(news.filter(({ done }) => done)).toEqual([news.at(-1)]);
  steps.mockRestore();
  expect(await gm.call('POST', 'C/forecast', { round: 1, runs: 10 })).toEqual(news.at(-1).forecast);
  expect(tasks).not.toHaveBeenCalled();
});

test('it ends when its time is spent, and says how many runs it made', async () => {
  const { gm, ask } = await setUp();
  expect((await gm.call('POST', 'C/forecast', { round: 1 })).runs).toBe(10);
  expect((await newsIn(await ask('forecast/events', { seconds: 2.5 }))).at(-1)).toMatchObject({
    forecast: { runs: 3 },
    wanted: 100,
    done: true,
  });
});

test.each(['forecast', 'forecast/events'])('%s stops when it is abandoned', async (path) => {
  const leaving = new AbortController();
  let gone;
  const { server, steps, ask } = await setUp(async () => {
    if (steps.mock.calls.length < 2) return;
    leaving.abort();
    await (gone ??= server.host.get('/api/health'));
  });
  await expect(ask(path, { seconds: 100 }, leaving.signal).then((response) => response.text())).rejects.toThrow(
    /abort/,
  );
  await eventually(() => steps.mock.settledResults.every(({ type }) => type === 'fulfilled')).toBe(true);
  // A whole forecast takes turns with any other that is still going.
  await server.host.get('/api/health');
  const before = steps.mock.calls.length;
  await (await ask('forecast', { runs: 10 })).text();
  expect(steps.mock.calls.length - before).toBeLessThanOrEqual(11);
  expect(server.warnings).toEqual([]);
});

test('a forecast that cannot be made fails as any request does', async () => {
  const { gm } = await setUp();
  expect(await gm.fails('POST', 'C/forecast/events', { round: 2 })).toMatchObject({ error: 'wrong-round' });
});
