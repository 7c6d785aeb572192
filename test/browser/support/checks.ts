import { expectAccessible } from './index.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const shown = (page, text) => page.getByText(text).first().waitFor();
export const goTo = (page, name) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name }).click();

export async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}
