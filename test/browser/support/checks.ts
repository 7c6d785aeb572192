import { expectAccessible } from './index.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const shown = (page, text) => page.getByText(text).first().waitFor();

/** Opens a campaign screen by its tab, or from under "More". */
export async function goTo(page, name) {
  const screens = page.getByRole('navigation', { name: 'Screens' });
  await screens.waitFor();
  const tab = screens.getByRole('link', { name, exact: true });
  if (await tab.count()) await tab.click();
  else {
    await screens.getByRole('button', { name: 'More' }).click();
    await page.getByRole('menuitem', { name }).click();
  }
  await page.locator('main[inert]').waitFor({ state: 'detached' });
}

export async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}
