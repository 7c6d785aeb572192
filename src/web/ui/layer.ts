/** Where something that floats must be put to be seen: an open dialog lies over all the rest of the page. */
export function topLayer(): HTMLElement {
  const dialogs = [...document.querySelectorAll<HTMLElement>('dialog[open]')];
  return dialogs.at(-1) ?? document.querySelector('main') ?? document.body;
}
