import {
  EMPTY_ROOM,
  type Marker,
  type MatchStatus,
  type Member,
  NO_TEAM,
  patchRoom,
  ROOM_CAPACITY,
  type RoomChanges,
  type RoomState,
  type Welcome,
} from '@guncircle/shared';

type Identity = Omit<Member, 'id'>;

export interface Standing extends Member {
  xp: number;
}

const DEPARTED_KEPT = ROOM_CAPACITY;
const NOBODY: Identity = { name: '', bot: false, team: NO_TEAM, outfit: 0 };

/** What is the same for everyone in the room. The last to leave are remembered, because a kill may still name them. */
export class Roster {
  isPrivate = false;
  leaderboard: Standing[] = [];
  /** With the markers that only this client's side is told of. */
  match: MatchStatus = EMPTY_ROOM.match;
  private room: RoomState = EMPTY_ROOM;
  private sideMarkers: Marker[] = [];
  /** Their ids, the latest last. */
  private readonly departed: number[] = [];
  private readonly identities = new Map<number, Identity>();

  /** The players who are in the room now. */
  get members(): Member[] {
    return this.room.members;
  }

  get watchers(): number {
    return this.room.watchers;
  }

  get scoreboard(): RoomState['scoreboard'] {
    return this.room.scoreboard;
  }

  get lobby(): RoomState['lobby'] {
    return this.room.lobby;
  }

  get result(): RoomState['result'] {
    return this.room.result;
  }

  get evening(): RoomState['evening'] {
    return this.room.evening;
  }

  get mission(): RoomState['mission'] {
    return this.room.mission;
  }

  get cast(): RoomState['cast'] {
    return this.room.cast;
  }

  get notes(): RoomState['notes'] {
    return this.room.notes;
  }

  /** A new connection starts from an empty room. */
  reset({ isPrivate }: Welcome): void {
    this.isPrivate = isPrivate;
    this.room = EMPTY_ROOM;
    this.sideMarkers = [];
    this.leaderboard = [];
    this.identities.clear();
    this.departed.length = 0;
  }

  apply(changes: RoomChanges): void {
    this.room = patchRoom(this.room, changes);
    this.sideMarkers = changes.sideMarkers ?? this.sideMarkers;
    const { match } = this.room;
    if (changes.status || changes.markers || changes.sideMarkers)
      this.match = { ...match, markers: [...match.markers, ...this.sideMarkers] };
    for (const member of changes.members) this.identities.set(member.id, member);
    for (const id of changes.left) this.noteDeparture(id);
    if (changes.leaderboard || changes.members.length > 0)
      this.leaderboard = this.room.leaderboard.map(({ id, xp }) => ({ ...this.get(id), id, xp }));
  }

  /** For someone who left before this client came. */
  remember(id: number, name: string): void {
    if (this.identities.has(id)) return;
    this.identities.set(id, { ...NOBODY, name });
    this.noteDeparture(id);
  }

  private noteDeparture(id: number): void {
    if (this.departed.push(id) <= DEPARTED_KEPT) return;
    const oldest = this.departed.shift() as number;
    const isInUse = this.departed.includes(oldest) || this.members.some((member) => member.id === oldest);
    if (!isInUse) this.identities.delete(oldest);
  }

  get(id: number): Identity {
    return this.identities.get(id) ?? NOBODY;
  }
}
