import { type LobbyState, secondsToTicks } from '@guncircle/shared';

export const VOTE_TICKS = secondsToTicks(30);

/** A vote on the next mode. */
export class Vote {
  readonly endsAt: number;
  /** A mode by each voter's id, the earliest vote first. */
  private readonly ballots = new Map<number, string>();

  constructor(tick: number) {
    this.endsAt = tick + VOTE_TICKS;
  }

  cast(voter: number, mode: string): void {
    this.ballots.delete(voter);
    this.ballots.set(voter, mode);
  }

  /** Only the votes of those who are `present` count. */
  count(present: number[]): LobbyState['votes'] {
    const ballots = [...this.ballots].filter(([voter]) => present.includes(voter));
    return [...new Set(ballots.map(([, mode]) => mode))].map((mode) => ({
      mode,
      voters: ballots.flatMap(([voter, chosen]) => (chosen === mode ? voter : [])),
    }));
  }

  /** Of modes that tie, the one that was voted for first. */
  leader(present: number[]): string | undefined {
    return this.count(present).sort((a, b) => b.voters.length - a.voters.length)[0]?.mode;
  }
}
