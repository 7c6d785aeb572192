import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { workspace } from '../support/cli.ts';
import { scribbled } from '../support/scribble.ts';
import { button, field, shown } from './support/checks.ts';
import { browserTest, expectAccessible, pixelOf, tapMap } from './support/index.ts';
import { RIDGE, storedOrders, tile } from './support/ridge.ts';

vi.setConfig({ testTimeout: 400_000 });

async function ridgeOn(server) {
  const ridge = await server.campaign(RIDGE);
  const { view } = await ridge.call('GET', '/view?as=armco');
  return { ridge, draw: (marks, options) => scribbled(view, marks, options) };
}

async function fromGallery(page, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByRole('button', { name }).tap()]);
  await chooser.setFiles({ name: 'a.png', mimeType: 'image/png', buffer });
}

/** Drops files and folders from the disk, as a file manager would. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

/** The finger comes to rest before it lifts, since the tap that stops a fling presses nothing. */
async function dragFinger(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const [[x, y], [endX, endY]] = [await pixelOf(page, from), await pixelOf(page, to)];
  const start = Date.now() / 1000 - 1;
  for (const [type, seconds, touchPoints] of [
    ['touchStart', 0, [{ x, y }]],
    ['touchMove', 0.2, [{ x: endX, y: endY }]],
    ['touchEnd', 0.9, []],
  ])
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + seconds });
}

const read = (page) => page.getByText('Is this what the picture means?').waitFor({ timeout: 120_000 });

browserTest('a player pastes a picture and accepts its order, in two actions', async ({ server, open }) => {
  const { ridge, draw } = await ridgeOn(server);
  const page = await open(await ridge.invite({ role: 'player', unit: 'ALPHA' }));
  await button(page, 'Type it').waitFor();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ 'image/png': new Blob([Uint8Array.from(bytes)], { type: 'image/png' }) }),
      ]),
    [...(await draw([['ALPHA', 'C3']]))],
  );

  await page.keyboard.press('ControlOrMeta+V');
  await read(page);
  await shown(page, 'Advance to C3');
  await expectAccessible(page);
  expect(await storedOrders(ridge)).toEqual({});
  await page.keyboard.press('Enter');

  await page.getByText('Received', { exact: true }).waitFor();
  expect((await ridge.call('GET', '/orders')).rows).toMatchObject([
    { order: { unit: 'ALPHA', type: 'advance', path: [tile('C3')] }, pictures: [expect.any(String)] },
  ]);
});

browserTest('on a phone, a doubt is chosen, a line dragged, and a picture placed by hand', async ({ server, open }) => {
  const { ridge, draw } = await ridgeOn(server);
  const page = await open(await ridge.invite({ role: 'player', unit: 'TUSK' }), { phone: true });
  const accept = async () => {
    await button(page, 'Accept the order').tap();
    await page.getByText('Received', { exact: true }).waitFor();
    return (await storedOrders(ridge)).TUSK;
  };

  await fromGallery(page, 'Picture', Buffer.from('not a picture'));
  await shown(page, 'This is not a PNG');
  await button(page, 'Discard').tap();

  await fromGallery(page, 'Picture', await draw([['TUSK', 'D5', 'move']]));
  await read(page);
  expect(await button(page, 'Accept the order').isDisabled()).toBe(true);
  await expectAccessible(page);
  await button(page, 'Maneuver to D5').tap();
  await dragFinger(page, tile('D5'), tile('C6'));
  await shown(page, 'Maneuver to C6');
  expect(await accept()).toMatchObject({ type: 'maneuver', path: [tile('C6')] });

  await fromGallery(page, 'Picture', await draw([['TUSK', 'C5']], { bare: true }));
  const board = page.getByRole('application', { name: 'The picture', exact: true });
  await shown(page, 'tap the middle of B5');
  const { width } = await board.boundingBox();
  const pin = ([x, y]) => board.tap({ position: { x: (x * width) / 72, y: (y * width) / 72 } });
  await pin(tile('B5'));
  await pin(tile('E4'));
  await tapMap(page, tile('E4'));
  await expectAccessible(page);
  await button(page, 'Place it').tap();
  await button(page, 'Advance to C5').tap();

  await button(page, 'Drag it').tap();
  await dragFinger(page, tile('C5'), tile('C4'));
  await shown(page, 'A mark for BRAVO is left out');
  await button(page, 'Trace an order for TUSK').tap();
  await tapMap(page, tile('C4'));
  await button(page, 'Use this order').tap();
  expect(await accept()).toMatchObject({ path: [tile('C4')] });
});

browserTest("the GM's picture reaches the side only if the GM says so", async ({ server, open }) => {
  const { ridge, draw } = await ridgeOn(server);
  const { path } = workspace();
  const page = await open(await ridge.invite({ role: 'gm' }));
  await page.getByRole('link', { name: 'Orders', exact: true }).click();
  const picturesOf = async (unit, to, isShared) => {
    await button(page, 'Read a picture').waitFor();
    writeFileSync(path('plan.png'), await draw([[unit, to]]));
    await drop(page, [path('plan.png')]);
    await read(page);
    if (isShared) await page.getByRole('checkbox', { name: 'Keep the picture' }).check();
    await button(page, 'Accept the order').click();
    await button(page, 'Read a picture').waitFor();
    return (await ridge.call('GET', '/orders')).rows.find((row) => row.unit === unit).pictures;
  };
  expect(await picturesOf('ALPHA', 'C2', false)).toEqual([]);
  expect(await picturesOf('BRAVO', 'C4', true)).toHaveLength(1);
});

browserTest('a Tac-Com drops a map of intentions, and then an export with its media', async ({ server, open }) => {
  const { ridge, draw } = await ridgeOn(server);
  const { path } = workspace();
  const page = await open(await ridge.invite({ role: 'taccom', side: 'armco', battlegroup: 'Anvil' }));
  await button(page, 'Read a picture').waitFor();
  const plan = [
    ['ALPHA', 'C2'],
    ['TUSK', 'D5', 'maneuver'],
    ['BRAVO', 'C4'],
  ];
  writeFileSync(path('plan.png'), await draw(plan));
  await drop(page, [path('plan.png')]);
  await read(page);
  await page.getByRole('checkbox', { name: 'Accept the order for BRAVO' }).uncheck();
  await expectAccessible(page);
  await button(page, 'Accept 2 orders').click();
  await button(page, 'Read a picture').waitFor();
  expect(await storedOrders(ridge)).toEqual({
    ALPHA: { unit: 'ALPHA', type: 'advance', path: [tile('C2')] },
    TUSK: { unit: 'TUSK', type: 'maneuver', path: [tile('D5')] },
  });

  mkdirSync(path('o.json_Files'));
  const pictures = { bo: await draw([['BRAVO', 'C4']]), cy: await draw([['SPADE', 'A6']], { bare: true }) };
  const messages = Object.entries(pictures).map(([name, bytes], id) => {
    writeFileSync(path(`o.json_Files/${name}.png`), bytes);
    return { id, author: { name }, content: '', attachments: [{ url: `o.json_Files\\${name}.png` }] };
  });
  writeFileSync(path('o.json'), JSON.stringify({ messages }));
  await drop(page, [path('o.json'), path('o.json_Files')]);
  await shown(page, 'o.json is ready to read, with 2 pictures');
  await button(page, 'Read it').click();
  await button(page, 'Accept 1 post').waitFor({ timeout: 120_000 });
  await button(page, 'Accept 1 post').click();

  // The query's picture is placed by keyboard alone: its middle is the corner of four tiles, and a step is a tenth of it.
  await button(page, 'Lay it over the map').press('Enter');
  const board = page.getByRole('application', { name: 'The picture', exact: true });
  const keys = async (key, times) => {
    for (let count = 0; count < times; count++) await board.press(key);
  };
  for (const [across, down, times] of [
    ['ArrowLeft', 'ArrowUp', 25],
    ['Shift+ArrowRight', 'Shift+ArrowDown', 5],
  ]) {
    await keys(across, times);
    await keys(down, times);
    await board.press('Enter');
  }
  await field(page, 'Tile of pin 1').fill('b2');
  await field(page, 'Tile of pin 2').fill('E5');
  await page.keyboard.press('Enter');
  await button(page, 'Advance to A6').press('Enter');
  await button(page, 'Accept the order').press('Enter');
  await button(page, 'Read a picture').waitFor();
  expect(await storedOrders(ridge)).toMatchObject({ BRAVO: { path: [tile('C4')] }, SPADE: { path: [tile('A6')] } });
  expect((await ridge.call('GET', '/queries')).queries).toMatchObject([{ state: 'settled' }]);
});
