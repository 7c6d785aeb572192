import { DUEL } from '../server/support/table.ts';
import { browserTest, expectAccessible } from './support/index.ts';
import { button, result, tableFrom } from './support/table.ts';

const NAMED = DUEL.replace('id: allies }', 'id: allies, name: Allies }').replace(
  'id: axis }',
  'id: axis, name: Axis }',
);

browserTest('two people talk, a bot stands in for one, and the other is claimed from', async ({ server, open }) => {
  const table = await tableFrom(server, NAMED, 'opponent=link&clockSeconds=1');
  const [first, second] = [await open(table.link), await open(await table.linkTo('axis'), { phone: true })];
  await first.getByText('does not move for 1 second').waitFor();
  for (const page of [first, second]) await button(page, 'To the table').click();

  await button(first, 'Move').click();
  await second.getByRole('tab', { name: 'Talk' }).click();
  await second.getByLabel('Say something').fill('Are you <b>there</b>?');
  await second.keyboard.press('Enter');
  await second.getByRole('log').getByText('Are you <b>there</b>?').waitFor();
  await expectAccessible(second);
  await button(first, 'Cancel').click();
  await first.getByRole('tab', { name: 'Talk 1 new' }).click();
  await first.getByRole('log').getByText('Are you <b>there</b>?').waitFor();
  await first.getByRole('tab', { name: 'Play' }).click();
  await first.getByText('your opponent can claim the game').waitFor();

  await button(second, 'Play on against a bot').click();
  await expectAccessible(second);
  await button(second, 'Hand over').click();
  await second.getByRole('heading', { name: 'Your turn' }).waitFor();
  await button(first, 'Take my side back').click();
  await button(first, 'Claim the game').click();
  await expectAccessible(first);
  await button(first, 'Claim').click();
  for (const page of [first, second]) await result(page).getByText('Axis ran out of time.').waitFor();
});
