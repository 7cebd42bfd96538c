import { secondsToTicks, TICK_RATE } from '@guncircle/shared';

const WINDOW_TICKS = secondsToTicks(60);
/** Wrong answers to one character in a window. One player cannot use up the party's. */
const MOST = { player: 5, party: 20 };

/** Letter case, spaces and the width of characters make no difference. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, '')
    .normalize();

export const isRightAnswer = (typed: string, answers: string[]): boolean =>
  plain(typed) !== '' && answers.some((answer) => plain(answer) === plain(typed));

/** Counts the wrong answers that one character has been given. */
export class Guesses {
  private wrong: { player: number; tick: number }[] = [];

  /** The seconds until a player may answer. */
  waitFor(player: number, tick: number): number {
    this.wrong = this.wrong.filter((guess) => tick < guess.tick + WINDOW_TICKS);
    const own = this.wrong.filter((guess) => guess.player === player);
    const blocking = [own.at(-MOST.player), this.wrong.at(-MOST.party)].map((guess) =>
      guess ? guess.tick + WINDOW_TICKS - tick : 0,
    );
    return Math.ceil(Math.max(...blocking) / TICK_RATE);
  }

  miss(player: number, tick: number): void {
    this.wrong.push({ player, tick });
  }
}
