import { expect } from 'vitest';
import { LATER, post, VALLEY, WEEK } from '../support/valley.ts';
import { button, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, expectAccessible } from './support/index.ts';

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
