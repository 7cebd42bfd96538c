import { contains, distance, type Point, type Rect } from '@guncircle/shared';
import { isSame, type Meaning, REPEAT_MS, repeats } from './repeats.ts';

// Not for players: a selector.
const CONTROLS = 'button, a[href], summary, label, input, select';
/** How far apart the two taps of a double tap may land, in CSS pixels. */
const TAP_SPREAD = 24;
/** Nobody can react to a change in less. */
const REACTION_MS = 400;
const SURVEY_MS = 100;

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

/** Without the names of keys, which change with the device. */
function wordsIn(node: Node): string {
  if (node instanceof Text) return node.data;
  return node.nodeName === 'KBD' ? '' : [...node.childNodes].map(wordsIn).join('');
}

/** An element may be reused for something else, so its words count too. Its figures do not: "Damage 2 of 7". */
export function meaningOf(control: Element | null): Meaning {
  return [control, control && (control.getAttribute('aria-label') ?? wordsIn(control)).replace(/[\d\s]/g, '')];
}

export const isControl = (element: Element): boolean => element.matches(CONTROLS);

/** Where an element would be with nothing scrolled, since scrolling is the player's own doing. */
function unscrolled(element: Element): Rect {
  let { x, y, width, height } = element.getBoundingClientRect();
  for (let box = element.parentElement; box; box = box.parentElement) {
    x += box.scrollLeft;
    y += box.scrollTop;
  }
  return { x, y, width, height };
}

/** Where the buttons in lists have stood of late. Rows come and go by themselves, as people and rooms do. */
let surveys: { control: Element; list: Element | null; box: Rect }[][] = [];

function survey(): void {
  const controls = document.hidden ? [] : [...document.querySelectorAll('li button:enabled')];
  const positions = controls.map((control) => ({ control, list: control.closest('ul, ol'), box: unscrolled(control) }));
  surveys = [...surveys, positions].slice(-REACTION_MS / SURVEY_MS);
}

function hasJustReplacedAnother(control: Element, point: Point): boolean {
  const [shown, placed] = [control.getBoundingClientRect(), unscrolled(control)];
  const spot = { x: point.x + placed.x - shown.x, y: point.y + placed.y - shown.y };
  const list = control.closest('ul, ol');
  return surveys.flat().some((was) => was.list === list && was.control !== control && contains(was.box, spot));
}

interface Press extends Point {
  at: number;
  /** What the first press of the gesture landed on. */
  meaning: Meaning;
}

/** More than one, since another finger may land between the two taps. */
let presses: Press[] = [];
/** What each control was when the pointer went down on it, or null if that press was meant for something else. */
let pressed = new WeakMap<Element, Meaning | null>();

/** `follows` tells whether this is a further click or tap of the gesture that an earlier press belongs to. */
function onPress(event: MouseEvent, follows: (earlier: Press) => boolean): void {
  const point = { x: event.clientX, y: event.clientY };
  const control = controlOf(event.target);
  const meaning = meaningOf(control);
  const earlier = presses.findLast(follows);
  // If what was pressed is still there, the finger has just moved on to its neighbour.
  const hasChanged = (press: Press): boolean =>
    !isSame(press.meaning, meaningOf(controlOf(document.elementFromPoint(press.x, press.y))));
  const isStale = control && earlier && !isSame(earlier.meaning, meaning) && hasChanged(earlier);
  const press = isStale ? { ...earlier, at: event.timeStamp } : { ...point, at: event.timeStamp, meaning };
  presses = [...presses.slice(-3), press];
  repeats.interrupt();
  if (!control) return;
  const isMeant = !isStale && !hasJustReplacedAnother(control, point);
  pressed.set(control, isMeant ? meaning : null);
  // It must not take the focus either.
  if (!isMeant) event.preventDefault();
}

function refuse(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event.target);
  const meant = control ? pressed.get(control) : undefined;
  if (!control || meant === undefined) return;
  pressed.delete(control);
  if (!meant || !isSame(meant, meaningOf(control))) refuse(event);
}

/** A press that slid off its control made no click, and must not be held against a key or a gamepad's button. */
export function forgetPointer(): void {
  pressed = new WeakMap();
}

function onKey(event: KeyboardEvent): void {
  const { code, key, repeat, timeStamp } = event;
  forgetPointer();
  if (!repeat) repeats.interrupt(code);
  const control = controlOf(event.target);
  const isPress = control && (key === 'Enter' || (key === ' ' && !control.matches(':read-write')));
  if (isPress && !repeats.allows(code, meaningOf(control), timeStamp, repeat)) refuse(event);
}

/** On every page, keeps a control from taking a press that was meant for what stood there before. */
export function guardPresses(): void {
  let isMouse = true;
  const onPointerDown = (event: PointerEvent): void => {
    isMouse = event.pointerType === 'mouse';
    const point = { x: event.clientX, y: event.clientY };
    if (!isMouse) onPress(event, (it) => event.timeStamp < it.at + REPEAT_MS && distance(it, point) < TAP_SPREAD);
  };
  addEventListener('pointerdown', onPointerDown, true);
  // The system counts a mouse's clicks, at the speed that its user has set.
  addEventListener('mousedown', (event) => isMouse && onPress(event, () => event.detail > 1), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('input', () => repeats.interrupt(), true);
  addEventListener('resize', () => (surveys = []));
  setInterval(survey, SURVEY_MS);
}
