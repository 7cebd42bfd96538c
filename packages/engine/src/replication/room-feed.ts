import {
  diffRoom,
  EMPTY_ROOM,
  encode,
  type MatchStatus,
  type Member,
  NO_ROOM_CHANGES,
  type RoomChanges,
  type RoomState,
  roomChangesLayout,
  sidesIn,
} from '@guncircle/shared';
import { translateFields } from '@guncircle/shared/words';
import type { Lobby } from '../lobby/lobby.ts';
import { statusOf } from '../match/match.ts';
import { partyIn } from '../missions/party.ts';
import { progressOf } from '../missions/progress.ts';
import { modeCalled } from '../modes/modes.ts';
import type { Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

/** How often scores, teams and markers are looked at. */
export const STATUS_TICKS = 12;

/** Gives the bytes for a client, in its language if it has one. */
type RoomPacket = (translate: Translate | undefined) => Uint8Array;
export type Translate = (text: string) => string;

/** A mission's texts are secret until they are sent, so no client has their translations. It is encoded once for each language. */
function packetOf(changes: RoomChanges): RoomPacket {
  const { mission, cast, notes, result } = changes;
  const hasTexts = mission?.progress || cast?.length || notes?.length || result?.mission;
  const packets = new Map<Translate | undefined, Uint8Array>();
  const inLanguage = (translate: Translate): RoomChanges => ({
    ...changes,
    ...translateFields({ mission, cast, notes }, translate),
    result: result && { ...result, mission: translateFields(result.mission, translate) },
  });
  return (wanted) => {
    const translate = hasTexts ? wanted : undefined;
    const packet = packets.get(translate) ?? encode(roomChangesLayout, translate ? inLanguage(translate) : changes);
    packets.set(translate, packet);
    return packet;
  };
}

/** Tells everyone in a room the same things: who is there, who leads, and how the match stands. */
export class RoomFeed {
  private published: RoomState = EMPTY_ROOM;
  /** What was last published came from these. */
  private sources: unknown[] = [];

  /** Brings a new client up to where the others are. */
  catchUp(): RoomPacket {
    return packetOf(diffRoom(EMPTY_ROOM, this.published) ?? NO_ROOM_CHANGES);
  }

  /**
   * What has changed, if anything. Some things are told at once, and not only when `isDue`: who comes or goes, so that
   * a name is known before its body, and whatever stops or starts play.
   */
  next(world: World, watchers: number, lobby: Lobby | null, isDue: boolean): RoomPacket | null {
    const { round, leaderboard } = world;
    const sources = [leaderboard, watchers, world.pause > 0, round?.result, world.mission];
    if (!isDue && sources.every((source, index) => source === this.sources[index])) return null;
    this.sources = sources;
    const before = this.published;
    const evening = lobby?.evening;
    const { mission } = world;
    const party = partyIn(world);
    this.published = {
      members: world.players.map(memberOf),
      leaderboard: round ? [] : leaderboard,
      scoreboard: scoreboardOf(world),
      watchers,
      match: matchIn(world, lobby),
      lobby: lobby?.state() ?? null,
      result: round?.result ?? evening?.results.at(-1) ?? before.result,
      // They wait for the lobby, so as not to come on top of the result.
      evening: evening && (lobby.isOpen || before === EMPTY_ROOM) ? evening.standings : before.evening,
      mission: mission && party && progressOf(world, mission, party),
      cast: mission?.npcs ?? EMPTY_ROOM.cast,
      notes: party?.notes ?? [],
    };
    const changes = diffRoom(before, this.published);
    return changes && packetOf(changes);
  }
}

export const memberOf = ({ id, name, bot, isProgram, team, outfit }: Player): Member =>
  isProgram ? { id, name, bot: true, isGuest: true, team, outfit } : { id, name, bot, team, outfit };

export const scoreboardOf = ({ round }: World): RoomState['scoreboard'] =>
  (round?.tallies ?? []).flatMap(({ player: { id }, leftAt, score, kills, deaths }) =>
    leftAt === null ? { id, score, kills, deaths } : [],
  );

export const roundMarkers = (markers: MatchStatus['markers']): MatchStatus['markers'] =>
  markers.map((marker) => ({ ...marker, x: Math.round(marker.x), y: Math.round(marker.y) }));

function matchIn(world: World, lobby: Lobby | null): MatchStatus {
  const status = statusOf(world);
  status.markers = roundMarkers(status.markers);
  if (!lobby?.isOpen) return status;
  const { settings } = lobby;
  return { ...status, mode: settings.mode, sides: sidesIn(modeCalled(settings.mode, world.rules.modes), settings) };
}
