import './focus-navigation.css';
import { type Button, isDirection } from './pad-reader.ts';
import { forgetPointer, isControl, meaningOf } from './press-guard.ts';
import { repeats } from './repeats.ts';

// Not for players: a selector.
const STOPS = ':is(button, input, textarea, select, summary, a[href], [tabindex="0"])';
const SKIPPED = ':disabled, [tabindex="-1"], [data-keyboard-only] *, details:not([open]) > :not(summary) *';
// Not for players: the ids of buttons.
const CLOSERS: Button[] = ['B', 'Start', 'View'];

const stopsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>(STOPS)].filter(
    (stop) => !stop.matches(SKIPPED) && stop.getClientRects().length > 0 && stop.checkVisibility?.() !== false,
  );

/** A scene's heading takes the focus, though it is no stop. */
const followsFocus = (stop: HTMLElement): boolean =>
  Boolean((document.activeElement?.compareDocumentPosition(stop) ?? 0) & Node.DOCUMENT_POSITION_FOLLOWING);

/** Moves a slider, a number or a list by one step. Gives false for anything else. */
function adjust(field: Element | undefined, step: number): boolean {
  if (field instanceof HTMLSelectElement)
    field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
  else if (field instanceof HTMLInputElement && /range|number/.test(field.type)) field.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function press(stop: HTMLElement, now: number): void {
  forgetPointer();
  // Pressing on through a conversation is harmless.
  if (!isControl(stop)) repeats.note('A', [stop], now);
  else if (!repeats.allows('A', meaningOf(stop), now)) return;
  if (stop instanceof HTMLSelectElement) adjust(stop, 1);
  // As Enter does.
  else if (stop instanceof HTMLInputElement && stop.matches(':read-write')) stop.form?.requestSubmit();
  else stop.click();
}

/** Works the buttons and fields in `scope` with a gamepad. It goes in the order of Tab, so none is out of reach. */
export function navigate(scope: Element, button: Button, now: number): void {
  const stops = stopsIn(scope);
  const focused = stops.find((stop) => stop === document.activeElement);
  const primary = stops.find((stop) => stop.matches('.primary'));
  if (CLOSERS.includes(button)) {
    repeats.note(button, ['menu'], now);
    if (scope instanceof HTMLDialogElement) scope.close();
  } else if (button === 'A') {
    const target = focused ?? primary;
    if (target) press(target, now);
    else stops[0]?.focus();
  } else if (isDirection(button)) {
    const step = button === 'up' || button === 'left' ? -1 : 1;
    if ((button === 'left' || button === 'right') && adjust(focused, step)) return;
    const next = focused
      ? stops.at((stops.indexOf(focused) + step) % stops.length)
      : (primary ?? stops.find(followsFocus) ?? stops[0]);
    next?.focus();
  }
}

/** Scrolls the innermost box round the focus that can go that way. */
export function scrollAtFocus(pixels: number): void {
  for (let box = document.activeElement; box; box = box.parentElement) {
    const before = box.scrollTop;
    box.scrollTop += pixels;
    if (box.scrollTop !== before) return;
  }
}
