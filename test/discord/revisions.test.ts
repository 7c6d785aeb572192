import { expect, test } from 'vitest';
import { eventually, linkedCampaign, STRANGER } from './support/index.ts';

test("two GMs' changes to the set-up both stand, and a webhook is neither replaced unseen nor sent back", async () => {
  const { discord, gm, texts } = await linkedCampaign();
  const { setup, revisions } = await gm.get('C/discord');
  const save = (changes) => ['PUT', 'C/discord', { ...setup, ...changes, revisions }];
  const reportsTo = (channel) => [setup.reports[0], { side: 'raiders', webhook: discord.webhook(channel) }];
  const [south, first, second] = ['south', 'first', 'second'].map((name) => discord.channel(name));
  const channels = [...setup.channels, { channel: south, side: 'armco', battlegroup: 'South' }];
  const staff = [setup.staff[1], { user: STRANGER.id, name: null, command: null }];

  await gm.call(...save({ channels, reports: reportsTo(first) }));
  const webhook = (await gm.get('C/revisions'))['reports/raiders'];
  await gm.call(...save({ staff }));
  expect(await gm.get('C/discord')).toMatchObject({
    setup: { ...setup, channels, staff },
    revisions: { 'reports/raiders': webhook },
  });
  await eventually(() => texts(first).join()).toContain('as **Raiders** saw it');

  expect((await gm.fails(...save({ reports: reportsTo(second) }))).changed).toEqual([
    { id: 'reports/raiders', revision: webhook, value: [{ side: 'raiders', webhook: null }] },
  ]);
  expect(gm.traffic).not.toContain('secret-of-the-webhook');
});
