import type { Page } from 'playwright-core';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const result = (page: Page) => page.getByRole('region', { name: 'The result' });

/** Goes from the home page to a scenario's set-up. */
export async function pickScenario(page: Page, game: string, title: string) {
  await page.getByRole('link', { name: 'Sandtable home' }).click();
  await page.getByRole('tab', { name: game }).click();
  await page.getByRole('link', { name: title }).last().click();
  await button(page, 'Start the game').waitFor();
}

/** Does something that sends a command, and waits until the page has moved on from it. */
export async function command(page: Page, press: () => Promise<unknown>) {
  const before = await page.locator('.turn').getAttribute('data-revision');
  await press();
  await page.locator(`.turn[data-revision="${before}"]`).waitFor({ state: 'detached' });
}

/** Takes one decision from the panel alone: answers a question, attacks, moves, or ends the activation. */
export async function decide(page: Page, { attack, move = /^$/ }: { attack: RegExp; move?: RegExp }) {
  const actions = page.getByRole('group', { name: 'Actions' });
  const answer = page.getByRole('group', { name: 'Your answer' }).getByRole('button');
  const wanted = [answer, actions.getByRole('button', { name: attack }), actions.getByRole('button', { name: move })];
  for (const choice of wanted) {
    if ((await choice.count()) === 0) continue;
    if (choice === answer) return command(page, () => answer.first().click());
    await choice.first().click();
    const blank = page.getByRole('region', { name: 'Your order' }).getByRole('combobox').first();
    if (await blank.isVisible())
      await blank.selectOption(
        await blank
          .locator('option:not([disabled])')
          .nth(1)
          .evaluate(({ value }) => value),
      );
    if (await button(page, 'Confirm').isEnabled()) return command(page, () => button(page, 'Confirm').click());
    await button(page, 'Cancel').click();
  }
  return command(page, () => button(page, /^(Done|Do nothing|End the activation|Wait off the board)$/).click());
}

/** Plays whenever it is this page's turn, until the game is over. */
export async function playOn(page: Page, turn: () => Promise<unknown>) {
  for (;;) {
    await result(page).or(page.locator('.turn.mine, .curtain')).waitFor();
    if (await result(page).isVisible()) return;
    await turn();
  }
}

/** Starts a table from a scenario's text, and gives the link to each person's seat. */
export async function tableFrom(server, scenario: string, query: string) {
  const body = new FormData();
  body.append('file', new File([scenario], 'scenario.yaml'));
  const headers = { authorization: `Bearer ${new URL(server.link).hash.slice(1)}` };
  const response = await fetch(`${server.origin}/api/tables/import?${query}`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(`The scenario was refused: ${await response.text()}`);
  const { id, link } = await response.json();
  const linkTo = async (side) => (await server.api(`POST /api/tables/${id}/links`, { role: 'player', side })).url;
  return { id, link: link.url, linkTo };
}

export async function fromMenu(page: Page, name: string) {
  await button(page, 'Game menu').click();
  await page.getByRole('menuitem', { name }).click();
}
