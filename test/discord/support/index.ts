import { expect, onTestFinished } from 'vitest';
import { campaignOn, eventually, ownServer } from '../../server/support/index.ts';
import { StandIn, TOKEN } from './stand-in.ts';

export { ENGINES } from '../../server/support/database.ts';
export { eventually, PICTURE } from '../../server/support/index.ts';
export { TOKEN };

export const user = (number, name) => ({ id: String(800_000_000_000_000_000n + BigInt(number)), username: name });
export const [FIRST, SECOND, TACCOM, GM, STRANGER, ENEMY] = [
  'first',
  'second',
  'taccom',
  'gm',
  'stranger',
  'enemy',
].map((name, index) => user(index, name));

/** LURKER is beyond anyone's sight, and nobody plays CHARLIE. */
export const scenario = (more = '') => `
ruleset: meta-campaign
title: Hill 203
map: { columns: 14, rows: 8 }
sides: [{ id: armco, name: Armco }, { id: raiders, name: Raiders }]
types: { infantry: { fs: 60 } }
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2, battlegroup: North, player: "${FIRST.id}" }
  - { id: BRAVO, side: armco, type: infantry, at: A2, battlegroup: North, player: "${SECOND.id}" }
  - { id: CHARLIE, side: armco, type: infantry, at: A3, battlegroup: North }
  - { id: TANK, side: armco, type: main-battle-tank, at: A6, battlegroup: South }
  - { id: RAIDER, side: raiders, type: infantry, at: D2, player: "${ENEMY.id}" }
  - { id: LURKER, side: raiders, type: infantry, at: N8 }
${more}`;

/**
 * A campaign that is linked to a stand-in: North's orders channel, Armco's report channel and the raiders' webhook.
 * Every server here is started by `serve`, which points it at the stand-in and nowhere else.
 */
export async function linkedCampaign({ engine = 'SQLite', token = TOKEN, file = scenario(), prepare } = {}) {
  const discord = await new StandIn().start();
  onTestFinished(() => {
    discord.close();
    expect(discord.faults).toEqual([]);
  });
  const [north, armco, raiders] = ['north-orders', 'armco-reports', 'raider-reports'].map((name) =>
    discord.channel(name),
  );
  prepare?.(discord);
  const serve = (where) =>
    ownServer({
      ...where,
      page: process.env.SANDTABLE_PAGE,
      clock: discord.clock,
      discord: { token: token ?? undefined, api: `${discord.url}/api`, attachmentOrigins: [discord.url] },
    });
  const server = await serve({ engine });
  const campaign = await campaignOn(server, { file });
  const setup = {
    channels: [{ channel: north, side: 'armco', battlegroup: 'North' }],
    reports: [
      { side: 'armco', channel: armco },
      { side: 'raiders', webhook: discord.webhook(raiders) },
    ],
    staff: [
      { user: TACCOM.id, name: null, command: { side: 'armco', battlegroup: 'North' } },
      { user: GM.id, name: null, command: null },
    ],
    remindHours: 6,
  };
  const { gm } = campaign;
  await gm.call('PUT', 'C/discord', setup);
  if (token === TOKEN && !prepare)
    await eventually(async () => (await gm.get('C/discord')).bot.state).toBe('connected');

  const answerTo = (message) => discord.answersTo(message).at(-1);
  return {
    ...campaign,
    ...{ discord, server, setup, north, armco, raiders },
    /** Another server on the same database. The GM moves to it. */
    another: async () => (gm.server = await serve({ database: server.database })),
    answer: (message) => eventually(() => answerTo(message)?.content),
    /** Posts in North's channel, and waits for the answer. */
    async say(author, text, more) {
      const message = discord.post(author, north, text, more);
      await eventually(() => answerTo(message)).toBeDefined();
      return Object.assign(message, { answer: answerTo(message) });
    },
    async ask(author, name, callsign, channel = north) {
      const interaction = discord.command(author, channel, name, callsign);
      await eventually(() => interaction.content).toBeDefined();
      expect(interaction.private).toBe(true);
      return interaction.content;
    },
    async dueIn(hours, round = 1) {
      const deadline = new Date(discord.clock().getTime() + hours * 3_600_000).toISOString();
      await gm.call('PUT', 'C/deadline', { round, deadline });
    },
    /** Waits until nothing is left to post. */
    sent: () => eventually(async () => (await gm.get('C/discord')).waiting).toBe(0),
    texts: (channel) => discord.said(channel).map(({ content }) => content),
  };
}
