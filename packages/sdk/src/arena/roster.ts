import type { ArenaState } from '@guncircle/shared';

export interface Identity {
  name: string;
  bot: boolean;
}

export interface Standing extends Identity {
  id: number;
  xp: number;
}

const NOBODY: Identity = { name: '', bot: false };

/** Who is who. Those who have left are remembered, because the kill feed may still name them. */
export class Roster {
  leaderboard: Standing[] = [];
  private readonly identities = new Map<number, Identity>();

  update(state: ArenaState): void {
    for (const [id, { name, bot }] of state.roster) this.identities.set(Number(id), { name, bot });
    this.leaderboard = Array.from(state.leaderboard, ({ id, xp }) => ({ id, xp, ...this.get(id) }));
  }

  get(id: number): Identity {
    return this.identities.get(id) ?? NOBODY;
  }
}
