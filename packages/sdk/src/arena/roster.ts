import { type ArenaState, HORDE_PHASES, type HordePhase, type Point } from '@guncircle/shared';

export interface Identity {
  name: string;
  bot: boolean;
  /** For `unpackOutfit`. */
  outfit: number;
}

export interface Standing extends Identity {
  id: number;
  xp: number;
}

const NOBODY: Identity = { name: '', bot: false, outfit: 0 };

/** What the room's slow state says. Those who have left are remembered, because the kill feed may still name them. */
export class Roster {
  leaderboard: Standing[] = [];
  horde: Point & { phase: HordePhase } = { phase: 'calm', x: 0, y: 0 };
  private readonly identities = new Map<number, Identity>();

  update(state: ArenaState): void {
    for (const [id, { name, bot, outfit = 0 }] of state.roster) this.identities.set(Number(id), { name, bot, outfit });
    this.horde = { phase: HORDE_PHASES[state.horde.phase] ?? 'calm', x: state.horde.x, y: state.horde.y };
    this.leaderboard = Array.from(state.leaderboard, ({ id, xp }) => ({ id, xp, ...this.get(id) }));
  }

  get(id: number): Identity {
    return this.identities.get(id) ?? NOBODY;
  }
}
