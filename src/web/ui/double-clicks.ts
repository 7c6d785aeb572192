const CONTROLS = 'button, a, label, summary, [role^="menuitem"]';
/** Not every phone counts a double tap in `detail`. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };

const nameOf = (control: Element) => control.getAttribute('aria-label') ?? control.textContent;

/** What a control is. When a row leaves a list its button may be reused for the next, but one fewer then bears its name. */
function describe(control: Element | null): string {
  if (!control) return '';
  const name = nameOf(control);
  return `${[...document.querySelectorAll(CONTROLS)].filter((other) => nameOf(other) === name).length} ${name}`;
}

function isSecond(click: PointerEvent, first: PointerEvent): boolean {
  if (click.pointerType !== 'touch') return click.detail > 1;
  const moved = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  return click.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds && moved < DOUBLE_TAP.pixels;
}

/**
 * The second half of a double click lands on whatever the first has put in that place: the next row of a list, or a
 * button of the next screen. Nobody meant to press that, so it is ignored. A control that stays put can be pressed at any pace.
 */
export function guardDoubleClicks(): void {
  let first: { click: PointerEvent; control: Element | null; was: string } | undefined;
  const watch = (click: PointerEvent) => {
    const control = click.target instanceof Element ? click.target.closest(CONTROLS) : null;
    // A label passes its click on to its field, and the keyboard's clicks count none.
    if (click.detail === 0 || click.timeStamp === first?.click.timeStamp) return;
    const was = describe(control);
    if (control && first && isSecond(click, first.click) && (control !== first.control || was !== first.was)) {
      click.preventDefault();
      click.stopPropagation();
    } else first = { click, control, was };
  };
  document.addEventListener('click', watch, { capture: true });
}
