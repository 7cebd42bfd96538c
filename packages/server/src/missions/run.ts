import type { Party } from '@guncircle/engine';
import type { Character } from '../content/pack.ts';
import type { Save } from '../dialogue/story-runner.ts';
import type { Translation } from '../languages/translation.ts';
import { Guesses } from './guesses.ts';

/** What one character remembers of a party. */
interface Memory {
  save: Save | null;
  receipts: Set<string>;
  guesses: Guesses;
}

/** The stories' side of one run of a mission. It lasts as long as the party's state, and is never stored. */
export class Run {
  private static readonly runs = new WeakMap<Party, Run>();
  /** How many passages have been played. */
  passages = 0;
  /** Those in which anyone of the party has read it. An answer counts in each, since one may tell it to another. */
  readonly languages = new Set<Translation>();
  private readonly memories = new Map<Character, Memory>();
  private queue: Promise<unknown> = Promise.resolve();

  static of(party: Party): Run {
    const run = Run.runs.get(party) ?? new Run();
    Run.runs.set(party, run);
    return run;
  }

  memoryOf(character: Character): Memory {
    const memory = this.memories.get(character) ?? { save: null, receipts: new Set<string>(), guesses: new Guesses() };
    this.memories.set(character, memory);
    return memory;
  }

  /** Passages take turns, so that each begins from all that the last one did. */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }
}
