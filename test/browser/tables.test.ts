import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, expectAccessible, tapMap } from './support/index.ts';
import { button, command, decide, pickScenario, playOn, result } from './support/table.ts';

const panel = (page) => page.locator('.panel');

async function sitDown(page) {
  await button(page, 'Start the game').click();
  await button(page, 'To the table').click();
}

browserTest(
  'Dust Tactics: a newcomer goes from the home page to a result, its replay and the next lesson',
  async ({ server, open }) => {
    const page = await open(server.link);
    await page.getByRole('link', { name: 'Sandtable home' }).click();
    await page.getByRole('link', { name: 'Lesson: Direct Fire' }).waitFor();
    await expectAccessible(page);
    await pickScenario(page, 'Dust Tactics', 'Lesson: Direct Fire');
    await button(page, 'Start the game').click();
    await page.getByText('How to play Dust Tactics').waitFor();
    await expectAccessible(page);
    await button(page, 'To the table').click();

    const hint = page.getByRole('complementary', { name: 'Hint' });
    expect(await hint.innerText()).toContain('A unit has two actions');
    await button(page, 'Got it').click();
    await hint.waitFor({ state: 'detached' });

    await tapMap(page, [2, 22]);
    await panel(page)
      .getByRole('button', { name: /Rule DT-5/ })
      .first()
      .waitFor();
    await command(page, () => tapMap(page, [30, 10]));
    await panel(page).getByText('Lothar · H3').waitFor();
    await expectAccessible(page);
    await command(page, () => button(page, 'Undo').click());
    await panel(page).getByText('Lothar · G3').waitFor();

    await tapMap(page, [10, 10]);
    await panel(page)
      .getByText(/^\d+% to harm RANGERS/)
      .waitFor();
    await expectAccessible(page);
    await command(page, () => tapMap(page, [10, 10]));
    await page.getByRole('tab', { name: 'Log' }).click();
    await panel(page).locator('summary', { hasText: 'Nebelwerfer' }).click();
    await panel(page).locator('.log-entry[open] .working').waitFor();
    await page.getByRole('tab', { name: 'Play' }).click();

    await playOn(page, () => decide(page, { attack: /^Shoot$/ }));
    await expectAccessible(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download the save' }).click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).ruleset).toBe('dust-tactics');

    await page.getByRole('link', { name: 'Watch the replay' }).click();
    await button(page, 'Step forward').click();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Back to the table' }).click();
    await button(page, 'Next lesson').click();
    await page.getByRole('heading', { name: 'Lesson: Calling a Strike', level: 2 }).waitFor();
    expect(await page.getByRole('radio', { name: /Allies/ }).isChecked()).toBe(true);
  },
);

browserTest('Halo Tactics: a game against a bot is finished on a phone', async ({ server, open }) => {
  const page = await open(server.link, { phone: true, dark: true });
  await pickScenario(page, 'Halo Tactics', 'Boarding Drill');
  await expectAccessible(page);
  await sitDown(page);
  await expectAccessible(page);

  await page.getByRole('group', { name: 'Your units' }).getByRole('button').first().dispatchEvent('click');
  const actions = page.getByRole('group', { name: 'Actions' });
  await expect.poll(() => actions.evaluate((box) => box.getBoundingClientRect().bottom)).toBeLessThan(844);

  await tapMap(page, [5.5, 3.5]);
  await page.getByRole('radio', { name: /Move, then open a door/ }).check();
  await expectAccessible(page);
  await command(page, () => button(page, 'Confirm').click());
  await panel(page)
    .getByText(/opens.*HATCH/)
    .waitFor();

  await playOn(page, () => decide(page, { attack: /^Attack$/ }));
  await expectAccessible(page);
});

browserTest('Arc of Fire: two people finish a game on one screen, behind a curtain', async ({ server, open }) => {
  const page = await open(server.link);
  await pickScenario(page, 'Arc of Fire', 'First Contact');
  await page.getByRole('radio', { name: 'One screen' }).check();
  await page.getByText('Optional rules').click();
  await page.getByLabel('Opportunity fire costs').selectOption('Only the move on that card');
  await page.getByLabel('Jokers').selectOption('Left out');
  await button(page, 'Start the game').click();
  const take = button(page, /^I am /);
  await take.waitFor();
  expect(await page.locator('canvas').count()).toBe(0);
  await expectAccessible(page);
  await take.click();
  await page.getByText('Optional rules').click();
  await page.getByText('Only the move on that card').waitFor();
  await button(page, 'To the table').click();

  await page.getByRole('tab', { name: 'Units' }).click();
  expect(await panel(page).getByText('not spotted').count()).toBe(1);
  expect((await panel(page).innerText()).match(/(?<!not )spotted/g)).toBeNull();
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Play' }).click();
  const standing = page.getByLabel('In Defence, when an enemy moves');
  await command(page, () => standing.selectOption('Ask me; while hidden, never fire'));
  await page.getByText('You are not asked while the unit is hidden').waitFor();
  expect(await standing.inputValue()).toBe('ask else never');
  await command(page, () => standing.selectOption('never'));
  await expectAccessible(page);

  await playOn(page, async () => {
    if (await take.isVisible()) return take.click().then(() => page.locator('.turn').waitFor());
    return decide(page, { attack: /^Fire together$/, move: /^Move together$/ });
  });
  expect(await result(page).innerText()).toMatch(/victory for|a draw/i);
});

browserTest(
  'two browsers finish a game by link, with forces of their own and a reload in the middle',
  async ({ server, open }) => {
    const first = await open(server.link);
    await pickScenario(first, 'Dust Tactics', 'Lesson: Calling a Strike');
    await first.getByRole('radio', { name: 'By link' }).check();
    await first.getByText('Build the forces').click();
    await first.getByLabel('A new unit for Axis').selectOption('axis-observers');
    await button(first, 'Add to Axis').click();
    await first.getByText('40 points', { exact: true }).waitFor();
    await first.getByRole('button', { name: /^OBSERVERS1/ }).click();
    await tapMap(first, [34, 2]);
    await first.getByText('Axis observers · I1').waitFor();
    await expectAccessible(first);
    await button(first, 'Start the game').click();
    const link = await first.getByLabel('Link for: Axis').inputValue();
    await expectAccessible(first);
    await button(first, 'Close').click();
    await button(first, 'To the table').click();

    const second = await open(link, { phone: true });
    await button(second, 'To the table').click();
    await second.getByText('Waiting for Allies').waitFor();
    await command(first, () => tapMap(first, [18, 18]));
    await second.getByText(/COMMAND moves.*E5/).waitFor();

    await Promise.all([first.reload(), second.reload()]);
    await first.getByText('COMMAND has 1 action left').waitFor();
    await decide(first, { attack: /^Call an artillery strike$/ });
    await second.getByText('Your turn').waitFor();
    await second.getByRole('link', { name: 'Sandtable home' }).click();
    await second.getByRole('heading', { name: 'Waiting for you' }).waitFor();
    await expectAccessible(second);
    await second.getByRole('link', { name: /Calling a Strike/ }).click();

    const passAll = async () => {
      await button(second, 'Game menu').click();
      await second.getByRole('menuitem', { name: 'Pass with every unit left' }).click();
      await command(second, () => button(second, 'Pass').click());
    };
    const either = async () =>
      (await second.getByRole('group', { name: 'Your answer' }).count()) ? decide(second, { attack: /^$/ }) : passAll();
    await Promise.all([
      playOn(first, () => decide(first, { attack: /^Call an artillery strike$/ })),
      playOn(second, either),
    ]);
    const reasons = await Promise.all([first, second].map((page) => result(page).locator('p').innerText()));
    expect(reasons[0]).toBe(reasons[1]);
    await button(first, 'Rematch, sides swapped').click();
    await first.getByText('You are Axis').waitFor();
  },
);

browserTest(
  'an uploaded scenario has a balance report, and a broken one says where it is wrong',
  async ({ server, open }) => {
    const page = await open(server.link);
    await page.getByRole('link', { name: 'Sandtable home' }).click();
    await page.getByRole('link', { name: 'A file of my own' }).click();
    const text = readFileSync('content/scenarios/dust-direct-fire.yaml', 'utf8');
    const upload = async (contents) => {
      await page
        .getByLabel('File', { exact: true })
        .setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer: Buffer.from(contents) });
      await button(page, 'Open').click();
    };
    await upload(text.replace('type: lothar', 'type: lothor'));
    await page.getByText(/mine\.yaml:\d+:.*lothar/).waitFor();
    await expectAccessible(page);
    await upload(text);
    await button(page, 'Balance').click();
    await page.frameLocator('iframe').getByText('LOTHAR').first().waitFor();
    await page.getByRole('link', { name: 'Download the report' }).waitFor();
  },
);

browserTest('a force is kept within its points, cannot be empty, and is saved as a file', async ({ server, open }) => {
  const page = await open(server.link, { phone: true });
  await pickScenario(page, 'Halo Tactics', 'Reactor Deck');
  await page.getByText('Build the forces').click();
  await page.getByLabel('A new unit for UNSC').selectOption('odst');
  const label = await panel(page).getByText('Flashbang', { exact: true }).boundingBox();
  expect(label.width).toBeGreaterThan(label.height);
  while (await button(page, 'Add to UNSC').isEnabled()) await button(page, 'Add to UNSC').click();
  await page.getByText(/Another would be \d+ points over the limit/).waitFor();
  await page.getByRole('button', { name: /^ODST1/ }).click();
  await page.getByLabel('Place ODST1').fill('ZZ99');
  await page.keyboard.press('Enter');
  await page.getByText(/ZZ99 is off the map/).waitFor();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('id: ODST1');

  await pickScenario(page, 'Dust Tactics', 'Lesson: Direct Fire');
  await page.getByText('Build the forces').click();
  await button(page, 'Remove LOTHAR').click();
  await page.getByText('Add a unit for Axis first').waitFor();
  expect(await button(page, 'Start the game').isDisabled()).toBe(true);
});

browserTest('a double click does not end a turn, and the panel says who holds what', async ({ server, open }) => {
  const page = await open(server.link);
  await page.getByRole('link', { name: 'Sandtable home' }).click();
  await page.getByRole('link', { name: 'A file of my own' }).click();
  const scenario = {
    ruleset: 'dust-tactics',
    map: { columns: 9, rows: 3 },
    sides: [
      { id: 'allies', name: 'Allies' },
      { id: 'axis', name: 'Axis' },
    ],
    first: 'allies',
    objectives: [{ id: 'dump', name: 'Fuel dump', at: 'B2', radius: 1 }],
    units: [
      { id: 'RAIN', side: 'allies', type: 'steel-rain', at: 'A2' },
      { id: 'LOTHAR', side: 'axis', type: 'lothar', at: 'I2' },
    ],
  };
  const buffer = Buffer.from(JSON.stringify(scenario));
  await page.getByLabel('File', { exact: true }).setInputFiles({ name: 'dump.json', mimeType: 'text/json', buffer });
  await button(page, 'Open').click();
  await page.getByRole('radio', { name: 'One screen' }).check();
  await sitDown(page);

  await button(page, 'Move').click();
  await page.keyboard.press('Escape');
  await button(page, 'Move').click();
  await page.getByRole('region', { name: 'Your order' }).getByRole('combobox').selectOption('B2');
  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  // The second click may come before the server's answer, or after it.
  await command(page, () => button(page, 'Confirm').dblclick());
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByText('Objectives held: Allies 1, Axis 0').waitFor();
  await page.getByRole('tab', { name: 'Units' }).click();
  await page.getByRole('listitem').filter({ hasText: 'Fuel dump' }).getByText('Allies').waitFor();
  await expectAccessible(page);
  expect(sent).toHaveLength(1);
});

browserTest("a hidden tab's title says when it is your turn", async ({ server, open }) => {
  const first = await open(server.link);
  await pickScenario(first, 'Dust Tactics', 'Lesson: Calling a Strike');
  await first.getByRole('radio', { name: 'By link' }).check();
  await button(first, 'Start the game').click();
  const second = await open(await first.getByLabel('Link for: Axis').inputValue());
  await button(first, 'Close').click();
  for (const page of [first, second]) await button(page, 'To the table').click();
  const plain = 'Lesson: Calling a Strike · Sandtable';
  expect([await first.title(), await second.title()]).toEqual([`Your turn · ${plain}`, plain]);

  await second.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await command(first, () => button(first, 'Do nothing').click());
  expect(await first.title()).toBe(plain);
  await expect.poll(() => second.title()).toBe(`Your turn · ${plain}`);
});
