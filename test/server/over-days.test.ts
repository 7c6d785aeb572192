import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openGame } from '../../src/formats/game-file.ts';
import { LIMITS, readSave, verify } from '../../src/kernel/index.ts';
import { eventually, form, onEachDatabase, ownServer, stoppedClock } from './support/index.ts';
import { DUEL, HIDDEN, seatedAt, tableOn } from './support/table.ts';

const HOURLY = 'opponent=link&clockSeconds=3600';
const at = (time) => `2030-01-01T${time}:00.000Z`;

const HALO = `
ruleset: halo-tactics
map: { columns: 12, rows: 3 }
sides: [{ id: blue }, { id: red }]
first: blue
units: [{ id: ABLE, side: blue, type: marine, at: A2 }, { id: WOLF, side: red, type: marine, at: L2 }]
`;

onEachDatabase((shared) => {
  /** A server whose time stands at noon until it is set. */
  async function timed() {
    const clock = stoppedClock();
    return { server: await ownServer({ engine: shared.engine, clock }), setTime: (time) => clock.set(at(time)) };
  }

  test('the clock starts again at each turn and open move, and a secret move leaves it alone', async () => {
    const { server, setTime } = await timed();
    const { player, rival } = await tableOn(server, DUEL, HOURLY);
    expect((await rival.look()).clock).toEqual({ seconds: 3600, until: at('13:00') });
    setTime('12:10');
    expect((await player.play('ABLE move B2')).clock.until).toBe(at('13:10'));
    setTime('12:20');
    expect(await player.play('ABLE done')).toMatchObject({ toAct: 'axis', clock: { until: at('13:20') } });

    const hidden = await tableOn(server, HIDDEN, HOURLY);
    const before = await hidden.rival.look();
    setTime('12:30');
    await hidden.player.play('ABLE move 4,3');
    await hidden.rival.play('WOLF overwatch never');
    expect((await hidden.rival.look()).clock).toEqual(before.clock);
  });

  test('only a game by link has a clock, of three days unless another is chosen', async () => {
    const clockOf = async (query) => (await (await tableOn(shared.server, DUEL, query)).player.look()).clock;
    expect((await clockOf('opponent=link')).seconds).toBe(3 * 24 * 3600);
    for (const query of ['link&clockSeconds=0', 'screen', 'easy'])
      expect(await clockOf(`opponent=${query}`)).toBeNull();
    const route = '/api/tables/import?opponent=easy&clockSeconds=60';
    expect((await shared.server.host.fails('POST', route, form({ file: DUEL }))).message).toContain('by link');
    const { rival } = await tableOn(shared.server, DUEL, 'opponent=link&clockSeconds=0');
    expect((await rival.fails('POST', `${rival.path}/claim`)).message).toContain('no clock');
  });

  test('in each game, only an opponent who is out of time can be claimed from, and the save verifies', async () => {
    const { server, setTime } = await timed();
    for (const file of [DUEL, HALO, HIDDEN]) {
      setTime('12:00');
      const { player, rival } = await tableOn(server, file, HOURLY);
      const [absent, waiting] = (await player.look()).sides.map(({ id }) => id);
      const claim = `${player.path}/claim`;
      setTime('12:59');
      expect((await rival.fails('POST', claim)).message).toContain('has not run out of time');
      setTime('13:00');
      expect(await player.fails('POST', claim)).toMatchObject({ error: 'conflict' });
      const won = await rival.call('POST', claim);
      expect(won).toMatchObject({ forfeit: absent, clock: { until: null }, view: { result: { winner: waiting } } });
      const save = await player.get(`${player.path}/export`);
      expect(verify(openGame(save, { seed: '' }).ruleset, readSave(save)).faults).toEqual([]);
      const { id, link } = await rival.call('POST', `${rival.path}/rematch`);
      expect(await seatedAt(server, link.token, id).look()).toMatchObject({
        forfeit: null,
        clock: { until: at('14:00') },
      });
    }
  });

  test('a late move that comes before the claim stands', async () => {
    const { server, setTime } = await timed();
    const { player, rival } = await tableOn(server, DUEL, HOURLY);
    setTime('18:00');
    await player.play('ABLE move B2');
    expect(await rival.fails('POST', `${rival.path}/claim`)).toMatchObject({ error: 'conflict' });
  });

  test('a bot stands in for an opponent who is out of time, until they take the side back', async () => {
    const { server, setTime } = await timed();
    const { player, rival } = await tableOn(server, DUEL, HOURLY);
    const [route, wanted] = [`${rival.path}/stand-in`, { side: 'allies', level: 'normal' }];
    expect((await rival.fails('PUT', route, wanted)).message).toContain('has not run out of time');
    setTime('13:00');
    expect((await rival.call('PUT', route, wanted)).sides[0]).toMatchObject({ bot: 'normal', standIn: true });
    await eventually(async () => (await rival.look()).toAct).toBe('axis');
    const { revision } = await player.look();
    expect((await player.fails('POST', `${player.path}/commands`, { revision, line: 'ABLE done' })).message).toContain(
      'Take it back',
    );
    expect(await rival.fails('PUT', route, { ...wanted, level: 'easy' })).toMatchObject({ error: 'conflict' });
    expect((await rival.call('DELETE', route)).sides[0].bot).toBe('normal');
    expect((await player.call('DELETE', route)).sides[0]).toEqual({
      id: 'allies',
      name: expect.any(String),
      bot: null,
    });
    expect(server.warnings).toEqual([]);
  });

  test('a move that the bot chose is dropped if the side was taken back meanwhile, and a rematch is between the people', async () => {
    const { server } = await timed();
    const { player, rival } = await tableOn(server, DUEL, HOURLY);
    const { run } = server.context.workers;
    let answer;
    server.context.workers.run = (...task) => new Promise((resolve) => (answer = () => resolve(run(...task))));
    await player.call('PUT', `${player.path}/stand-in`, { side: 'allies', level: 'easy' });
    await eventually(() => answer).toBeDefined();
    await player.call('DELETE', `${player.path}/stand-in`);
    await rival.call('PUT', `${rival.path}/stand-in`, { side: 'axis', level: 'easy' });
    answer();
    await server.close();

    const second = await ownServer({ database: server.database });
    const back = seatedAt(second, player.token, player.game);
    expect(await back.look()).toMatchObject({ revision: 0, toAct: 'allies', clock: { until: at('13:00') } });
    await back.play('resign');
    const { id, link } = await back.call('POST', `${back.path}/rematch`);
    expect((await seatedAt(second, link.token, id).look()).sides.map(({ bot }) => bot)).toEqual([null, null]);
  });

  test('talk reaches everyone at the table, once, and puts no command out of date', async () => {
    const { player, rival, spectator } = await tableOn(shared.server);
    const talk = `${player.path}/talk`;
    const stream = await spectator.listen();
    const remark = { text: ' Mind the <b>gap</b> ', key: 'first' };
    await Promise.all([rival.call('POST', talk, remark), rival.call('POST', talk, remark)]);
    await player.call('POST', talk, { text: 'Thanks.', key: 'first' });
    await stream.until('talk');
    expect(await spectator.get(talk)).toMatchObject([
      { side: 'axis', text: 'Mind the <b>gap</b>' },
      { side: 'allies', text: 'Thanks.' },
    ]);
    const played = await player.call('POST', `${player.path}/commands`, { revision: 0, line: 'ABLE move B2' });
    expect(played.revision).toBe(1);
    for (const text of [' ', 'a\0b', 'a'.repeat(LIMITS.remarkLength + 1)])
      expect(await rival.fails('POST', talk, { text })).toMatchObject({ error: 'invalid' });
    expect(await rival.fails('POST', talk, { ...remark, text: 'Other words' })).toMatchObject({ error: 'conflict' });
  });

  test('resigning and standing orders need no fresh look at the position, but on one screen', async () => {
    const hidden = await tableOn(shared.server, HIDDEN);
    await hidden.player.play('ABLE done');
    const order = { revision: 0, line: 'ABLE overwatch never' };
    const { view } = await hidden.player.call('POST', `${hidden.player.path}/commands`, order);
    expect(view.units[0].overwatch).toBe('never');
    const { player, rival } = await tableOn(shared.server);
    await player.play('ABLE move B2');
    const stale = { revision: 0, line: 'resign' };
    expect((await rival.call('POST', `${rival.path}/commands`, stale)).view.result.winner).toBe('allies');
    const { player: both } = await tableOn(shared.server, DUEL, 'opponent=screen');
    await both.play('ABLE done');
    expect(await both.fails('POST', `${both.path}/commands`, stale)).toMatchObject({ error: 'out-of-date' });
  });
});

test('Balance plays a saved game on from where it stands', async () => {
  const { url, host } = await ownServer({ engine: 'SQLite' });
  const game = openGame(parse(DUEL), { seed: 'balance' });
  const play = (line) => game.play('allies', game.ruleset.parse(line, game.state));
  const balance = async () => {
    const body = form({ file: JSON.stringify(game.save()) });
    const headers = { authorization: `Bearer ${host.token}` };
    return (await fetch(`${url}/api/balance?games=2`, { method: 'POST', headers, body })).text();
  };
  play('ABLE move B2');
  expect(await balance()).toContain('from round 1 of a saved game');
  play('resign');
  expect(await balance()).toContain('This saved game is over');
});
