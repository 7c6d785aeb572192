import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, expectAccessible, pixelOf, tapMap } from './support/index.ts';
import { button, command, fromMenu, pickScenario, result, tableFrom } from './support/table.ts';

const PAIRS = `
ruleset: dust-tactics
title: Pairs
map: { columns: 14, rows: 9 }
sides: [{ id: allies, name: Allies }, { id: axis, name: Axis }]
first: allies
units:
  - { id: ABLE, side: allies, type: allied-riflemen, at: A2 }
  - { id: BAKER, side: allies, type: allied-riflemen, at: A4 }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: N9 }
`;

/** Whatever the shuffle, nothing befalls ABLE before its first card. */
const FAR_APART = `
ruleset: arc-of-fire
title: Far apart
map: { columns: 24, rows: 16, grid: none, terrain: { blocked: [{ box: [12, 0, 2, 16] }] } }
sides: [{ id: blue, name: Blue }, { id: red, name: Red }]
rules: { jokers: false }
units:
  - { id: ABLE, side: blue, type: smg-team, at: [2, 8] }
  - { id: FORT, side: red, type: bunker, at: [22, 8] }
`;

/** The lines that a page sends from now on. */
function linesSentBy(page) {
  const lines = [];
  page.on('request', (request) => request.url().includes('/commands') && lines.push(request.postDataJSON().line));
  return lines;
}

async function seatedAt({ server, open }, scenario, query, device?) {
  const page = await open((await tableFrom(server, scenario, query)).link, device);
  await button(page, 'To the table').click();
  return page;
}

const held = (page) => page.getByRole('group', { name: 'Your units' }).locator('[aria-pressed=true]');

browserTest('a click that closes a menu or skips a move gives no order, and Undo gives the unit back', async (rig) => {
  const page = await seatedAt(rig, PAIRS, 'opponent=normal');
  const sent = linesSentBy(page);
  for (const opener of ['Game menu', 'Key to the map']) {
    await button(page, opener).click();
    await page.locator('.floating').waitFor();
    await tapMap(page, [6, 6]);
    await page.locator('.floating').waitFor({ state: 'detached' });
  }

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const beside = await pixelOf(page, [6, 14]);
  // The page's clock is held, so that the bot's move is still playing however slow this machine is.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await button(page, 'Do nothing').click();
  await page.getByText('Axis on the move').waitFor();
  await page.waitForFunction(() => document.title.startsWith('Your turn'));
  await page.mouse.dblclick(...beside);
  await page.getByRole('heading', { name: 'Your turn' }).waitFor();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await held(page).getByText('BAKER').waitFor();
  expect(sent).toEqual(['ABLE done']);

  const both = await seatedAt(rig, PAIRS, 'opponent=link');
  await button(both, 'BAKER').click();
  await command(both, () => tapMap(both, [6, 14]));
  for (const reloading of [false, true]) {
    await command(both, () => button(both, 'End the activation').or(button(both, 'Done')).click());
    if (reloading) await both.reload();
    await command(both, () => button(both, 'Undo').click());
    expect(await held(both).innerText()).toBe('BAKER');
  }
  await command(both, () => button(both, 'Undo').click());
  expect(await held(both).innerText()).toBe('BAKER');
});

browserTest("the crosshair shades the enemy's threat, for the unit in hand or for one enemy", async (rig) => {
  const page = await seatedAt(rig, PAIRS, 'opponent=link');
  await button(page, 'Show what the enemy can reach and hit').click();
  await page.getByText('Red stripes: where the enemy could hit ABLE.').waitFor();
  expect(await button(page, 'Shade what the unit cannot see').getAttribute('aria-pressed')).toBe('false');
  await page.getByRole('tab', { name: 'Units' }).click();
  await page.getByRole('button', { name: /^ANTON/ }).click();
  await page.getByText('Red stripes: where ANTON could hit.').waitFor();
  await button(page, 'Key to the map').click();
  for (const entry of ['The enemy can hit here', 'The enemy can move here']) await page.getByText(entry).waitFor();
});

browserTest('a tap on the target confirms what was chosen in the panel', async (rig) => {
  const page = await seatedAt(rig, readFileSync('content/scenarios/dust-indirect-fire.yaml', 'utf8'), 'opponent=link');
  await command(page, () => tapMap(page, [18, 18]));
  const sent = linesSentBy(page);
  await button(page, 'Call an artillery strike').click();
  await page.getByLabel('Weapon').selectOption({ label: 'Rockets, 4 shots' });
  const weapon = await page.getByLabel('Weapon').inputValue();
  const target = await page.locator('.attack .callsign').first().innerText();
  const { view } = await page.evaluate(async () => (await fetch(`/api${location.pathname}${location.search}`)).json());
  const { tile } = view.units.find(({ id }) => id === target);
  const { columns, size } = view.board.grid;
  await expectAccessible(page);
  await command(page, () =>
    tapMap(
      page,
      [tile % columns, Math.floor(tile / columns)].map((n) => (n + 0.5) * size),
    ),
  );
  expect(sent).toEqual([expect.stringContaining(`with ${weapon}`)]);
});

browserTest('every table has its briefing, and on one screen Resign names who resigns', async (rig) => {
  const page = await seatedAt(rig, PAIRS, 'opponent=link');
  await page.goto((await tableFrom(rig.server, `${PAIRS}briefing: Hold the ford.`, 'opponent=screen')).link);
  await page.getByText('Hold the ford.').waitFor();
  await button(page, 'To the table').click();
  await page.reload();
  await command(page, () => button(page, 'Do nothing').click());
  await fromMenu(page, 'Resign');
  await page.getByRole('dialog', { name: 'Axis: resign?' }).getByText('victory for Allies').waitFor();
  await button(page, 'Resign').click();
  await result(page).getByText('Axis resigned.').waitFor();
});

browserTest('no part of a map lies under its buttons or timeline, on a desktop or a phone', async (rig) => {
  for (const phone of [false, true]) {
    const page = await seatedAt(rig, PAIRS.replace('rows: 9', phone ? 'rows: 14' : 'rows: 11'), 'opponent=screen', {
      phone,
    });
    const isClear = async () => {
      const [x, y] = await pixelOf(page, [56, phone ? 56 : 44]);
      const boxes = await Promise.all(
        (await page.locator('.map-tools, .timeline').all()).map((part) => part.boundingBox()),
      );
      return boxes.every((box) => x <= box.x || y <= box.y);
    };
    await expect.poll(isClear).toBe(true);
    await command(page, () => button(page, 'Do nothing').click());
    await fromMenu(page, 'Replay');
    await page.locator('.timeline').waitFor();
    await expect.poll(isClear).toBe(true);
  }
});

browserTest("on a phone a unit's actions are in view, and the map grows with the window", async (rig) => {
  const page = await seatedAt(rig, FAR_APART, 'opponent=easy', { phone: true });
  const actions = page.getByRole('group', { name: 'Actions' });
  await actions.waitFor();
  const foot = page.locator('.panel .actions');
  const clearance = async () => {
    const { y, height } = await actions.boundingBox();
    return (await foot.boundingBox()).y - y - height;
  };
  await expect.poll(clearance).toBeGreaterThanOrEqual(0);
  await expectAccessible(page);

  const inch = async () => (await pixelOf(page, [1, 0]))[0] - (await pixelOf(page, [0, 0]))[0];
  const small = await inch();
  await page.setViewportSize({ width: 1360, height: 850 });
  await expect.poll(inch).toBeGreaterThan(1.5 * small);
});

browserTest(
  'a built force keeps its Add button still, outlasts a reload and shows no secret',
  async ({ server, open }) => {
    const page = await open(server.link);
    await pickScenario(page, 'Arc of Fire', 'First Contact');
    await page.getByText('Build the forces').click();
    const [own, enemy] = [0, 1].map((index) => page.locator('details ul.list').nth(index));
    expect(await own.innerText()).not.toContain('hidden');
    expect(await enemy.innerText()).toMatch(/· hidden/);
    expect(await enemy.innerText()).not.toMatch(/\d"/);

    const before = await own.getByRole('listitem').count();
    await page
      .getByLabel(/^A new unit for/)
      .first()
      .selectOption('smg-team');
    const add = page.getByRole('button', { name: /^Add to/ }).first();
    await add.click();
    const { x, y, width, height } = await add.boundingBox();
    await page.mouse.click(x + width - 8, y + height / 2);
    await expect.poll(() => own.getByRole('listitem').count()).toBe(before + 2);
    expect((await add.boundingBox()).y).toBe(y);
    await expectAccessible(page);

    await page.getByRole('radio', { name: 'By link' }).check();
    await page.reload();
    await expect.poll(() => own.getByRole('listitem').count()).toBe(before + 2);
    expect(await page.getByRole('radio', { name: 'By link' }).isChecked()).toBe(true);
    await button(page, 'Show every unit').click();
    await expect.poll(() => enemy.innerText()).not.toContain('hidden');
  },
);
