import { expect } from 'vitest';
import { button, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, expectAccessible } from './support/index.ts';

const VALLEY = `
ruleset: meta-campaign
title: The Valley
round: 2
map: { columns: 14, rows: 20, grid: hex, labels: numbers, separator: dot, digits: 2 }
sides: [{ id: armco, name: Armco }, { id: swarm, name: The Swarm }]
units:
  - { id: SPUD, side: armco, type: infantry, at: '03.16', battlegroup: Anvil, player: tater }
  - { id: DUKE, side: armco, type: main-battle-tank, at: '05.15', battlegroup: Anvil, player: Wellesley }
  - { id: BISON, side: armco, type: artillery, at: '02.14', battlegroup: Anvil, player: Bee }
  - { id: RIVET, side: armco, type: infantry, at: '06.11', battlegroup: Anvil, player: Rosie }
  - { id: OWL, side: armco, type: infantry, at: '04.12', battlegroup: Anvil, player: nightshift }
  - { id: BROOD, side: swarm, type: infantry, at: '13.02' }
`;

const post = (author, time, text) => `${author} — 12/03/2024 ${time}\n${text}\n`;
const form = (callsign, type, order, tracker, from, to, rp) =>
  `Unit Callsign: ${callsign}\nUnit Type: ${type}\nEquipment: None\n\nOrder Type: ${order}\n\n` +
  `Movement/Action Tracker: ${tracker}\n\nStarting Coords: ${from}\nEnding Coords: ${to}\n\nRP: ${rp}`;

// Model-written, on the game's own order form.
const WEEK = [
  post('Quill', '08:05', 'OWL advance 04.13'),
  post('Marshal', '09:00', 'Round 2 is open. Orders by Friday, please.'),
  post(
    'tater',
    '09:12',
    form('SPUD', 'Infantry', 'Advance', '1 speed to move', '03.16', '04.16 SE', 'Boots on, lads.'),
  ),
  post('nightshift', '09:20', 'is 03.16 column first or row first? I always forget'),
  post('tater', '09:21', 'column first'),
  post(
    'Wellesley',
    '10:02',
    form('DUKE', 'Main Battle Tank', 'Advance', 'Move to 07.15, 2 speed', '05.15', '07.15', 'Tea first.'),
  ),
  post(
    'Bee',
    '11:40',
    form('BISON', 'Artillery', 'Hold', 'Bombard 13.02', '02.14', '02.14', 'The gun is caled Margaret.'),
  ),
  post(
    'Rosie_alt',
    '12:15',
    form('Wombats', 'Infantry', 'Advance', '1 speed to move', '06.11', '07.11', 'We can do it.'),
  ),
  post('nightshift', '13:30', 'OWL advance 05.12. Then splonge'),
].join('');

const LATER =
  WEEK.replace('caled', 'called') +
  post('Anvil Actual', '14:00', "@Bee BISON can't reach 13.02, so I gave you Hold") +
  post('Bee', '14:03', 'oops, thanks') +
  post('tater', '14:10', "DUKE can't reach 09.15");

browserTest(
  "a hex campaign's week goes from the paste, over the board, to a published report",
  async ({ server, open }) => {
    const valley = await server.campaign(VALLEY);
    const page = await open(await valley.invite({ role: 'taccom', side: 'armco', battlegroup: 'Anvil' }));
    const gm = await open(await valley.invite({ role: 'gm' }));
    const tally = () => expect.poll(async () => (await page.locator('.tally').textContent()).trim());
    const read = async (text) => {
      await button(page, 'Paste the channel').click();
      await field(page, "This round's posts").fill(text);
      await button(page, 'Read it').click();
      await shown(page, 'before round 2 was announced');
    };

    await read(WEEK);
    await button(page, 'Accept 4 posts').click();
    await page.reload();
    await tally().toBe('3 received 1 problem 1 query 1 missing');
    await shown(gm, '1 query is open');
    const owl = page.locator('.board-entry', { hasText: 'OWL' });
    expect(await owl.locator('blockquote mark').allTextContents()).toEqual(['splonge']);
    expect((await owl.locator('blockquote strong').allTextContents()).join(' ')).toContain('05.12');
    await expectAccessible(page);

    await field(page, 'The unit that Rosie_alt means').selectOption('RIVET');
    await button(page, 'RIVET: Advance to 07.11').click();
    await button(page.locator('.problem-card'), 'Hold').click();
    await tally().toBe('5 received 0 problems 0 missing');
    await gm.getByText('1 query is open').waitFor({ state: 'detached' });

    await read(LATER);
    await shown(page, 'No new order is in that');

    await button(gm, 'Resolve round 2').click();
    await button(gm, 'On to publish').click();
    await button(gm, 'Publish round 2').click();
    await button(gm, 'Resolve round 3').waitFor();
    await button(page, 'Paste the channel').waitFor();
    await goTo(page, 'History');
    await page.getByRole('link', { name: 'Replay round 2' }).click();
    await shown(page, 'Battlegroups');
    await tab(page, 'Units').click();
    const ends = { SPUD: '04.16', DUKE: '07.15', RIVET: '07.11', OWL: '05.12', BISON: '02.14' };
    for (const [unit, tile] of Object.entries(ends))
      await page.getByRole('button', { name: new RegExp(`^${unit} .*${tile}`) }).waitFor();
    const report = await page.request.get(`${server.origin}/api/campaigns/${valley.id}/rounds/2/files/report.md`);
    for (const story of ['Boots on, lads', 'We can do it', 'Margaret']) expect(await report.text()).toContain(story);
  },
);

browserTest(
  'a query is drawn, dismissed and reopened on a phone, and a player sees unread words',
  async ({ server, open }) => {
    const valley = await server.campaign(VALLEY);
    const lost = (author, time) => post(author, time, 'Unit Callsign: Wombats\nOrder Type: Hold');
    await valley.call('POST', '/posts', {
      round: 2,
      text: post('tater', '09:00', 'SPUD hold') + lost('one', '09:10') + lost('two', '09:20'),
    });
    const page = await open(await valley.invite({ role: 'taccom', side: 'armco' }), { phone: true, dark: true });
    await button(page, 'Dismiss this query of one’s').click();
    await page.getByText('Dismissed queries · 1').click();
    await expectAccessible(page);
    await button(page, 'Reopen').click();
    await shown(page, 'Queries · 2');

    await field(page, 'The unit that two means').selectOption('OWL');
    await button(page, 'Draw it for OWL').click();
    await shown(page, 'Wombats');
    await page.getByRole('radio', { name: 'Dig In' }).check();
    await button(page, 'Send order').click();
    await shown(page, 'Queries · 1');

    const player = await open(await valley.invite({ role: 'player', unit: 'DUKE' }), { phone: true });
    await button(player, 'Type it').click();
    await field(player, 'Type the order').fill('advance to 06.15. Then splonge');
    await expect
      .poll(() => player.locator('blockquote mark').allTextContents())
      .toEqual([expect.stringContaining('splonge')]);
    await expectAccessible(player);
  },
);
