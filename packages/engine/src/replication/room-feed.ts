import { diffRoom, emptyRoom, encode, type RoomState, roomChangesLayout } from '@guncircle/shared';
import { statusOf } from '../match/match.ts';
import type { World } from '../world/world.ts';

/** How often scores, teams and markers are looked at. */
const STATUS_TICKS = 12;

/** Tells everyone in a room the same things: who is there, who leads, and how the match stands. */
export class RoomFeed {
  private published: RoomState;

  constructor(world: World) {
    this.published = emptyRoom(world.mode.id);
  }

  /** Brings a new client up to where the others are. */
  catchUp(): Uint8Array | null {
    return this.encode(emptyRoom(this.published.match.mode), this.published);
  }

  /** What has changed, if anything. Those who come or go are told of at once, so that a name is known before its body. */
  next(world: World, watchers: number): Uint8Array | null {
    const before = this.published;
    const isDue =
      world.tick % STATUS_TICKS === 0 || world.leaderboard !== before.leaderboard || watchers !== before.watchers;
    if (!isDue) return null;
    const match = statusOf(world);
    this.published = {
      members: world.players.map(({ id, name, bot, team, outfit }) => ({ id, name, bot, team, outfit })),
      leaderboard: world.leaderboard,
      watchers,
      match: {
        ...match,
        markers: match.markers.map((marker) => ({ ...marker, x: Math.round(marker.x), y: Math.round(marker.y) })),
      },
    };
    return this.encode(before, this.published);
  }

  private encode(before: RoomState, after: RoomState): Uint8Array | null {
    const changes = diffRoom(before, after);
    return changes && encode(roomChangesLayout, changes);
  }
}
