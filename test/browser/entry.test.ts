import { expect } from 'vitest';
import { goTo } from './support/checks.ts';
import { browserTest, expectAccessible, pixelOf, tapMap } from './support/index.ts';
import { RIDGE, tile } from './support/ridge.ts';

const heading = (page, name) => page.getByRole('heading', { name }).first().waitFor();
const tileWidth = async (page) => (await pixelOf(page, tile('D3')))[0] - (await pixelOf(page, tile('C3')))[0];
const file = (text) => ({ name: 'ridge.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });

browserTest('someone with no link, a wrong link or a wrong address is told what to do', async ({ server, open }) => {
  const page = await open(server.origin, { phone: true });
  await heading(page, 'You come in by a link');
  await expectAccessible(page);
  for (const [path, title] of [
    ['/join#not-a-real-token', 'This link does not work'],
    [`/campaigns/${server.demo.id}/map`, 'You have no seat at this game'],
    ['/nowhere', 'This is off the map'],
  ]) {
    await page.goto(server.origin + path);
    await heading(page, title);
    await expectAccessible(page);
  }

  await page.goto(server.origin);
  await page.getByLabel('Paste your link').fill(`${server.link}.`);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('button', { name: 'Seat: GM' }).waitFor();
  expect(page.url()).not.toContain('#');
});

browserTest(
  'the host starts a campaign from a file, and is shown the line of a mistake in it',
  async ({ server, open }) => {
    const page = await open(server.link);
    await page.getByRole('button', { name: 'Seat: GM' }).waitFor();
    await page.getByRole('link', { name: 'Sandtable home' }).click();
    await page.getByRole('button', { name: 'New campaign' }).click();
    await page.getByRole('radio', { name: 'A file of my own' }).check();
    await page.getByLabel('File', { exact: true }).setInputFiles(file(RIDGE.replace('engineer', 'enginer')));
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByText(/11.*Did you mean "engineer"/).waitFor();
    await expectAccessible(page);

    await page.getByLabel('File', { exact: true }).setInputFiles(file(RIDGE));
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('banner').getByText('The Ridge').waitFor();
  },
);

browserTest(
  "a spectator looks over one side's map by mouse and keyboard, and can order nothing",
  async ({ server, open }) => {
    const ridge = await server.campaign(RIDGE);
    const page = await open(await ridge.invite({ role: 'spectator', side: 'armco' }));
    await page.getByRole('button', { name: /^R1/ }).waitFor();
    expect(await page.content()).not.toContain('LURKER');
    await expectAccessible(page);

    const across = () => tileWidth(page);
    const [fitted, underPointer] = [await across(), await pixelOf(page, tile('D3'))];
    await page.mouse.move(...underPointer);
    await page.mouse.wheel(0, -320);
    await expect.poll(across).toBeCloseTo(fitted * 2, 0);
    expect(Math.abs((await pixelOf(page, tile('D3')))[0] - underPointer[0])).toBeLessThan(3);
    await page.getByRole('application').press('Home');
    await expect.poll(across).toBeCloseTo(fitted, 0);

    await tapMap(page, tile('B5'));
    await heading(page, 'TUSK');
    await page.reload();
    await heading(page, 'TUSK');
    await page.goto(page.url().replace('/map', '/orders'));
    await heading(page, 'This screen is for another seat');
  },
);

browserTest(
  "the demo's screens pass axe on a dark phone, and the theme can be changed for good",
  async ({ server, open }) => {
    const page = await open(server.link, { phone: true, dark: true });
    for (const [screen, landmark] of [
      ['Orders', /^Missing|^Received/],
      ['Players', /^Callsigns/],
      ['Briefing', 'Sealed dice'],
    ]) {
      await goTo(page, screen);
      await heading(page, landmark);
      await expectAccessible(page);
    }

    const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await ground();
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('menuitemradio', { name: 'Light' }).click();
    await page.reload();
    await heading(page, 'Sealed dice');
    expect(await ground()).not.toBe(dark);
    await expectAccessible(page);
  },
);

browserTest(
  'on a phone a pinch zooms the map, a drag pans it, and neither gives an order',
  async ({ server, open }) => {
    const ridge = await server.campaign(RIDGE);
    const page = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });
    const screen = await page.context().newCDPSession(page);
    /** Each frame holds one point for each finger. */
    const touch = async (...frames) => {
      for (const [index, points] of frames.entries()) {
        const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
        await screen.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
        await pixelOf(page, [0, 0]);
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const before = await tileWidth(page);
    const [x, y] = await pixelOf(page, tile('B3'));

    await touch(
      ...[30, 45, 60].map((gap) => [
        [x - gap, y],
        [x + gap, y],
      ]),
    );
    expect((await tileWidth(page)) / before).toBeCloseTo(2, 1);
    await touch(...[0, 30, 60].map((gone) => [[x - gone, y]]));
    expect((await pixelOf(page, tile('B3')))[0]).toBeLessThan(x - 40);
    expect(await page.getByRole('button', { name: 'Send order' }).isDisabled()).toBe(true);

    const grip = await page.getByRole('button', { name: 'Show more of the panel' }).boundingBox();
    await touch(...[10, 150, 300].map((down) => [[195, grip.y + down]]));
    await expect.poll(async () => (await page.getByRole('application').boundingBox()).height).toBeGreaterThan(600);
  },
);
