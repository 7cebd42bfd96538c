import {
  emptyRoom,
  type MatchStatus,
  type Member,
  NO_TEAM,
  patchRoom,
  type RoomChanges,
  type Welcome,
} from '@guncircle/shared';

type Identity = Omit<Member, 'id'>;

export interface Standing extends Member {
  xp: number;
}

const NOBODY: Identity = { name: '', bot: false, team: NO_TEAM, outfit: 0 };

/** What is the same for everyone in the room. Those who have left are remembered, because a kill may still name them. */
export class Roster {
  isPrivate = false;
  leaderboard: Standing[] = [];
  private room = emptyRoom('');
  private readonly identities = new Map<number, Identity>();

  /** The players who are in the room now. */
  get members(): Member[] {
    return this.room.members;
  }

  get watchers(): number {
    return this.room.watchers;
  }

  get match(): MatchStatus {
    return this.room.match;
  }

  /** A new connection starts from an empty room. */
  reset({ mode, isPrivate }: Welcome): void {
    this.isPrivate = isPrivate;
    this.room = emptyRoom(mode);
    this.leaderboard = [];
    this.identities.clear();
  }

  apply(changes: RoomChanges): void {
    this.room = patchRoom(this.room, changes);
    for (const member of changes.members) this.identities.set(member.id, member);
    if (changes.leaderboard || changes.members.length > 0)
      this.leaderboard = this.room.leaderboard.map(({ id, xp }) => ({ ...this.get(id), id, xp }));
  }

  /** For someone who left before this client came. */
  remember(id: number, name: string): void {
    if (!this.identities.has(id)) this.identities.set(id, { ...NOBODY, name });
  }

  get(id: number): Identity {
    return this.identities.get(id) ?? NOBODY;
  }
}
