import { browserTest, expectAccessible } from './support/index.ts';
import { button, command, tableFrom } from './support/table.ts';

const HUDDLE = `
ruleset: halo-tactics
title: Huddle
first: unsc
map: { columns: 10, rows: 6 }
sides: [{ id: unsc, name: UNSC }, { id: covenant, name: Covenant }]
units:
  - { id: REYES, side: unsc, type: marine, at: B3 }
  - { id: DOC, side: unsc, type: corpsman, at: E4, tokens: 1 }
  - { id: MAJOR, side: covenant, type: elite, at: F3 }
`;

browserTest('a grenade and a push say what they will cost before they are confirmed', async ({ server, open }) => {
  const page = await open((await tableFrom(server, HUDDLE, 'opponent=link')).link);
  const order = page.getByRole('region', { name: 'Your order' });
  await button(page, 'To the table').click();

  await button(page, 'Grenade').click();
  await page.getByText('Grenade: tap to choose the landing place').waitFor();
  await order.getByRole('combobox').selectOption('F3');
  await order.getByText('The blast would catch your own DOC.').waitFor();
  await order.locator('.attack').first().getByText('58% to harm MAJOR').waitFor();
  await order.getByText('72% to harm your own DOC').waitFor();
  await expectAccessible(page);
  await button(page, 'Key to the map').click();
  await page.getByText('Caught in the blast').waitFor();
  await button(page, 'Key to the map').click();
  await button(page, 'Cancel').click();

  await button(page, 'Push a teammate').click();
  await order.getByText('DOC acts again at once, and then loses 1 of its 4 Health.').waitFor();
  await command(page, () => button(page, 'Confirm').click());
  await page.getByText('give DOC its action').waitFor();
});
