import { readFile } from 'node:fs/promises';
import { expect, vi } from 'vitest';
import { button, expectAccessibleInBothThemes as check, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, pixelOf, tapMap } from './support/index.ts';
import { RIDGE, tile } from './support/ridge.ts';

// Axe runs twice on every form.
vi.setConfig({ testTimeout: 600_000 });

const choose = (page, name) => page.getByRole('radio', { name }).check();
const advance = (ridge, to) =>
  ridge.call('PUT', '/orders/ALPHA', { round: 1, order: { unit: 'ALPHA', type: 'advance', path: [tile(to)] } });

async function download(page, link) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: link }).click()]);
  return readFile(await file.path());
}

browserTest('the GM changes units, structures and effects at the table', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  const page = await open(await ridge.invite({ role: 'gm' }));
  const viewOf = async (as = '') => (await ridge.call('GET', `/view${as && `?as=${as}`}`)).view;
  const finish = async (action) => {
    await button(page, action).click();
    await button(page, 'Add: Unit').waitFor();
    return viewOf();
  };
  await goTo(page, 'Table');
  await button(page, 'Add: Unit').waitFor();
  await check(page);

  await button(page, 'Add: Unit').click();
  await tapMap(page, tile('E5'));
  await field(page, 'Callsign').fill('alpha');
  await shown(page, 'The callsign alpha is taken.');
  await check(page);
  await field(page, 'Callsign').fill('OGRE');
  await field(page, 'Type').selectOption('main-battle-tank');
  expect((await finish('Add the unit')).units.OGRE).toMatchObject({ side: 'raiders', at: tile('E5'), health: 3 });

  await page.getByRole('button', { name: /^OGRE/ }).click();
  await field(page, 'To').fill('K7');
  expect((await finish('Move it')).units.OGRE.at).toEqual(tile('K7'));
  await page.getByRole('button', { name: /^OGRE/ }).click();
  await choose(page, 'Edit');
  await field(page, 'Hits left').fill('9');
  await shown(page, 'OGRE has at most 3 Hits.');
  await field(page, 'Hits left').fill('1');
  await field(page, 'Broken weapon').check();
  await check(page);
  expect((await finish('Save')).units.OGRE).toMatchObject({ health: 1, broken: ['weapon'] });
  await page.getByRole('button', { name: /^OGRE/ }).click();
  await choose(page, 'Reveal or hide');
  await choose(page, /^Revealed/);
  await finish('Save');
  expect((await viewOf('armco')).units).toHaveProperty('OGRE');
  await page.getByRole('button', { name: /^OGRE/ }).click();
  await choose(page, 'Remove');
  expect((await finish('Remove it')).units).not.toHaveProperty('OGRE');

  await button(page, 'Show the whole map').click();
  await button(page, 'Add: Structure').click();
  await field(page, 'Kind').selectOption('trench');
  await tapMap(page, tile('F2'));
  await check(page);
  expect(Object.values((await finish('Place it')).structures)).toMatchObject([{ kind: 'trench', at: tile('F2') }]);
  await tapMap(page, tile('F2'));
  await field(page, 'Hits left').fill('1');
  expect(Object.values((await finish('Place it')).structures)).toMatchObject([{ hits: 1 }]);
  await tapMap(page, tile('F2'));
  await button(page, 'Remove').click();
  expect((await finish('Remove it')).structures).toEqual({});

  await button(page, 'Add: Effect').click();
  await field(page, 'Name').fill('Smoke');
  await choose(page, 'An area');
  await page.mouse.move(...(await pixelOf(page, tile('E1'))));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, tile('H1'))));
  await page.mouse.up();
  await tapMap(page, tile('F1'));
  await check(page);
  expect((await finish('Add the effect')).effects).toEqual([
    { label: 'Smoke', stat: 'attack', change: -1, tiles: [4, 6, 7] },
  ]);
  await tab(page, /^Effects/).click();
  await page.getByRole('button', { name: /^Smoke/ }).click();
  expect((await finish('Lift it')).effects).toEqual([]);

  await button(page, 'Add: Craters').click();
  await tapMap(page, tile('B1'));
  expect((await finish('Save')).bombarded).toEqual([{ tile: 1, by: 'raiders', loss: 1 }]);
  await button(page, 'Add: Narration').click();
  await field(page, 'What happens').fill('A spy reports in.');
  await field(page, 'Armco').uncheck();
  await check(page);
  await finish('Announce it');
  expect(JSON.stringify(await ridge.call('GET', '/view?as=raiders'))).toContain('A spy reports in.');
  expect(JSON.stringify(await ridge.call('GET', '/view?as=armco'))).not.toContain('A spy reports in.');
});

browserTest('the GM springs an ambush, mends a stale overrule, rolls back and ends', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  await advance(ridge, 'C3');
  const page = await open(await ridge.invite({ role: 'gm' }));
  const overrules = async () => (await ridge.call('GET', '/draft')).overrules;
  await button(page, 'Resolve round 1').click();
  await button(page, 'On to publish').waitFor();

  await tapMap(page, tile('C3'));
  await field(page, 'Roll').fill('3');
  await button(page, 'Overrule').click();
  await shown(page, 'ALPHA fires on R1: 3 FS');
  expect(await overrules()).toEqual({ ALPHA: { roll: 3, against: 'R1' } });
  await button(page, 'The round').click();

  await button(page, 'Add an event').click();
  await field(page, 'Narration').fill('They were waiting in the mill.');
  await button(page, 'Add: Unit').click();
  await field(page, 'Callsign').fill('GHOST');
  await field(page, 'Tile').fill('C3 N');
  await button(page, 'Add the unit').click();
  await check(page);
  await page.reload();
  expect(await field(page, 'Narration').inputValue()).toBe('They were waiting in the mill.');
  await button(page, 'Save the event').click();
  await button(page, 'See my changes').click();
  await shown(page, 'It was meant for R1, but ALPHA now attacks GHOST.');
  await check(page);
  await button(page, 'Change the overrule of ALPHA').click();
  await button(page, 'Use it against GHOST').click();
  await shown(page, 'ALPHA fires on GHOST: 3 FS');

  await tab(page, 'Outcome').click();
  await field(page, 'FS left').fill('2');
  await check(page);
  await button(page, 'Overrule').click();
  await shown(page, "The GM overrules ALPHA's outcome");
  await tab(page, 'Order').click();
  await choose(page, 'Dig In');
  await check(page);
  await button(page, 'Overrule').click();
  await shown(page, 'You overruled that: Dig In');
  await button(page, 'The round').click();
  await expect
    .poll(async () => (await ridge.call('GET', '/draft/replay')).after.units.ALPHA)
    .toMatchObject({ health: 2, at: tile('B3') });
  await button(page, 'Remove the overrule of ALPHA').click();
  await tab(page, 'Changes (1)').waitFor();
  expect(await overrules()).toEqual({});

  await button(page, 'On to publish').click();
  await button(page, 'Publish round 1').click();
  await page.getByRole('link', { name: 'Round 1’s report' }).click();
  await shown(page, 'They were waiting in the mill.');
  const timeline = page.getByRole('group', { name: 'Playback' });
  await field(page, 'Timeline').press('Home');
  await shown(timeline, 'The start');
  await button(page, 'Step forward').click();
  await button(page, 'Step forward').click();
  await shown(timeline, 'Movement');
  await button(page, 'Step back').click();
  await shown(timeline, 'Orders');
  await button(page, 'Play').click();
  await button(page, 'Play from the start').waitFor();
  await field(page, 'Look as').selectOption('armco');
  await button(page, 'Download').click();
  await check(page);
  const report = String(await download(page, 'The report, as Markdown'));
  expect(report).toContain('GHOST');
  expect(report).not.toContain('LURKER');

  await goTo(page, 'History');
  await page.getByRole('img', { name: 'The map at the end of round 1' }).waitFor();
  await button(page, 'Download').click();
  expect(String(await download(page, 'The report, as Markdown')), 'the copy offered first').not.toContain('LURKER');
  await field(page, 'Whose copy').selectOption('');
  await shown(page, 'This copy shows every secret.');
  expect(String(await download(page, 'The report, as Markdown'))).toContain('LURKER');
  await page.keyboard.press('Escape');
  expect(String(await download(page, 'Export the campaign'))).toContain('LURKER');
  await button(page, 'Roll back round 1').click();
  await check(page);
  await button(page, 'Roll it back').click();
  await shown(page, 'Rolled back');
  expect(await ridge.call('GET', '')).toMatchObject({ round: 1, attempt: 2 });

  await goTo(page, 'Round');
  await button(page, 'End the campaign').click();
  await field(page, 'Winner').selectOption('armco');
  await field(page, 'How it ended').fill('The ridge is held.');
  await check(page);
  await button(page, 'End it for good').click();
  await page.getByRole('heading', { name: 'Armco won' }).waitFor();
  await check(page);
});

browserTest('the GM’s tabs fit a tablet, and a round is published with no failed request', async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  await advance(ridge, 'C3');
  const page = await open(await ridge.invite({ role: 'gm' }));
  const failed = [];
  page.on('response', (response) => response.ok() || failed.push(response.url()));
  await page.setViewportSize({ width: 820, height: 1180 });
  await button(page, 'Resolve round 1').click();
  const tabs = page.getByRole('navigation', { name: 'Screens' });
  expect(await tabs.evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);

  await tab(page, 'Log').click();
  await page.getByText(/^ALPHA fires on R1/).click();
  await button(page.locator('.beat-line', { hasText: 'R1 fires on ALPHA' }), 'Overrule R1').click();
  await field(page, 'Roll').waitFor();
  expect(await page.locator('.beat-line.lit').count(), 'lines still lit for another unit').toBe(0);
  await button(page, 'The round').click();
  await button(page, 'On to publish').click();
  await button(page, 'Publish round 1').click();
  await shown(page, 'Round 1 is published');
  expect(failed).toEqual([]);
});
