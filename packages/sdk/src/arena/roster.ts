import {
  type ArenaState,
  HORDE_PHASES,
  type HordePhase,
  MATCH_PHASES,
  type MatchStatus,
  MODES,
  NO_TEAM,
  type Point,
  plainStatus,
} from '@guncircle/shared';

export interface Identity {
  name: string;
  bot: boolean;
  team: number;
  /** For `unpackOutfit`. */
  outfit: number;
}

export interface Member extends Identity {
  id: number;
}

export interface Standing extends Member {
  xp: number;
}

const NOBODY: Identity = { name: '', bot: false, team: NO_TEAM, outfit: 0 };

const listOf = <Row>(rows: Map<string, Row>): Row[] =>
  Array.from({ length: rows.size }, (_, index) => rows.get(String(index)) as Row);

const statusOf = ({
  mode,
  phase,
  secondsLeft,
  scores,
  wave,
  zombiesLeft,
  fallen,
}: ArenaState['match']): MatchStatus => ({
  mode: MODES[mode] ?? 'ffa',
  phase: MATCH_PHASES[phase] ?? 'playing',
  secondsLeft,
  scores: [...scores],
  wave,
  zombiesLeft,
  fallen: listOf(fallen).map(({ id, x, y, progress }) => ({ id, x, y, progress: progress / 100 })),
});

/** What the room's slow state says. Those who have left are remembered, because the kill feed may still name them. */
export class Roster {
  /** The players who are in the room now. */
  members: Member[] = [];
  watchers = 0;
  isPrivate = false;
  leaderboard: Standing[] = [];
  match: MatchStatus = plainStatus('ffa');
  horde: Point & { phase: HordePhase } = { phase: 'calm', x: 0, y: 0 };
  private readonly identities = new Map<number, Identity>();

  update(state: ArenaState): void {
    this.members = Array.from(state.roster, ([id, { name, bot, team = NO_TEAM, outfit = 0 }]) => ({
      id: Number(id),
      name,
      bot,
      team,
      outfit,
    }));
    for (const member of this.members) this.identities.set(member.id, member);
    this.watchers = state.watchers ?? 0;
    this.isPrivate = state.isPrivate === true;
    this.match = statusOf(state.match);
    this.horde = { phase: HORDE_PHASES[state.horde.phase] ?? 'calm', x: state.horde.x, y: state.horde.y };
    this.leaderboard = listOf(state.leaderboard).map(({ id, xp }) => ({ ...this.get(id), id, xp }));
  }

  /** For someone who left before this client came. */
  remember(id: number, name: string): void {
    if (!this.identities.has(id)) this.identities.set(id, { ...NOBODY, name });
  }

  get(id: number): Identity {
    return this.identities.get(id) ?? NOBODY;
  }
}
