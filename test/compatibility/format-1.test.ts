import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { isSkirmish, REFEREE, resumeGame, Stream, verify } from '../../src/index.ts';
import { randomOrders } from '../../src/rulesets/meta-campaign/testing/random.ts';
import { emptyDatabase, ENGINES, runOn } from '../server/support/database.ts';
import { Client, ownServer } from '../server/support/index.ts';
import { workspace } from '../support/cli.ts';

// These files are what users have stored. Never make them again: a later format adds a folder of its own.
const fixture = (name) => gunzipSync(readFileSync(new URL(`../fixtures/format-1/${name}.gz`, import.meta.url)));
const data = (name) => JSON.parse(String(fixture(`${name}.json`)));
const expected = JSON.parse(readFileSync(new URL('../fixtures/format-1/expected.json', import.meta.url), 'utf8'));

test.each(['meta-campaign', 'dust-tactics', 'arc-of-fire', 'halo-tactics'])(
  'a saved game of %s opens whole, and plays on',
  (id) => {
    const game = resumeGame(data(id));
    const { ruleset } = game;
    expect({ round: game.state.round, units: ruleset.units(game.state) }).toMatchObject(expected[id]);
    for (const { id: side } of game.state.sides) expect(game.replay(side).seen.length).toBeGreaterThan(0);

    const random = new Stream(id);
    while (!game.state.result && game.state.round < expected[id].round + 2) {
      const side = isSkirmish(ruleset) ? ruleset.toAct(game.state) : REFEREE;
      const command = isSkirmish(ruleset)
        ? random.pick(ruleset.candidates(game.view(side), side, random))
        : { type: 'resolve', orders: randomOrders(game.state, random) };
      expect(game.play(side, command).ok).toBe(true);
    }
    expect(verify(ruleset, game.save()).faults).toEqual([]);
  },
);

test('a saved game of Halo Tactics keeps the shields and characters that it began with, and replays whole', () => {
  const game = resumeGame(data('halo-tactics'));
  const { rules, types } = game.state.setting;
  expect([rules.shieldsHold, rules.sharedAttack, types.elite.health]).toEqual([undefined, undefined, 5]);
  expect(verify(game.ruleset, game.save())).toMatchObject({ ok: true, olderRules: [] });
});

test('a game of Arc of Fire keeps the rules that it began with: no jokers, no moving targets, and wounded that act twice', () => {
  const game = resumeGame(data('arc-of-fire'));
  const { ruleset } = game;
  const random = new Stream('old rules');
  while (!game.state.result) {
    const side = ruleset.toAct(game.state);
    game.play(side, random.pick(ruleset.candidates(game.view(side), side, random)));
  }
  expect(JSON.stringify(game.save())).not.toMatch(/"[RB]J"|moving target|firstCard/);
  expect(verify(ruleset, game.save())).toMatchObject({ ok: true, opening: true, notReplayed: [] });
});

test("a save in which the GM's edits were public verifies by replay, and later edits are secret", () => {
  const game = resumeGame(data('gm-edits'));
  game.play(REFEREE, { type: 'place-structure', structure: { kind: 'trench', at: 'M6', side: 'red' } });
  expect(Object.keys(game.view('blue').structures).sort()).toEqual(['trench-M3', 'trench-M5', 'wire-M4']);
  expect(verify(game.ruleset, game.save())).toMatchObject({ ok: true, commands: 6, olderRules: [] });
});

test('a file from a newer version says so', () => {
  const { run } = workspace({ 'future.json': JSON.stringify({ ...data('halo-tactics'), sandtable: 99 }) });
  expect(run(['show', 'future.json'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('saved by a newer Sandtable'),
  });
});

async function playOn(database) {
  const server = await ownServer({ database });
  const { campaign, table } = expected.database;
  const [gm, player] = [campaign.gm, campaign.player].map((token) => new Client(server, token, campaign.id));
  expect((await player.rows())[campaign.unit].order).toEqual(campaign.order);
  expect(await player.get('C/rounds/1/files/report.md')).toContain(campaign.unit);
  const { result } = await gm.call('POST', 'C/draft', { round: 2 });
  await gm.call('POST', 'C/publish', { round: 2, draft: result.id });
  expect((await player.get('C')).round).toBe(3);

  const seated = new Client(server, table.token, table.id);
  const { revision } = await seated.get(`/api/tables/${table.id}`);
  await seated.call('POST', `/api/tables/${table.id}/commands`, { revision, line: table.next });
}

test("a server's database opens with its links, orders and history, and plays on", async () => {
  await playOn(workspace({ 'sandtable.db': fixture('database.db') }).path('sandtable.db'));
});

test('the events that it holds for an open round are given ids, by which they can be changed', async () => {
  const { id, gm: token } = expected.database.campaign;
  const database = workspace({ 'sandtable.db': fixture('database.db') }).path('sandtable.db');
  const interludes = ['Rain.', 'Fog.'].map((text) => ({ stage: 'end', text }));
  const data = JSON.stringify({ overrules: {}, interludes, judged: {} });
  await runOn(database, 'insert into amendments (game, round, data) values (?, 2, ?)', id, data);

  const gm = new Client(await ownServer({ database }), token, id);
  const draft = await gm.get('C/draft');
  expect(draft.interludes).toEqual(interludes);
  const [rain, fog] = draft.interludeIds;
  const change = { round: 2, interludesById: { [rain]: null }, revisions: await gm.get('C/revisions') };
  expect(await gm.call('PATCH', 'C/draft', change)).toMatchObject({ interludes: [interludes[1]], interludeIds: [fog] });
});

test.each(ENGINES)('as a backup it restores to %s, and plays on', async (engine) => {
  const { address, drop } = await emptyDatabase(engine);
  onTestFinished(drop);
  workspace({ 'backup.db': fixture('database.db') }).json(['restore', 'backup.db', '--database', address]);
  await playOn(address);
});
