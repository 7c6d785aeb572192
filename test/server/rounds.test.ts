import { expect, onTestFinished, test } from 'vitest';
import { measurePicture } from '../../src/formats/picture.ts';
import { hashOf } from '../../src/kernel/index.ts';
import { metaCampaign } from '../../src/rulesets/meta-campaign/index.ts';
import { Database } from '../../src/server/storage/database.ts';
import { campaignOn, HOLD, onEachDatabase, TO_A1 } from './support/index.ts';

const attackBy = ({ seen }, unit) => seen.find((event) => event.type === 'attacked' && event.unit === unit);

onEachDatabase((shared) => {
  test('what is published is the draft that the GM watched, and its key is the one committed to', async () => {
    const { gm, player, resolve } = await campaignOn(shared.server);
    const { dice } = await player.get('C');
    await player.order('ALPHA', HOLD);
    const draft = await resolve();
    const watched = await gm.get('C/draft/replay?as=armco');
    expect((await player.get('C')).round).toBe(1);

    expect(await gm.call('POST', 'C/publish', { round: 1, draft })).toEqual({ round: 2 });
    expect(await player.get('C/rounds/1/replay')).toEqual(watched);
    expect((await player.get('C/view')).view).toEqual(watched.after);
    expect(hashOf((await player.get('C/rounds'))[0].dice.key)).toBe(dice.hash);
    expect(await player.rows()).toEqual({});
  });

  test.each([
    ['an order', ({ player }) => player.order('ALPHA', TO_A1)],
    ['an overrule', ({ gm }) => gm.call('PATCH', 'C/draft', { round: 1, overrules: { ALPHA: { roll: 2 } } })],
    ['an edit', ({ command }) => command({ type: 'move-unit', unit: 'TANK', to: 'B6' })],
  ])('%s puts a draft out of date, and it cannot be published', async (_, change) => {
    const campaign = await campaignOn(shared.server);
    const { gm, resolve } = campaign;
    const draft = await resolve();
    await change(campaign);
    expect((await gm.get('C/draft')).result).toMatchObject({ id: draft, outOfDate: true });
    expect((await gm.fails('POST', 'C/publish', { round: 1, draft })).error).toBe('out-of-date');

    const fresh = await resolve();
    expect((await gm.fails('POST', 'C/publish', { round: 1, draft })).error).toBe('out-of-date');
    await gm.call('POST', 'C/publish', { round: 1, draft: fresh });
  });

  test('a round is on record under the rules of its first command, though they change before it is published', async () => {
    const [edited, untouched] = [await campaignOn(shared.server), await campaignOn(shared.server)];
    await edited.command({ type: 'narrate', text: 'Rain.' });
    const { version } = metaCampaign;
    const newer = version + 1;
    const database = await Database.open(shared.server.database);
    onTestFinished(() => database.close());

    const versions = [];
    for (const { id, gm, resolve } of [edited, untouched]) {
      const draft = await resolve();
      // The draft is stamped as a later release would stamp it.
      const held = await database.reader.selectFrom('drafts').select('next').where('game', '=', id).executeTakeFirst();
      const next = JSON.stringify({ ...JSON.parse(held.next), rules_version: newer });
      await database.change(id, (writer) =>
        writer.updateTable('drafts').set({ next }).where('game', '=', id).execute(),
      );
      await gm.call('POST', 'C/publish', { round: 1, draft });
      const rounds = database.reader.selectFrom('rounds').select('rules_version');
      versions.push((await rounds.where((row) => row.and({ game: id, round: 1 })).executeTakeFirst()).rules_version);
    }
    expect(versions).toEqual([version, newer]);
  });

  test('publishing twice at once publishes once', async () => {
    const { gm, host, resolve } = await campaignOn(shared.server);
    const request = { round: 1, draft: await resolve() };
    const answers = await Promise.all([gm, host, gm].map((client) => client.send('POST', 'C/publish', request)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(await gm.get('C/rounds')).toHaveLength(1);
  });

  test('overrules and interludes survive resolving again, and players see that a result was overruled', async () => {
    const { gm, player, taccom, resolve, publish } = await campaignOn(shared.server);
    const interludes = [{ stage: 'end', text: 'Night falls.' }];
    await gm.call('PATCH', 'C/draft', { round: 1, overrules: { ALPHA: { roll: 1, against: 'RAIDER' } }, interludes });
    await resolve();
    await taccom.order('BRAVO', HOLD);
    await publish();

    const replay = await player.get('C/rounds/1/replay');
    expect(attackBy(replay, 'ALPHA')).toMatchObject({ working: { roll: 1 }, overruled: ['roll'] });
    expect(await player.get('C/rounds/1/files/report.md')).toContain('Night falls');
  });

  test("an overrule is stale when its unit's order changes, until the GM confirms it", async () => {
    const { gm, player } = await campaignOn(shared.server);
    const overrule = () => gm.call('PATCH', 'C/draft', { round: 1, overrules: { ALPHA: { target: null } } });
    await player.order('ALPHA', HOLD);
    await overrule();
    await player.order('ALPHA', { ...HOLD, rp: 'We wait.' });
    expect((await gm.get('C/draft')).stale).toEqual([]);
    await player.order('ALPHA', TO_A1);
    expect((await gm.get('C/draft')).stale).toEqual([
      { unit: 'ALPHA', reason: expect.stringContaining('order has changed') },
    ]);
    expect((await overrule()).stale).toEqual([]);
  });

  test('an overrule is stale when its target or its unit has gone, and can still be lifted', async () => {
    const { gm, command, resolve } = await campaignOn(shared.server);
    await gm.call('PATCH', 'C/draft', {
      round: 1,
      overrules: { ALPHA: { roll: 6, against: 'RAIDER' }, RAIDER: { roll: 1 } },
    });
    await command({ type: 'remove-unit', unit: 'RAIDER' });
    await resolve();
    expect((await gm.get('C/draft')).stale.map(({ unit }) => unit)).toEqual(['ALPHA', 'RAIDER']);
    const lifted = await gm.call('PATCH', 'C/draft', { round: 1, overrules: { ALPHA: null, RAIDER: null } });
    expect(lifted).toMatchObject({ overrules: {}, stale: [] });
  });

  test('rolling back restores the position and the orders, with new dice, and keeps the round on record', async () => {
    const { gm, player, publish, command } = await campaignOn(shared.server);
    await player.order('ALPHA', TO_A1);
    const before = { status: await player.get('C'), position: await player.get('C/view'), rows: await player.rows() };
    await publish();
    const first = await player.get('C/rounds/1/replay');
    await command({ type: 'remove-unit', unit: 'TANK' });

    await gm.call('POST', 'C/rollback', { round: 1 });
    expect((await gm.fails('POST', 'C/rollback', { round: 1 })).error).toBe('wrong-round');
    expect(await player.get('C/view')).toEqual(before.position);
    expect(await player.rows()).toEqual(before.rows);
    expect((await player.get('C')).dice.hash).not.toBe(before.status.dice.hash);
    expect((await player.send('GET', 'C/rounds/1/replay')).status).toBe(404);

    await publish();
    expect((await player.get('C/rounds')).map(({ withdrawn, dice }) => [dice.attempt, withdrawn])).toEqual([
      [1, true],
      [2, false],
    ]);
    expect((await player.get('C/rounds/1/replay')).dice).not.toEqual(first.dice);
  });

  test("the GM's commands are played all or none, once for a key, and told to those who may know", async () => {
    const { gm, player } = await campaignOn(shared.server);
    const rain = { type: 'narrate', text: 'Rain sets in.' };
    const refused = await gm.fails('POST', 'C/commands', {
      round: 1,
      commands: [rain, { type: 'remove-unit', unit: 'ALFA' }],
    });
    expect(refused).toMatchObject({ error: 'refused', message: expect.stringContaining('ALPHA') });
    expect(
      (await gm.fails('POST', 'C/commands', { round: 1, commands: [{ type: 'resolve', orders: [] }] })).error,
    ).toBe('invalid');

    const stream = await player.listen();
    for (let sent = 0; sent < 2; sent++)
      await gm.call('POST', 'C/commands', { round: 1, key: 'rain', commands: [rain] });
    await stream.until('position');
    expect((await player.get('C/view')).notices).toMatchObject([{ text: expect.stringContaining('Rain sets in.') }]);
  });

  test("a unit's record has what it did and what was done to it, and the maps download", async () => {
    const { gm, player, publish } = await campaignOn(shared.server);
    await gm.call('PATCH', 'C/draft', { round: 1, overrules: { ALPHA: { damage: 1 }, RAIDER: { damage: 1 } } });
    await publish(1);
    await publish(2);
    const record = await player.get('C/units/ALPHA/record');
    expect(record.map(({ round }) => round)).toEqual([1, 2]);
    expect(
      record[0].lines
        .filter(({ working }) => working)
        .map(({ unit }) => unit)
        .sort(),
    ).toEqual(['ALPHA', 'RAIDER']);

    const map = await player.send('GET', 'C/rounds/1/files/result.png');
    expect(String(map.body.subarray(1, 4))).toBe('PNG');
    expect(map.headers.get('content-disposition')).toContain('hill-203-round-1-result.png');
    const nameOf = async (query) =>
      (await gm.send('GET', `C/rounds/1/files/report.md${query}`)).headers.get('content-disposition');
    expect(await nameOf('')).toContain('hill-203-round-1-gm-only-report.md');
    expect(await nameOf('?as=armco')).toContain('hill-203-round-1-armco-report.md');
    const sizeOf = (bytes) => ({ ...measurePicture(bytes), type: undefined });
    const carried = (await player.get('C/rounds/1/files/report.html')).match(/(?<=data:image\/jpeg;base64,)[^"]+/g);
    expect(carried).toHaveLength(2);
    expect(sizeOf(Buffer.from(carried[1], 'base64'))).toEqual(sizeOf(map.body));
  });
});
