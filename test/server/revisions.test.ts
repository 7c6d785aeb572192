import { describe, expect, test } from 'vitest';
import { revisionOf } from '../../src/campaign/revisions.ts';
import { campaignOn, onEachDatabase } from './support/index.ts';

const round = 1;
const event = (text) => ({ stage: 'end', text });
const amend = (body) => ['PATCH', 'C/draft', { round, ...body }];
const command = (one) => ['POST', 'C/commands', { round, commands: [one] }];
const texts = async (gm) => (await gm.get('C/draft')).interludes.map(({ text }) => text);

/** Each kind of thing: its id, and the request that gives it its nth value. */
const THINGS = {
  'event/dawn': (n) => amend({ interludesById: { dawn: event(`Dawn ${n}`) } }),
  'overrule/ALPHA': (n) => amend({ overrules: { ALPHA: { ruling: `Ruling ${n}` } } }),
  'stance/LURKER': (n) => ['PATCH', 'C/stances', { stances: { LURKER: { type: 'take', places: [[6, n]] } } }],
  deadline: (n) => ['PUT', 'C/deadline', { round, deadline: `2999-01-0${n}T00:00:00Z` }],
  'field/going': (n) => ['PATCH', 'C/settings', { fieldNames: { Going: ['movement', 'action', 'rp'][n - 1] } }],
  'place/well': (n) => ['PATCH', 'C/settings', { places: [{ name: 'Well', at: [6, n] }] }],
  'unit/LURKER': (n) => command({ type: 'edit-unit', unit: 'LURKER', changes: { health: n } }),
  'structure/T': (n) => command({ type: 'place-structure', structure: { id: 'T', kind: 'trench', at: `F${n}` } }),
  'craters/C3/armco': (n) => command({ type: 'set-bombardment', tile: 'C3', by: 'armco', loss: n }),
  'effect/Rain': (n) => command({ type: 'add-effect', effect: { label: 'Rain', stat: 'sight', change: -n } }),
  'rule/types/infantry/speed': (n) =>
    command({ type: 'change-rules', changes: { types: { infantry: { speed: n + 3 } } } }),
  reminder: (n) => ['PUT', 'C/discord', { channels: [], reports: [], staff: [], remindHours: n }],
};

const guarded = ([method, path, body], revisions) => [method, path, { ...body, revisions }];

onEachDatabase((shared) => {
  async function twoGms() {
    const campaign = await campaignOn(shared.server);
    const revision = async (id) => (await campaign.gm.get('C/revisions'))[id] ?? null;
    return { ...campaign, other: await campaign.seat({ role: 'gm' }), revision };
  }

  describe.each(Object.entries(THINGS))('%s', (id, change) => {
    test('is not replaced unseen, is once it has been seen, and is by a caller that gives no revision', async () => {
      const { gm, other, revision } = await twoGms();
      const seen = { [id]: await revision(id) };
      await other.call(...guarded(change(1), seen));
      const theirs = await revision(id);

      const { error, message, changed } = await gm.fails(...guarded(change(2), seen));
      expect({ error, changed }).toMatchObject({ error: 'conflict', changed: [{ id, revision: theirs }] });
      expect(message).toMatch(/^Someone else changed .+ in the meantime, so your change was not saved\.$/);
      expect(revisionOf(changed[0].value)).toBe(theirs);
      expect(await revision(id)).toBe(theirs);

      await gm.call(...guarded(change(2), { [id]: theirs }));
      const mine = await revision(id);
      await other.call(...change(3));
      expect(new Set([theirs, mine, await revision(id)]).size).toBe(3);
    });
  });

  test('events that are added at once all stand, and one that is sent twice is there once', async () => {
    const { gm, other } = await twoGms();
    const add = (client, id) =>
      client.call(...amend({ interludesById: { [id]: event(id) }, revisions: { [`event/${id}`]: null } }));
    await Promise.all([add(gm, 'a'), add(other, 'b'), add(gm, 'c'), add(other, 'd'), add(gm, 'a')]);
    expect((await texts(gm)).sort()).toEqual(['a', 'b', 'c', 'd']);
  });

  test('an event keeps its id when another is removed, and is not brought back unawares', async () => {
    const { gm, other } = await twoGms();
    const { interludeIds } = await gm.call(...amend({ interludes: ['one', 'two', 'three'].map(event) }));
    const seen = await gm.get('C/revisions');
    const edit = (id, to) =>
      amend({ interludesById: { [id]: to }, revisions: { [`event/${id}`]: seen[`event/${id}`] } });
    await other.call(...amend({ interludes: ['two', 'three'].map(event) }));
    await gm.call(...edit(interludeIds[1], event('second')));
    expect(await gm.fails(...edit(interludeIds[0], event('first')))).toMatchObject({
      message: expect.stringContaining('removed this event'),
      changed: [{ revision: null, value: null }],
    });
    expect((await other.fails(...edit(interludeIds[1], null))).error).toBe('conflict');
    expect(await texts(gm)).toEqual(['second', 'three']);
  });

  test('a round takes no more events one at a time than all at once', async () => {
    const { gm } = await twoGms();
    await gm.call(...amend({ interludes: Array.from({ length: 1000 }, (_, n) => event(`${n}`)) }));
    expect((await gm.fails(...amend({ interludesById: { more: event('More') } }))).error).toBe('invalid');
    const stranger = { 'event-1': { ...event('Psst'), audience: ['nobody'] } };
    expect((await gm.fails(...amend({ interludesById: stranger }))).error).toBe('refused');
  });

  test("an export keeps its events' ids, and one with none is given them", async () => {
    const { gm } = await twoGms();
    await gm.call(...amend({ interludesById: { a: event('one'), b: event('two') } }));
    const file = await gm.get('C/export');
    const opened = async () => (await campaignOn(shared.server, { file: JSON.stringify(file) })).gm;
    expect((await (await opened()).get('C/draft')).interludeIds).toEqual(['a', 'b']);

    delete file.pending.amendments.interludeIds;
    const older = await opened();
    const [first, second] = (await older.get('C/draft')).interludeIds;
    await older.call(...amend({ interludesById: { [first]: null } }));
    await older.call(...amend({ interludesById: { [second]: event('second'), c: event('three') } }));
    expect(await texts(older)).toEqual(['second', 'three']);
  });

  test('words that two GMs teach or forget from the same lists all stand', async () => {
    const { gm, other } = await twoGms();
    const [well, mill, ford] = ['Well', 'Mill', 'Ford'].map((name) => ({ name, at: [6, 6] }));
    await gm.call('PATCH', 'C/settings', { fieldNames: { Going: 'movement' }, places: [well] });
    const revisions = await gm.get('C/revisions');
    await other.call('PATCH', 'C/settings', { places: [mill], revisions });
    const mine = { fieldNames: { Going: 'movement', Doing: 'action' }, places: [well, ford] };
    expect(await gm.call('PATCH', 'C/settings', { ...mine, revisions })).toEqual({ ...mine, places: [mill, ford] });
  });

  test('a refused list of commands changes nothing, and a player is not reassigned unseen', async () => {
    const { gm, other, player, revision } = await twoGms();
    const seen = await gm.get('C/revisions');
    await other.call(...THINGS['unit/LURKER'](1));
    const commands = ['ALPHA', 'LURKER'].map((unit) => ({ type: 'remove-unit', unit }));
    const { changed } = await gm.fails('POST', 'C/commands', { round, commands, revisions: seen });
    expect(changed).toMatchObject([{ id: 'unit/LURKER', value: { health: 1 } }]);
    expect(await revision('unit/ALPHA')).toBe(seen['unit/ALPHA']);

    const { id } = player.seat;
    const reassign = (unit) => ['PATCH', `G/seats/${id}`, { unit, revisions: { [`seat/${id}`]: seen[`seat/${id}`] } }];
    await other.call(...reassign('BRAVO'));
    expect((await gm.fails(...reassign('TANK'))).changed).toMatchObject([{ value: { unit: 'BRAVO' } }]);
  });
});
