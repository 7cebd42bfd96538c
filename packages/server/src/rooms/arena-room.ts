import { type Client, CloseCode, Room, type RoomException, ServerError } from '@colyseus/core';
import {
  type ArenaState,
  CLOSE_BAD_PACKET,
  CLOSE_REMOVED,
  type Dialogue,
  Message,
  NEWCOMER_SECONDS,
  type Order,
  type Profile,
  RECONNECT_SECONDS,
  Refusal,
  ROOM_CAPACITY,
  type RoomChoices,
  type RoomListing,
  secondsToTicks,
  WireError,
} from '@guncircle/shared';
import { z } from 'zod';
import { isWatcher, type Player } from '../arena/world.ts';
import type { ServerContext } from '../context.ts';
import { ArenaHost } from './arena-host.ts';
import { expectOnly, readJson, sendJson } from './frames.ts';
import { privatePlan, publicPlan, unusedRoomCode } from './room-plan.ts';
import { secretRandom } from './secret-random.ts';
import { Talker, talkRequest } from './talker.ts';
import { Tally } from './tally.ts';
import { startTicker } from './ticker.ts';

const EMPTY_ROOM_TICKS = secondsToTicks(60);
/** An invitation may take a while to be read. */
const EMPTY_PRIVATE_ROOM_TICKS = secondsToTicks(300);
/** A client sends 31 a second, and a stall delivers several seconds' worth at once. */
const MAX_MESSAGES_PER_SECOND = 400;
export const MAX_WATCHERS = 10;
const REMOVED = "The room's creator removed you.";

const orderRequest: z.ZodType<Order> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('follow'), step: z.literal([1, -1]) }),
  z.strictObject({ type: z.literal('remove'), player: z.int() }),
]);

/** Built by the matchmaking route from checked values. Nothing else that a client sends reaches a room. */
export interface JoinRequest {
  name: string;
  /** Null for a player whose earnings are not kept. */
  profile: Profile | null;
  watch: boolean;
  key: string | undefined;
}

/** What makes a room private. Whoever joins with `key` is its creator. */
export interface Invitation extends RoomChoices {
  key: string;
}

export type ArenaListing = Pick<RoomListing, 'mode' | 'players'>;

interface Visit {
  player: Player;
  profileId: string | undefined;
  isCreator: boolean;
  /** While the connection is down: gives up waiting for it. */
  giveUp?: () => void;
}

/** Joins sockets to an `ArenaHost`. Its id is the code by which it is joined. */
export abstract class ArenaRoom extends Room<{ state: ArenaState; metadata: ArenaListing }> {
  protected abstract readonly context: ServerContext;
  override maxClients = ROOM_CAPACITY;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  override autoDispose = false;
  host!: ArenaHost;
  private tally!: Tally;
  private invitation: Invitation | undefined;
  /** By session id. */
  private readonly visits = new Map<string, Visit>();
  private readonly talkers = new Map<Player, Talker>();
  private readonly barredProfiles = new Set<string>();
  private emptyTicks = 0;
  private stopTicker = (): void => {};

  override async onCreate({ invitation }: { invitation?: Invitation }): Promise<void> {
    const { settings, rules, rooms, profiles } = this.context;
    this.roomId = await unusedRoomCode();
    if (rooms.size >= settings.maxRooms)
      throw new ServerError(Refusal.full, 'The server is full. Try again in a moment.');
    this.invitation = invitation;
    const plan = invitation ? privatePlan(settings, invitation) : publicPlan(settings);
    this.host = new ArenaHost({
      ...plan,
      rules,
      mapSeed: settings.seed ?? Math.floor(secretRandom() * 2 ** 32),
      random: secretRandom,
      publishState: () => this.broadcastPatch(),
    });
    this.warnOfAbsentCharacters();
    this.tally = new Tally(this.host, profiles, invitation === undefined);
    this.state = this.host.state;
    this.patchRate = null;
    this.onMessageBytes(Message.input, (client: Client, bytes: Uint8Array) => this.receive(client, bytes));
    this.onMessageBytes(Message.talk, (client: Client, bytes: Uint8Array) => this.hear(client, bytes));
    this.onMessageBytes(Message.order, (client: Client, bytes: Uint8Array) => this.obey(client, bytes));
    this.stopTicker = startTicker(() => this.tick());
    rooms.add(this);
    await this.setMatchmaking({ private: invitation !== undefined, metadata: { mode: plan.mode, players: 0 } });
  }

  /** Why this request would be turned away, if it would. */
  refusalOf({ profile, watch }: JoinRequest): string | null {
    if (profile && this.barredProfiles.has(profile.id)) return REMOVED;
    return watch && this.state.watchers >= MAX_WATCHERS ? `A room takes ${MAX_WATCHERS} watchers at most.` : null;
  }

  override onJoin(client: Client, request: JoinRequest): void {
    const { name, profile, watch, key } = request;
    const refusal = this.refusalOf(request);
    if (refusal) throw new ServerError(Refusal.barred, refusal);
    this.autoDispose = false;
    // In a private room, friends matter more than the first character.
    const isNewcomer = !this.invitation && profile !== null && profile.stats.secondsPlayed < NEWCOMER_SECONDS;
    const player = watch ? this.host.watch() : this.host.join(name, isNewcomer);
    const isCreator = key !== undefined && key === this.invitation?.key;
    this.visits.set(client.sessionId, { player, profileId: profile?.id, isCreator });
    if (profile && !watch) this.tally.open(player, profile);
    this.onReconnect(client);
    this.updateListing();
  }

  override onReconnect(client: Client): void {
    expectOnly(this, client, [Message.input, Message.talk, Message.order]);
    const visit = this.visitOf(client);
    const { player } = visit;
    visit.giveUp = undefined;
    const answer = (dialogue: Dialogue): void => sendJson(client, Message.dialogue, dialogue);
    this.talkers.set(player, new Talker(this.context, this.host.world, player, this.tally.profileIdOf(player), answer));
    this.host.connect(player, {
      send: (type, bytes) => client.sendBytes(type, bytes),
      drop: () => this.kickClient(client.sessionId, CloseCode.MAY_TRY_RECONNECT, 'not reading'),
    });
  }

  override onDrop(client: Client, code?: number): void {
    const visit = this.visits.get(client.sessionId);
    if (!visit) return;
    this.host.disconnect(visit.player);
    this.talkers.delete(visit.player);
    if (code === CLOSE_BAD_PACKET || code === CLOSE_REMOVED || code === CloseCode.SERVER_SHUTDOWN) return;
    // When the time runs out, Colyseus calls onLeave.
    const reconnection = this.allowReconnection(client, RECONNECT_SECONDS);
    reconnection.catch(() => {});
    visit.giveUp = () => reconnection.reject();
  }

  override onLeave(client: Client): void {
    const visit = this.visits.get(client.sessionId);
    if (!visit) return;
    this.visits.delete(client.sessionId);
    this.talkers.delete(visit.player);
    this.host.leave(visit.player);
    this.tally.close(visit.player);
    this.updateListing();
  }

  override onDispose(): void {
    this.stopTicker();
    this.context.rooms.delete(this);
  }

  override onUncaughtException(error: RoomException, method: string): void {
    if (error.cause instanceof ServerError) return;
    this.context.log.error({ err: error.cause ?? error, room: this.roomId }, `${method} failed`);
  }

  private warnOfAbsentCharacters(): void {
    const { terrain, rules } = this.host.world;
    const absent = rules.npcs.filter((_, npc) => !terrain.posts.some((post) => post.npc === npc)).map(({ id }) => id);
    if (terrain.posts.length > 0 && absent.length > 0 && !this.invitation)
      this.context.log.warn({ absent }, 'the arena has no room for these characters; raise --arena-size');
  }

  private updateListing(): void {
    void this.setMetadata({ ...this.metadata, players: this.visits.size - this.state.watchers });
  }

  private visitOf(client: Client): Visit {
    return this.visits.get(client.sessionId) as Visit;
  }

  private receive(client: Client, bytes: Uint8Array): void {
    try {
      this.host.linkOf(this.visitOf(client).player)?.receive(bytes, performance.now());
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.kickClient(client.sessionId, CLOSE_BAD_PACKET, error.message);
    }
  }

  private hear(client: Client, bytes: Uint8Array): void {
    const request = readJson(talkRequest, bytes);
    if (request) this.talkers.get(this.visitOf(client).player)?.hear(request);
    else this.kickClient(client.sessionId, CLOSE_BAD_PACKET, 'the request is not one that a conversation takes');
  }

  private obey(client: Client, bytes: Uint8Array): void {
    const order = readJson(orderRequest, bytes);
    const { player, isCreator } = this.visitOf(client);
    if (!order) this.kickClient(client.sessionId, CLOSE_BAD_PACKET, 'the order is not one that a room takes');
    else if (order.type === 'follow') this.host.linkOf(player)?.eye.turn(order.step);
    else if (isCreator) this.remove(order.player);
  }

  /** Watchers share the id 0, and go together. Only a player is barred from coming back. */
  private remove(playerId: number): void {
    for (const [sessionId, { player, profileId, isCreator, giveUp }] of [...this.visits]) {
      if (player.id !== playerId || isCreator) continue;
      if (profileId && !isWatcher(player)) this.barredProfiles.add(profileId);
      if (giveUp) giveUp();
      else this.kickClient(sessionId, CLOSE_REMOVED, REMOVED);
    }
  }

  private tick(): void {
    this.emptyTicks = this.visits.size === 0 ? this.emptyTicks + 1 : 0;
    // Colyseus does the closing, because it knows whether someone has a seat and is on the way in.
    if (this.emptyTicks === (this.invitation ? EMPTY_PRIVATE_ROOM_TICKS : EMPTY_ROOM_TICKS)) this.autoDispose = true;
    // Or a room that waits for its guests would cost as much as a full one, and its bots would get a head start.
    if (this.invitation && this.emptyTicks > 0) return;
    const started = performance.now();
    try {
      const events = this.host.tick(started);
      this.tally.count(events);
      for (const event of events) if (event.type === 'chest') this.talkers.get(event.player)?.openChest(event.npc);
    } catch (error) {
      this.context.log.error({ err: error, room: this.roomId }, 'a room failed and was closed');
      this.stopTicker();
      void this.disconnect(CloseCode.SERVER_SHUTDOWN);
    }
    this.context.metrics.countTick((performance.now() - started) / 1000);
  }
}
