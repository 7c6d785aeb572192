import { describe, expect, onTestFinished, test } from 'vitest';
import { postNotices } from '../../src/server/discord/skirmishes/letters.ts';
import { browserTest, expectAccessible } from '../browser/support/index.ts';
import { button, fromMenu } from '../browser/support/table.ts';
import { ownServer } from '../server/support/index.ts';
import { DUEL, HIDDEN, seatedAt, tableOn } from '../server/support/table.ts';
import { ENGINES, eventually, FIRST, STRANGER, TOKEN } from './support/index.ts';
import { StandIn } from './support/stand-in.ts';

const MINUTES = 1 / 60;

/** A table by link, on servers that are pointed at a stand-in and nowhere else. */
async function noticedTable({ engine, file = DUEL, token = undefined }) {
  const discord = await new StandIn().start();
  onTestFinished(() => {
    discord.close();
    expect(discord.faults).toEqual([]);
  });
  const serve = (where) =>
    ownServer({
      ...where,
      page: process.env.SANDTABLE_PAGE,
      clock: discord.clock,
      discord: { token, api: `${discord.url}/api` },
    });
  const server = await serve({ engine });
  const table = await tableOn(server, file);
  const channel = discord.channel('mine');
  const route = `${table.rival.path}/notices`;
  /** Lets a notice fall due, and waits until the servers have posted all that they are going to. */
  const later = async (client = table.rival, servers = [client.server]) => {
    discord.skip(2 * MINUTES);
    await Promise.all(servers.map(({ context }) => postNotices(context)));
    await eventually(async () => (await client.get(`${client.path}/notices`)).waiting).toBe(0);
  };
  return {
    ...{ ...table, discord, server, serve, channel, route, later },
    async byWebhook(more = {}) {
      await table.rival.call('PUT', route, { webhook: discord.webhook(channel), ...more });
      await later();
    },
    notices: (place = channel) => discord.said(place).slice(1),
  };
}

describe.each(ENGINES)('on %s', (engine) => {
  test('a turn brings one notice, though the server stops before it is due and two start again', async () => {
    const { id, server, serve, player, rival, byWebhook, later, notices } = await noticedTable({ engine });
    await byWebhook({ user: FIRST.id });
    await player.play('ABLE done');
    await server.close();
    const servers = [await serve({ database: server.database }), await serve({ database: server.database })];
    const back = seatedAt(servers[0], rival.token, id);
    await later(back, servers);
    await back.play('ANTON move K2');
    await later(back, servers);
    expect(notices()).toMatchObject([
      { pings: [FIRST.id], content: expect.stringMatching(/your turn in \*\*Duel.*by <t:/) },
    ]);
    expect(notices()[0].content).toContain(`/tables/${id}?seat=${(await back.look()).seat.id}>`);
    expect(notices()[0].content).not.toContain(rival.token);
  });

  test("the bot writes to whoever gives it a table's code, once for a turn even if Discord's answer is lost", async () => {
    const { discord, player, rival, channel, route, later, notices } = await noticedTable({ engine, token: TOKEN });
    await eventually(async () => (await rival.get(route)).bot).toBe('Sandtable');
    const give = async (user, code) => {
      const interaction = discord.command(user, channel, 'turns', code);
      await eventually(() => interaction.content).toBeDefined();
      return interaction.content;
    };
    const old = await rival.call('POST', `${route}/code`);
    const { code } = await rival.call('POST', `${route}/code`);
    expect(await give(STRANGER, old.code)).toContain('wrong, used or too old');
    expect(await give(FIRST, code.toLowerCase())).toContain('direct message when **Duel**');
    expect(await give(STRANGER, code)).toContain('wrong, used or too old');
    await later();
    expect(await rival.get(route)).toMatchObject({ by: 'bot' });

    let lost = 0;
    discord.mishap = (line) => (line.startsWith('POST /channels') && lost++ === 0 ? 'unanswered' : null);
    await player.play('ABLE done');
    await later();
    expect([lost, notices(discord.directTo(FIRST.id)).length]).toEqual([2, 1]);
    expect(discord.said(discord.directTo(STRANGER.id))).toEqual([]);
  });
});

const engine = ENGINES.at(-1);

test('two games that differ in their secrets send the same notice, and a secret move sends none', async () => {
  const texts = [];
  for (const place of ['4,3', '6,8']) {
    const { player, rival, byWebhook, later, notices } = await noticedTable({ engine, file: HIDDEN });
    await byWebhook();
    await player.play(`ABLE move ${place}`);
    await later();
    expect(notices()).toEqual([]);
    await player.play('ABLE done');
    await later();
    texts.push(notices().map(({ content }) => content.replace(/<.*?>/g, '<>')));
    for (const client of [player, rival]) await client.get(`${client.path}/notices`);
    expect(player.traffic + rival.traffic).not.toContain('secret-of-the-webhook');
  }
  expect(texts).toEqual(
    Array(2).fill([expect.stringMatching(/^It is your turn in \*\*Two Woods\*\*, as red\. Play by <> \(<>\)\.\n<>$/i)]),
  );
});

test('nothing is sent to a player who is at the table, for a turn that is taken back, or once they say stop', async () => {
  const { player, rival, route, byWebhook, later, notices } = await noticedTable({ engine });
  await byWebhook();
  const undo = async ({ revision }) => player.call('POST', `${player.path}/undo`, { revision });
  await undo(await player.play('ABLE done'));
  await later();
  const passed = await player.play('ABLE done');
  await rival.call('POST', `${route}/seen`);
  await later();
  await undo(passed);
  await player.play('ABLE done');
  expect(await rival.call('DELETE', route)).toMatchObject({ by: null });
  await later();
  expect(notices()).toEqual([]);
});

test('a player hears that a bot stands in and that the game is over, and then of the rematch', async () => {
  const { server, discord, player, rival, byWebhook, later, notices } = await noticedTable({ engine });
  await byWebhook();
  await player.play('ABLE done');
  await later();
  discord.skip(72);
  await player.call('PUT', `${player.path}/stand-in`, { side: 'axis', level: 'easy' });
  await later();
  await player.play('resign allies');
  await later();
  expect(notices().map(({ content }) => /your turn|a bot plays on|is over/.exec(content)[0])).toEqual([
    'your turn',
    'a bot plays on',
    'is over',
  ]);
  const { id, link } = await rival.call('POST', `${rival.path}/rematch`);
  const again = seatedAt(server, link.token, id);
  expect(await again.get(`${again.path}/notices`)).toMatchObject({ by: 'webhook' });
});

test('an address that is no webhook is refused, and one that Discord turns down is reported', async () => {
  const { discord, rival, channel, route } = await noticedTable({ engine });
  expect((await rival.fails('PUT', route, { webhook: 'my channel' })).message).toContain('A webhook is a URL');
  const webhook = discord.webhook(channel);
  discord.webhooks.clear();
  await rival.call('PUT', route, { webhook });
  await eventually(async () => (await rival.get(route)).trouble).toMatch(/webhook/i);
});

browserTest(
  'a player asks in the page, hears nothing while there, and hears once the tab is closed',
  async ({ open }) => {
    const { server, discord, player, rival, channel, later, notices } = await noticedTable({ engine, token: TOKEN });
    const page = await open(`${server.url}/join#${rival.token}`, { phone: true });
    await button(page, 'To the table').click();
    await button(page, 'Tell me in Discord when it is my turn').click();
    await button(page, 'Get direct messages from Sandtable').click();
    const code = await page.getByLabel('Code', { exact: true }).innerText();
    await expectAccessible(page);
    discord.command(FIRST, channel, 'turns', code);
    await page.getByText('Notices go as direct messages from the bot.').waitFor();
    await button(page, 'Close').click();

    await fromMenu(page, 'Turn notices');
    await button(page, 'Stop, or choose another way').click();
    await page.getByLabel('Webhook URL').fill('my channel');
    await button(page, 'Use this webhook').click();
    await page.getByText('A webhook is a URL of the form').waitFor();
    await page.getByLabel('Webhook URL').fill(discord.webhook(channel));
    await button(page, 'Use this webhook').click();
    await page.getByText('Look there for the greeting.').waitFor();
    await button(page, 'Close').click();

    await player.play('ABLE done');
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    await Promise.all([page.waitForResponse(/notices\/seen/), page.getByRole('tab', { name: 'Units' }).click()]);
    await later();
    expect(notices()).toEqual([]);

    await page.goto('about:blank');
    await rival.play('ANTON done');
    if ((await player.look()).toAct === 'axis') await rival.play('first allies');
    await player.play((await player.look()).view.choosing ? 'first axis' : 'ABLE done');
    await later();
    expect(notices()).toHaveLength(1);
    await page.goto(/<(http.*)>/.exec(notices()[0].content)[1]);
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
  },
);
