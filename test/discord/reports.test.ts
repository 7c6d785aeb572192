import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { mapFiles } from '../../src/campaign/dispatch/index.ts';
import { campaignOn } from '../server/support/index.ts';
import { ENGINES, eventually, FIRST, linkedCampaign, scenario, SECOND, TOKEN, user } from './support/index.ts';

const crowd = (count) =>
  Array.from(
    { length: count },
    (_, index) =>
      `  - { id: U${index}, side: armco, type: infantry, at: A8, battlegroup: North, player: "${user(100 + index).id}" }`,
  ).join('\n');

describe.each(ENGINES)('on %s', (engine) => {
  test("a round is played from Discord, and each side's report arrives whole and once through 429s and dropped connections", async () => {
    const { discord, north, armco, raiders, gm, say, publish, sent, texts } = await linkedCampaign({
      engine,
      file: scenario(crowd(90)),
    });
    await say(FIRST, 'Callsign: ALPHA\nMovement: C2\nRP: For @everyone back home!');
    await sent();
    const mishaps = [null, 'unanswered', 429, 'dropped', null, 500, 500, 'unanswered'];
    discord.mishap = (line) => (line === `POST /channels/${armco}/messages` ? mishaps.shift() : null);
    await publish();
    for (const channel of [north, armco, raiders])
      await eventually(() => texts(channel).at(-1)).toBe('**Round 2 is open.**');
    expect(mishaps).toEqual([]);

    const sentTo = (channel) =>
      discord.said(channel).filter(({ content }) => !/^(?:Reports on|This channel|✅)/.test(content));
    const bytesIn = (parts) => Buffer.concat(parts.flatMap(({ files }) => files.map(({ bytes }) => bytes)));
    const bytesOf = async (paths) => {
      const files = [];
      for (const path of paths) files.push(Buffer.from(await gm.get(`C/rounds/1/${path}`)));
      return Buffer.concat(files);
    };
    for (const [side, channel] of Object.entries({ armco, raiders })) {
      const { headline, battlegroups } = await gm.get(`C/rounds/1/dispatches?as=${side}`);
      const parts = sentTo(channel);
      expect(parts[0].content).toBe(headline);
      // Those with no place of their own follow the headline.
      expect([parts[5].content]).toEqual(battlegroups.at(-1).messages);
      const files = [
        'dispatches/round.gif',
        'files/intentions.png',
        'files/result.png',
        'files/report.md',
        'dispatches/planning.png',
      ];
      expect(bytesIn(parts.slice(0, 5)).equals(await bytesOf(files.map((file) => `${file}?as=${side}`)))).toBe(true);
      expect(parts.flatMap(({ pings }) => pings)).toEqual([]);
    }
    const [dispatch] = (await gm.get('C/rounds/1/dispatches')).battlegroups;
    const posted = sentTo(north).filter(({ content }) => /dispatch for|: map \d/.test(content));
    expect(dispatch.messages.length).toBeGreaterThan(1);
    expect(posted.slice(0, dispatch.messages.length).map(({ content }) => content)).toEqual(dispatch.messages);
    const maps = mapFiles(dispatch).map((file) => `dispatches/${file}?battlegroup=North`);
    expect(bytesIn(posted).equals(await bytesOf(maps))).toBe(true);
    expect(texts(armco).join()).not.toContain('North: dispatch');
    expect(texts(armco).join()).not.toContain('LURKER');

    discord.post(SECOND, north, 'good round');
    await say(SECOND, 'BRAVO advance A1');
    await gm.call('POST', 'C/rollback', { round: 1 });
    for (const channel of [north, armco, raiders])
      await eventually(() => texts(channel).at(-1)).toContain('rolled back round 1');
    await say(FIRST, 'ALPHA hold');
    expect(Object.keys(await gm.rows())).toEqual(['ALPHA']);
  });

  test('with no token a webhook still gets its report, and its URL is never shown again', async () => {
    const { discord, server, raiders, gm, setup, publish, texts } = await linkedCampaign({ engine, token: null });
    const status = await gm.get('C/discord');
    expect(status.bot.state).toBe('off');
    await gm.call('PUT', 'C/discord', status.setup);
    const mishaps = [429, 'dropped'];
    discord.mishap = () => mishaps.shift();
    await publish();
    await eventually(() => texts(raiders).at(-1)).toBe('**Round 2 is open.**');
    expect(texts(raiders).filter((text) => text.startsWith('# Hill 203: round 1'))).toHaveLength(1);
    expect(discord.requests.filter((line) => !line.startsWith('POST /webhooks'))).toEqual([]);
    await gm.get('C/export');
    const secret = setup.reports[1].webhook.split('/').at(-1);
    expect(gm.traffic + inspect(server.warnings, { depth: 9 })).not.toContain(secret);
  });

  test('with only webhooks, each battlegroup has its dispatch in its own channel, and the headline if its side has none', async () => {
    const { discord, gm, publish, texts } = await linkedCampaign({ engine, token: null });
    const [north, south] = ['north', 'south'].map((name) => discord.channel(name));
    const reports = [
      { side: 'armco', battlegroup: 'North', webhook: discord.webhook(north) },
      { side: 'armco', battlegroup: 'South', webhook: discord.webhook(south) },
    ];
    await gm.call('PUT', 'C/discord', { channels: [], reports, staff: [], remindHours: null });
    const { setup, revisions } = await gm.get('C/discord');
    expect(setup.reports).toEqual(reports.map((report) => ({ ...report, webhook: null })));
    await gm.call('PUT', 'C/discord', { ...setup, revisions });
    await publish();
    for (const [name, channel] of Object.entries({ North: north, South: south })) {
      await eventually(() => texts(channel).at(-1)).toBe('**Round 2 is open.**');
      expect(texts(channel).map((text) => text.split('\n')[0])).toEqual([
        `Reports on **${name}** in Hill 203 will be posted here, as **Armco** saw it.`,
        '# Hill 203: round 1',
        '**The planning map, to draw your next orders on**',
        `### ${name}: dispatch for round 1`,
        '**Round 2 is open.**',
      ]);
    }
  });

  test("a story goes to its battlegroup's channel, or to the one that it names, and nowhere else", async () => {
    const { discord, north, armco, raiders, gm, publish, sent, texts } = await linkedCampaign({ engine });
    const tavern = discord.channel('tavern');
    const interludes = [
      { stage: 'end', text: 'A runner finds you.', battlegroups: ['North'] },
      { stage: 'end', text: 'Rumours spread.', channel: tavern },
    ];
    await gm.call('PATCH', 'C/draft', { round: 1, interludes });
    await publish();
    await eventually(() => texts(tavern)).toEqual(['### From the GM, in round 1\n> Rumours spread.']);
    await sent();
    expect(texts(north).join()).toContain('> A runner finds you.');
    expect([armco, raiders].flatMap(texts).join()).not.toMatch(/runner|Rumours/);
  });

  test('a story that is told while orders are open is posted at once, and in its channel only once', async () => {
    const { discord, north, armco, raiders, gm, publish, sent, texts } = await linkedCampaign({ engine });
    const tavern = discord.channel('tavern');
    const commands = [
      { type: 'narrate', text: 'A runner finds you.', battlegroups: ['North'] },
      { type: 'narrate', text: 'Dawn is near.', audience: ['raiders'] },
      { type: 'narrate', text: 'Rumours spread.', channel: tavern },
    ];
    await gm.call('POST', 'C/commands', { round: 1, commands });
    await eventually(() => texts(tavern)).toHaveLength(1);
    await sent();
    const heard = (channel) =>
      texts(channel)
        .join()
        .match(/runner|Dawn|Rumours/g);
    expect([north, armco, raiders].map(heard)).toEqual([['runner'], null, ['Dawn']]);
    await publish();
    await eventually(() => texts(armco).join()).toContain('round 1');
    await sent();
    expect(heard(tavern)).toEqual(['Rumours']);
  });

  test('a channel that is closed to the bot is named to the GM, holds up no other, and gets its report once opened', async () => {
    const { discord, armco, raiders, gm, publish, sent, texts } = await linkedCampaign({ engine });
    await sent();
    discord.guild.deny(armco, 'ViewChannel');
    await publish();
    await eventually(() => texts(raiders).at(-1)).toBe('**Round 2 is open.**');
    await eventually(async () => (await gm.get('C/discord')).troubles.join()).toMatch(
      /^Reports for Armco: .*Missing Access/,
    );
    discord.guild.deny(armco);
    await gm.call('PUT', 'C/discord', (await gm.get('C/discord')).setup);
    await sent();
    expect(texts(armco)[1]).toMatch(/^# Hill 203/);
    expect(gm.traffic).not.toContain(TOKEN);
  });

  test('those who are missing are reminded once, across a restart, and only they are pinged', async () => {
    const { discord, server, north, say, dueIn, sent, another } = await linkedCampaign({
      engine,
      file: scenario(crowd(120)),
    });
    const reminders = () => discord.said(north).filter(({ pings }) => pings.length > 0);
    await dueIn(48);
    await say(SECOND, 'BRAVO advance A1 or B1');
    expect(reminders()).toEqual([]);
    await server.close();
    discord.post(FIRST, north, 'ALPHA dig in');
    discord.skip(43);
    const second = await another();
    await eventually(() => reminders().length).toBe(2);
    await sent();
    await second.close();
    await another();
    await dueIn(4);
    await say(SECOND, 'BRAVO hold');
    discord.skip(5);
    await eventually(() => discord.said(north).at(-1).content).toBe('Orders for round 1 are closed.');

    const missing = [SECOND, ...Array.from({ length: 120 }, (_, index) => user(100 + index))];
    expect(
      reminders()
        .flatMap(({ pings }) => pings)
        .sort(),
    ).toEqual(missing.map(({ id }) => id));
    expect(reminders()[1].content).toContain('With no player here: CHARLIE');
  });

  test('a set-up that would leak or clash is refused, and the old one stands', async () => {
    const { server, north, gm, setup } = await linkedCampaign({ engine, token: null });
    const before = (await gm.get('C/discord')).setup;
    const refusal = async (changes, client = gm) =>
      (await client.fails('PUT', 'C/discord', { ...setup, ...changes })).message;
    expect(await refusal({ reports: [{ side: 'raiders', channel: north }] })).toContain('Two sides cannot share');
    expect(await refusal({ reports: [{ side: 'armco', webhook: null }] })).toContain('must be a URL');
    expect(await refusal({ reports: [{ side: 'armco', webhook: 'not a URL' }] })).toContain('must be a URL');
    expect(await refusal({ reports: [{ side: 'armko', channel: north }] })).toContain('armco');
    expect(await refusal({ channels: [...setup.channels, ...setup.channels] })).toContain('listed twice');
    expect(await refusal({}, (await campaignOn(server)).gm)).toContain("another campaign's orders");
    expect((await gm.get('C/discord')).setup).toEqual(before);
  });
});
