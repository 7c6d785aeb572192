import { describe, expect, test } from 'vitest';
import { Client } from '../server/support/index.ts';
import {
  ENEMY,
  ENGINES,
  eventually,
  FIRST,
  GM,
  linkedCampaign,
  scenario,
  SECOND,
  STRANGER,
  TACCOM,
  user,
} from './support/index.ts';

describe.each(ENGINES)('on %s', (engine) => {
  test('/status tells a player of their unit and staff of who is missing, and tells outsiders nothing', async () => {
    const { discord, armco, say, ask, dueIn } = await linkedCampaign({ engine });
    await eventually(() => discord.commands?.map(({ name }) => name)).toEqual(['status', 'link', 'turns']);
    await dueIn(48);
    expect(await ask(FIRST, 'status')).toMatch(
      /Round 1 is open.*due <t:\d+:F>.*\n\*\*ALPHA\*\*: Infantry, 60\/60 FS, in B2\n.*No order yet/,
    );
    await say(FIRST, 'ALPHA dig in');
    expect(await ask(SECOND, 'status', 'alpha')).toContain('✅ Dig In');
    expect(await ask(TACCOM, 'status')).toContain('orders are in for 1 of 3 units.\nMissing: BRAVO and CHARLIE.');
    expect(await ask(FIRST, 'status', 'LURKER')).toContain('no unit called');
    expect(await ask(ENEMY, 'status', 'ALPHA')).not.toContain('Dig In');
    expect(await ask(FIRST, 'status', undefined, armco)).toContain('orders channel');
  });

  test("/link signs in a unit's player or a Tac-Com, and claims a free callsign until it is released", async () => {
    const { server, id, gm, say, ask } = await linkedCampaign({ engine });
    const seatBy = async (answer) => (await new Client(server, /#([\w-]+)>/.exec(answer)[1], id).get('C')).seat;
    expect(await seatBy(await ask(FIRST, 'link'))).toMatchObject({ role: 'player', unit: 'ALPHA' });
    expect(await seatBy(await ask(SECOND, 'link'))).toMatchObject({ unit: 'BRAVO', name: 'second' });
    const staff = await seatBy(await ask(TACCOM, 'link'));
    expect(staff).toMatchObject({ role: 'taccom', battlegroup: 'North' });
    expect(await seatBy(await ask(TACCOM, 'link'))).toEqual(staff);
    expect(await ask(GM, 'link')).not.toContain('/join');
    expect(await ask(STRANGER, 'link', 'BRAVO')).toContain('to someone else');
    expect(await ask(STRANGER, 'link', 'TANK')).not.toContain('/join');
    expect(await ask(ENEMY, 'link', 'CHARLIE')).toContain('another side');

    const claimed = await seatBy(await ask(STRANGER, 'link', 'charlie'));
    expect((await say(STRANGER, 'CHARLIE dig in')).answer.content).toContain('✅');
    expect(await ask(user(9, 'late'), 'link', 'CHARLIE')).toContain('claimed by stranger');
    await gm.call('DELETE', `G/seats/${claimed.id}`);
    expect((await say(STRANGER, 'CHARLIE hold')).answer.content).toContain('does not command');
  });
});

test('FC-33: under V5, /status gives equipment and a form that can be posted, and an answer gives the Speed spent', async () => {
  const file = scenario('edition: v5').replace('at: B2,', 'at: B2, facing: E, equipment: [Smoke Grenades],');
  const { say, ask } = await linkedCampaign({ file });
  const status = await ask(FIRST, 'status');
  expect(status).toContain('in B2, facing E, Smoke Grenades 1/1');
  expect((await say(FIRST, status.split('```')[1])).answer.content).toBe('✅ **ALPHA**: Hold');
  expect((await say(FIRST, 'ALPHA use smoke at C2')).answer.content).toBe(
    '✅ **ALPHA**: Hold: use Smoke Grenades in C2 (0.5 of 1 Speed)',
  );
  expect(await ask(FIRST, 'status')).not.toContain('```');
});
