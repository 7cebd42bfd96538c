/** Presses this close together are one gesture. It is the usual limit for a double click. */
export const REPEAT_MS = 500;

/** What a press does. Two presses mean the same if every part is the same. */
export type Meaning = readonly unknown[];

export const isSame = (a: Meaning, b: Meaning): boolean =>
  a.length === b.length && a.every((part, index) => part === b[index]);

/** Follows keys and gamepad buttons. A quick repeat may do the same again, but nothing else until there is a pause. */
export class Repeats {
  private last: { button: string; meaning: Meaning; at: number } | null = null;

  /** `isHeld` is for the repeats that a key sends by itself, however slowly. */
  allows(button: string, meaning: Meaning, now: number, isHeld: boolean = false): boolean {
    const { last } = this;
    const first = last?.button === button && (isHeld || now < last.at + REPEAT_MS) ? last.meaning : meaning;
    this.last = { button, meaning: first, at: now };
    return isSame(first, meaning);
  }

  /** For a press that is always harmless. What comes next is still judged against it. */
  note(button: string, meaning: Meaning, now: number): void {
    this.last = { button, meaning, at: now };
  }

  /** Pressing anything else shows that the player has seen the screen. */
  interrupt(button?: string): void {
    if (this.last?.button !== button) this.last = null;
  }
}

export const repeats = new Repeats();
