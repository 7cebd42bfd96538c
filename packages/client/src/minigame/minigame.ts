import { signal } from '@preact/signals';
import type { JSX } from 'preact';

/** The arena shows its view, and takes no input while there is one. */
export const activeMinigame = signal<Minigame | null>(null);

/** Something played in an overlay above the arena. Each is opened once, and only one is open at a time. */
export abstract class Minigame {
  private readonly cleanUps: (() => void)[] = [];
  private onComplete?: () => void;

  /** Usually a `MinigameFrame`. */
  abstract view(): JSX.Element;

  /** `onComplete` runs once, after the clean-up, however it comes to close. */
  open(onComplete?: () => void): void {
    activeMinigame.peek()?.close();
    this.onComplete = onComplete;
    activeMinigame.value = this;
  }

  close(): void {
    if (activeMinigame.peek() !== this) return;
    activeMinigame.value = null;
    for (const cleanUp of this.cleanUps) cleanUp();
    this.onComplete?.();
  }

  protected onClose(...cleanUps: (() => void)[]): void {
    this.cleanUps.push(...cleanUps);
  }
}
