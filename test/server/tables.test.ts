import { expect, test } from 'vitest';
import { openGame } from '../../src/formats/game-file.ts';
import { eventually, form, onEachDatabase, ownServer, PICTURE, SCENARIO } from './support/index.ts';
import { DUEL, HIDDEN, seatedAt, tableOn } from './support/table.ts';

const WATCHED = `
ruleset: arc-of-fire
map: { columns: 24, rows: 12, grid: none }
sides: [{ id: blue }, { id: red }]
first: blue
rules: { jokers: false }
units:
  - { id: ABLE, side: blue, type: smg-team, at: [3, 6], cards: [AS, KH], spotted: true }
  - { id: WOLF, side: red, type: smg-team, at: [13, 6], cards: [AS, KH], mode: defence, overwatch: ask, spotted: true }
`;

const events = ({ recent }) => recent.rounds.flatMap(({ seen }) => seen);

onEachDatabase((shared) => {
  test('a command sent twice, even at once, has one effect', async () => {
    const { player } = await tableOn(shared.server);
    const send = () => player.send('POST', `${player.path}/commands`, { revision: 0, line: 'ABLE move B2' });
    const answers = [...(await Promise.all([send(), send()])), await send()];
    expect(answers.map(({ body }) => body.error ?? 'played').sort()).toEqual(['out-of-date', 'out-of-date', 'played']);
    expect((await player.look()).view.actionsLeft).toBe(1);
  });

  test('a refusal cites its rule, and nobody plays or looks as the other side', async () => {
    const { player, rival, spectator } = await tableOn(shared.server);
    const refusal = (client, line, query = '') =>
      client.fails('POST', `${client.path}/commands${query}`, { revision: 0, line });
    expect(await refusal(player, 'ABLE move K2')).toMatchObject({ error: 'refused', rule: 'DT-5' });
    expect(await refusal(rival, 'ABLE move B2')).toMatchObject({ error: 'refused' });
    expect(await refusal(rival, 'resign allies')).toMatchObject({ error: 'refused' });
    expect(await refusal(rival, 'ABLE move B2', '?side=allies')).toMatchObject({ error: 'forbidden' });
    expect(await spectator.fails('GET', `${player.path}?side=axis`)).toMatchObject({ error: 'forbidden' });
    expect(await rival.fails('POST', `${rival.path}/links`, { role: 'player', side: 'allies' })).toMatchObject({
      error: 'forbidden',
    });
    expect((await player.look()).revision).toBe(0);
  });

  test("undo takes a move back for everyone, and ends at the opponent's", async () => {
    const { player, rival } = await tableOn(shared.server);
    const before = await rival.look();
    const { revision, canUndo } = await player.play('ABLE move B2');
    expect(canUndo).toBe(true);
    await player.call('POST', `${player.path}/undo`, { revision });
    expect(await rival.look()).toMatchObject({ view: before.view, revision: 2 });
    await player.play('ABLE done');
    const { revision: later } = await rival.play('ANTON move K2');
    expect(await player.fails('POST', `${player.path}/undo`, { revision: later })).toMatchObject({ error: 'conflict' });
  });

  test('hidden moves change nothing that the enemy, a spectator or the host is sent, not even a count', async () => {
    const { player, rival, spectator, host } = await tableOn(shared.server, HIDDEN);
    const others = [rival, spectator, host];
    const streams = await Promise.all(others.map((client) => client.listen()));
    const before = await Promise.all(others.map((client) => client.look()));
    await player.play('ABLE move 4.125,2.375');
    await player.play('ABLE overwatch never');
    expect(await Promise.all(others.map((client) => client.look()))).toEqual(before);

    await player.play('ABLE done');
    for (const stream of streams) await stream.until('position');
    for (const { changes } of streams) expect(changes).toEqual([{ id: 1, type: 'position' }]);
    for (const client of others) {
      await client.get(`${client.path}/replay`);
      expect(await client.fails('GET', `${client.path}/export`)).toMatchObject({ error: 'conflict' });
      expect(client.traffic).not.toMatch(/4\.125|never|seed/);
    }
    expect(player.traffic).not.toContain('51.25');
  });

  test("the enemy's secret standing order neither greys out Undo nor is lost by it", async () => {
    const { player, rival } = await tableOn(shared.server, HIDDEN);
    const mine = await player.play('ABLE overwatch never');
    await rival.play('WOLF overwatch ask');
    expect(await player.look()).toEqual({ ...mine, canUndo: true });
    const { view } = await player.call('POST', `${player.path}/undo`, { revision: mine.revision });
    expect(view.units[0].overwatch).toBe('always');
    expect((await rival.look()).view.units[1].overwatch).toBe('ask');
  });

  test('on one screen, only the side that is asked for is sent', async () => {
    const { player } = await tableOn(shared.server, HIDDEN, 'opponent=screen');
    const placed = async (query) =>
      (await player.look(query)).view.units.filter(({ figures }) => figures[0].at).map(({ id }) => id);
    expect([await placed(''), await placed('?side=blue'), await placed('?side=red')]).toEqual([[], ['ABLE'], ['WOLF']]);
    const open = await tableOn(shared.server, DUEL, 'opponent=screen');
    expect(await open.player.play('ABLE done')).toMatchObject({ side: 'axis', secrets: false });
  });

  test('AF-18: an ask that is not answered in time fires', async () => {
    const { player, rival } = await tableOn(shared.server, WATCHED, 'opponent=link&answerSeconds=1');
    const asked = await player.play('ABLE.1 move 3,3');
    expect(asked).toMatchObject({ toAct: 'red', answerBy: expect.any(String) });
    await eventually(async () => events(await rival.look())).toContainEqual(
      expect.objectContaining({ type: 'fired', unit: 'WOLF' }),
    );
  });

  test.each(['easy', 'normal', 'hard'])('the %s bot takes its turns, the first one too', async (level) => {
    const { player } = await tableOn(shared.server, DUEL, `opponent=${level}&side=axis`);
    await eventually(async () => (await player.look()).toAct).toBe('axis');
    expect(await player.get('/api/tables')).toMatchObject([{ waiting: true, sides: [{ bot: level }, { bot: null }] }]);
    expect(shared.server.warnings).toEqual([]);
  });

  test('a bot waits for a person who could interrupt it', async () => {
    let now = Date.now();
    const server = await ownServer({ engine: shared.engine, clock: () => new Date(now) });
    const { player } = await tableOn(server, WATCHED, 'opponent=normal');
    const { revision, toAct } = await player.play('ABLE hold');
    const { due_at: due } = await server.context.database.reader
      .selectFrom('turns')
      .select('due_at')
      .executeTakeFirst();
    expect([toAct, Date.parse(due) - now]).toEqual(['red', 2000]);
    now += 2000;
    await eventually(async () => (await player.look()).revision).toBeGreaterThan(revision);
  });

  test("another server takes over a bot's turn from one that died holding it", async () => {
    const first = await ownServer({ engine: shared.engine });
    const { id, player } = await tableOn(first, DUEL, 'opponent=normal');
    // With its workers gone, the server takes the turn on lease and cannot finish it.
    first.context.workers.run = () => Promise.reject(new Error('Dead.'));
    await player.play('ABLE done');
    await eventually(() => first.warnings.length).toBeGreaterThan(0);
    await first.close();
    const second = await ownServer({ database: first.database, clock: () => new Date(Date.now() + 60_000) });
    await eventually(async () => events(await seatedAt(second, player.token, id).look())).toContainEqual(
      expect.objectContaining({ unit: 'ANTON' }),
    );
  });

  test('a finished game gives its save and its secrets, and both players come to one rematch with sides swapped', async () => {
    const { player, rival, spectator } = await tableOn(shared.server, HIDDEN);
    expect(await player.fails('POST', `${player.path}/rematch`)).toMatchObject({ error: 'conflict' });
    await rival.play('resign red');
    expect(openGame(await spectator.get(`${player.path}/export`), { seed: '' }).state.result.winner).toBe('blue');
    expect(JSON.stringify(await player.get(`${player.path}/replay`))).toContain('51.25');
    const [mine, theirs] = await Promise.all(
      [player, rival].map((client) => client.call('POST', `${client.path}/rematch`)),
    );
    expect([mine.seat.side, theirs.seat.side, theirs.id]).toEqual(['red', 'blue', mine.id]);
  });

  test('an uploaded picture is the map, and a campaign or a broken file is turned down', async () => {
    const { host } = shared.server;
    const route = '/api/tables/import?opponent=screen';
    const { id, link } = await host.call('POST', route, form({ file: DUEL, picture: PICTURE }));
    const player = seatedAt(shared.server, link.token, id);
    expect(await player.get(`G/pictures/${(await player.look()).view.board.picture.hash}`)).toEqual(PICTURE);
    expect((await host.fails('POST', route, form({ file: SCENARIO }))).message).toContain('not a skirmish');
    expect((await host.fails('POST', route, form({ file: DUEL.replace('L2', 'Z9') }))).message).toMatch(/^file:9:/);
    expect((await host.fails('POST', '/api/balance?games=1', form({ file: SCENARIO }))).message).toContain(
      'not a skirmish',
    );
  });
});
