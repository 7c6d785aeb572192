import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { expect, vi } from 'vitest';
import { BATTLEGROUPS, missionOrderText, missionScenario } from '../support/mission.ts';
import { button, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest } from './support/index.ts';

vi.setConfig({ testTimeout: 900_000 });

const MOST_ACTIONS = 30;

/** The mission with its company not yet on the map: each battlegroup has the tiles that it stood on for a zone. Its Bugs swarm. */
function undeployed() {
  const { units, ...scenario } = missionScenario();
  const zoneOf = (name) => [...new Set(units.filter(({ battlegroup }) => battlegroup === name).map(({ at }) => at))];
  return {
    ...scenario,
    deployment: Object.fromEntries(BATTLEGROUPS.map((name) => [name, zoneOf(name)])),
    units: units.map((unit) => (unit.side === 'bugs' ? { ...unit, stance: 'swarm' } : { ...unit, at: undefined })),
  };
}

/** Counts a page's presses, pastes and picks, as the browser sees them. */
async function actionCounter(page) {
  await page.evaluate(() => {
    Object.assign(window, { actions: 0 });
    let last;
    const count = ({ type, target }) => {
      // One paste gives an event for each of its lines.
      if (type !== 'input' || target !== last) window.actions++;
      last = type === 'input' && target;
    };
    for (const kind of ['pointerdown', 'input']) addEventListener(kind, count, true);
  });
  return () => page.evaluate(() => window.actions);
}

browserTest('a mission of 330 units runs from deployment to the next campaign', async ({ server, open }) => {
  const ridge = await server.campaign(JSON.stringify(undeployed()));
  const position = async () => (await ridge.call('GET', '/view')).view;
  const gm = await open(await ridge.invite({ role: 'gm' }));
  gm.setDefaultTimeout(60_000);
  await gm.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const actions = await actionCounter(gm);
  const save = async (label) => {
    await button(gm, label).click();
    await tab(gm, 'Plan').waitFor();
  };

  await goTo(gm, 'Mission');
  await button(gm, 'Add an objective').click();
  await field(gm, 'Name').fill('The Depot');
  await field(gm, 'Tile').fill('04.18');
  await save('Save the objective');
  for (const [round, area] of [
    ['2', '27.10:29.14'],
    ['3', '27.02:29.06'],
  ]) {
    await button(gm, 'Add a wave').click();
    await field(gm, 'Type').selectOption('bug-swarm');
    await field(gm, 'In round').fill(round);
    await field(gm, 'Area').fill(area);
    await save('Save the wave');
  }

  const taccom = await open(await ridge.invite({ role: 'taccom', side: 'company', battlegroup: 'Wildfire' }));
  await goTo(taccom, 'Deployment');
  await taccom.getByRole('checkbox', { name: /MONGOOSE-10/ }).check();
  await field(taccom, 'Tile to deploy in').fill('04.18');
  await button(taccom, 'Deploy').click();
  await taccom.getByRole('checkbox', { name: /MONGOOSE-10.*04\.18/ }).waitFor();
  await taccom.close();

  /** The GM's week with no bot and no Tac-Com's help: the channel is pasted in, and what is published is copied out. */
  const week = async (round) => {
    const orders = missionOrderText(await position())
      .split('\n')
      .filter((line) => /^\S+-(?:10|\d) /.test(line) && !line.startsWith('BUG') && !line.startsWith('MONGOOSE-10'));
    const before = await actions();
    await goTo(gm, 'Orders');
    await field(gm, 'Side or battlegroup').selectOption({ label: 'All of Free Company' });
    await button(gm, 'Paste the channel').click();
    await field(gm, "This round's posts").fill(orders.join('\n'));
    await button(gm, 'Read it').click();
    await button(gm, `Accept ${orders.length} posts`).click();
    await button(gm, 'Paste the channel').waitFor();
    await goTo(gm, 'Round');
    for (const step of [`Resolve round ${round}`, 'On to publish', `Publish round ${round}`])
      await button(gm, step).click();
    for (const what of ['the headline', 'the planning map', ...BATTLEGROUPS.map((name) => `${name}’s dispatch`)])
      await button(gm, `Copy ${what}`).click();
    await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toContain('MONGOOSE-10');
    return (await actions()) - before;
  };
  const bugs = [];
  for (const round of [1, 2, 3]) {
    const count = await week(round);
    expect(count).toBeGreaterThan(BATTLEGROUPS.length);
    expect(count).toBeLessThanOrEqual(MOST_ACTIONS);
    bugs.push(Object.values((await position()).units).filter(({ side }) => side === 'bugs').length);
  }
  expect(bugs).toEqual([170, 190, 190]);
  const { units, objectives } = await position();
  expect(Object.values(objectives)).toMatchObject([{ name: 'The Depot', holder: 'company' }]);
  const company = Object.values(units).filter(({ side }) => side === 'company');
  const alive = company.filter(({ health }) => health > 0).map(({ id }) => id);
  expect(alive.length).toBeLessThan(330);

  await goTo(gm, 'Season');
  await button(gm, 'End the campaign').click();
  await field(gm, 'Winner').selectOption('company');
  await field(gm, 'How it ended').fill('The ridge is held.');
  await button(gm, 'End it for good').click();
  await shown(gm, 'Free Company won');
  await tab(gm, 'Roll of the dead').click();
  await shown(gm, /Fell to BUG/);
  await tab(gm, 'Payout').click();
  const [sheet] = await Promise.all([
    gm.waitForEvent('download'),
    gm.getByRole('link', { name: 'Download the payout sheet' }).click(),
  ]);
  expect(parse(await readFile(await sheet.path()), { columns: true, bom: true })).toHaveLength(330);

  const { units: cast, ...ground } = undeployed();
  const next = { ...ground, title: 'The Hive', units: cast.filter(({ side }) => side === 'bugs') };
  await button(gm, 'Next campaign').click();
  await field(gm, 'File').setInputFiles({
    name: 'hive.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(next)),
  });
  await button(gm, 'See who goes on').click();
  await button(gm, 'Start it').click();
  await gm.waitForURL((url) => !url.pathname.includes(ridge.id));
  const { view } = await server.api(`GET /api/campaigns/${new URL(gm.url()).pathname.split('/')[2]}/view`);
  const carried = Object.values(view.units).filter(({ side }) => side === 'company');
  expect(carried.map(({ id }) => id).sort()).toEqual(alive.sort());
});
