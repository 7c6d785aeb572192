import { expect } from 'vitest';
import { button, field, goTo, shown, tab } from './support/checks.ts';
import { browserTest, expectAccessible, tapMap } from './support/index.ts';
import { RIDGE, tile } from './support/ridge.ts';

browserTest("two GMs' additions both stand, and neither replaces the other's edit unseen", async ({ server, open }) => {
  const ridge = await server.campaign(RIDGE);
  await ridge.call('POST', '/draft', { round: 1 });
  const ann = await open(await ridge.invite({ role: 'gm' }));
  const bob = await open(await ridge.invite({ role: 'gm' }), { phone: true });
  const both = (act) => Promise.all([act(ann, 0), act(bob, 1)]);
  const stored = async (path, read) => read(await ridge.call('GET', path));
  const events = () => stored('/draft', ({ interludes }) => interludes.map(({ text }) => text));
  const becomes = (read) => expect.poll(read, { timeout: 30_000 });
  const clash = (text) => bob.getByRole('alert').getByText(text).waitFor();

  await both(async (page, n) => {
    await button(page, 'Add an event').click();
    await field(page, 'Narration').fill(['Rain.', 'Fog.'][n]);
  });
  for (const page of [ann, bob]) {
    await button(page, 'Save the event').click();
    await tab(page, /^Changes/).click();
  }
  expect(await events()).toEqual(['Rain.', 'Fog.']);

  await both(async (page, n) => {
    await button(page, 'Change event 1').click();
    await field(page, 'Narration').fill(['Heavy rain.', 'Hail.'][n]);
  });
  await button(ann, 'Save the event').click();
  await shown(ann, 'Heavy rain.');
  await becomes(events).toEqual(['Heavy rain.', 'Fog.']);
  await bob.reload();
  await button(bob, 'Save the event').dblclick();
  await clash('Someone else changed this event');
  await clash('“Heavy rain.”');
  expect(await field(bob, 'Narration').inputValue()).toBe('Hail.');
  expect(await events()).toEqual(['Heavy rain.', 'Fog.']);
  await expectAccessible(bob);
  await field(bob, 'Narration').fill('Heavy rain, and hail.');
  await button(bob, 'Save mine instead').click();
  await shown(ann, 'Heavy rain, and hail.');
  expect(await events()).toEqual(['Heavy rain, and hail.', 'Fog.']);

  // An overrule's form stays open, and must not clash with its own last save.
  const ruling = () => stored('/draft', ({ overrules }) => overrules.ALPHA?.ruling);
  const rule = async (page, words) => {
    await field(page, 'Your ruling').fill(words);
    await button(page, 'Give the ruling').click();
  };
  await both(async (page) => {
    await tab(page, 'Units').click();
    await page.getByRole('button', { name: /^ALPHA/ }).click();
    await tab(page, 'Ruling').click();
  });
  for (const words of ['A map.', 'A torn map.']) {
    await rule(ann, words);
    await becomes(ruling).toBe(words);
    await ann.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  }
  await rule(bob, 'Nothing.');
  await clash('Ruling: “A torn map.”');
  await button(bob, 'Save mine instead').click();
  await becomes(ruling).toBe('Nothing.');
  await rule(ann, 'Half a map.');
  await shown(ann, 'Someone else changed the overrule of ALPHA');

  await both(async (page, n) => {
    await goTo(page, 'Table');
    await page.getByRole('button', { name: /^R1/ }).click();
    await field(page, 'To').fill(['K7', 'K2'][n]);
  });
  await button(ann, 'Move it').click();
  await button(ann, 'Add: Structure').click();
  await button(bob, 'Move it').click();
  await clash('at: K7');
  await button(bob, 'Move it anyway').click();
  await becomes(() => stored('/view', ({ view }) => view.units.R1.at)).toEqual(tile('K2'));

  await field(ann, 'Owner').selectOption('raiders');
  await tapMap(ann, tile('J6'));
  await button(ann, 'Place it').click();
  const structures = (as) => stored(`/view?as=${as}`, ({ view }) => Object.keys(view.structures).length);
  await becomes(() => structures('raiders')).toBe(1);
  expect([await structures('armco'), await structures('@spectator')]).toEqual([0, 0]);

  await both(async (page, n) => {
    await goTo(page, 'Rules');
    await field(page, 'FS').fill(['8', '9'][n]);
  });
  await button(ann, 'Change the rules').click();
  await shown(ann, 'The rules are changed.');
  await button(bob, 'Change the rules').click();
  await clash('Their version: 8');
  await button(bob, 'Save mine instead').click();
  await becomes(() => stored('/view', ({ view }) => view.data.types.infantry.fs)).toBe(9);
});
