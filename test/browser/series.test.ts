import { expect } from 'vitest';
import { browserTest, expectAccessible, tapMap } from './support/index.ts';
import { button, command, decide, fromMenu, pickScenario, playOn, result } from './support/table.ts';

/** Each unit fires if it can, and otherwise stays where it is. */
const standAndFire = (page) => decide(page, { attack: /^Sustained attack$/ });

async function takeTheTurn(page) {
  await page.locator('.turn.mine').waitFor();
  const first = button(page, 'Allies to start');
  if (await first.isVisible()) await command(page, () => first.click());
}

browserTest('two linked Dust battles are played from the home page, against the same bot', async ({ server, open }) => {
  const page = await open(server.link);
  await pickScenario(page, 'Dust Tactics', 'The Cold Seam');
  await page.getByText('Build the forces').click();
  await page.getByLabel('JOE joins').selectOption('EASY');
  await button(page, 'Start the game').click();
  await button(page, 'To the table').click();

  await takeTheTurn(page);
  await button(page, 'JOE').click();
  await page.getByRole('region', { name: 'EASY' }).waitFor();
  await page.getByText('Profile: Joe').waitFor();
  await button(page, 'ABLE').click();
  await command(page, () => tapMap(page, [6, 18]));
  await page.locator('.panel').getByText('Allied riflemen · B5').waitFor();
  await playOn(page, () => standAndFire(page));

  // The Allies never left the beach.
  await result(page).getByText('pinned to a strip of shingle').waitFor();
  await expectAccessible(page);
  await button(page, 'On to the next battle').click();
  await page
    .getByRole('dialog')
    .getByText(/pinned to a strip of shingle.*Joe has two squads/s)
    .waitFor();
  await button(page, 'To the table').click();
  await takeTheTurn(page);
  await page.getByText('Allies must hold until the end of round 6.').waitFor();
  // Joe and his squad step out of the crates, as one.
  await command(page, () => tapMap(page, [18, 10]));
  await page.locator('.panel').getByText('Allied riflemen · E3').waitFor();
  await fromMenu(page, 'Resign');
  await button(page, 'Resign').click();

  await result(page).getByText('The Cold Seam · battle 2 of 5').waitFor();
  const fought = await result(page).getByRole('listitem').allInnerTexts();
  expect(fought).toEqual([expect.stringMatching(/The Landing\s+Axis/), expect.stringContaining('The Beachhead')]);
});
