import { type Client, CloseCode, Room, type RoomException, ServerError } from '@colyseus/core';
import {
  type ArenaState,
  CLOSE_BAD_PACKET,
  type Dialogue,
  Message,
  NEWCOMER_SECONDS,
  type Profile,
  RECONNECT_SECONDS,
  Refusal,
  ROOM_CAPACITY,
  secondsToTicks,
  WireError,
} from '@guncircle/shared';
import type { Player } from '../arena/world.ts';
import type { ServerContext } from '../context.ts';
import { ArenaHost } from './arena-host.ts';
import { expectOnly, readJson, sendJson } from './frames.ts';
import { secretRandom } from './secret-random.ts';
import { Talker, talkRequest } from './talker.ts';
import { Tally } from './tally.ts';
import { startTicker } from './ticker.ts';

const EMPTY_ROOM_TICKS = secondsToTicks(60);
/** A client sends 31 a second, and a stall delivers several seconds' worth at once. */
const MAX_MESSAGES_PER_SECOND = 400;

/** Built by the matchmaking route from checked values. Nothing else that a client sends reaches a room. */
export interface JoinRequest {
  name: string;
  /** Null for a player whose earnings are not kept. */
  profile: Profile | null;
}

/** Joins sockets to an `ArenaHost`. */
export abstract class ArenaRoom extends Room<{ state: ArenaState }> {
  protected abstract readonly context: ServerContext;
  override maxClients = ROOM_CAPACITY;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  override autoDispose = false;
  host!: ArenaHost;
  private tally!: Tally;
  private readonly players = new Map<string, Player>();
  private readonly talkers = new Map<Player, Talker>();
  private emptyTicks = 0;
  private stopTicker = (): void => {};

  override onCreate(): void {
    const { settings, rules, rooms, profiles } = this.context;
    if (rooms.size >= settings.maxRooms)
      throw new ServerError(Refusal.full, 'The server is full. Try again in a moment.');
    this.host = new ArenaHost({
      rules,
      arenaSize: settings.arenaSize,
      mapSeed: settings.seed ?? Math.floor(secretRandom() * 2 ** 32),
      bots: settings.bots,
      zombies: settings.zombies,
      random: secretRandom,
      publishState: () => this.broadcastPatch(),
    });
    this.warnOfAbsentCharacters();
    this.tally = new Tally(this.host, profiles);
    this.state = this.host.state;
    this.patchRate = null;
    this.onMessageBytes(Message.input, (client: Client, bytes: Uint8Array) => this.receive(client, bytes));
    this.onMessageBytes(Message.talk, (client: Client, bytes: Uint8Array) => this.hear(client, bytes));
    this.stopTicker = startTicker(() => this.tick());
    rooms.add(this);
  }

  override onJoin(client: Client, { name, profile }: JoinRequest): void {
    this.autoDispose = false;
    const player = this.host.join(name, profile !== null && profile.stats.secondsPlayed < NEWCOMER_SECONDS);
    this.players.set(client.sessionId, player);
    if (profile) this.tally.open(player, profile);
    this.onReconnect(client);
  }

  override onReconnect(client: Client): void {
    expectOnly(this, client, [Message.input, Message.talk]);
    const player = this.playerOf(client);
    const answer = (dialogue: Dialogue): void => sendJson(client, Message.dialogue, dialogue);
    this.talkers.set(player, new Talker(this.context, this.host.world, player, this.tally.profileIdOf(player), answer));
    this.host.connect(player, {
      send: (type, bytes) => client.sendBytes(type, bytes),
      drop: () => this.kickClient(client.sessionId, CloseCode.MAY_TRY_RECONNECT, 'not reading'),
    });
  }

  override onDrop(client: Client, code?: number): void {
    const player = this.players.get(client.sessionId);
    if (!player) return;
    this.host.disconnect(player);
    this.talkers.delete(player);
    if (code === CLOSE_BAD_PACKET || code === CloseCode.SERVER_SHUTDOWN) return;
    // When the time runs out, Colyseus calls onLeave.
    this.allowReconnection(client, RECONNECT_SECONDS).catch(() => {});
  }

  override onLeave(client: Client): void {
    const player = this.players.get(client.sessionId);
    this.players.delete(client.sessionId);
    if (!player) return;
    this.talkers.delete(player);
    this.host.leave(player);
    this.tally.close(player);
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
    if (terrain.posts.length > 0 && absent.length > 0)
      this.context.log.warn({ absent }, 'the arena has no room for these characters; raise --arena-size');
  }

  private playerOf(client: Client): Player {
    return this.players.get(client.sessionId) as Player;
  }

  private receive(client: Client, bytes: Uint8Array): void {
    try {
      this.host.linkOf(this.playerOf(client))?.receive(bytes, performance.now());
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.kickClient(client.sessionId, CLOSE_BAD_PACKET, error.message);
    }
  }

  private hear(client: Client, bytes: Uint8Array): void {
    const request = readJson(talkRequest, bytes);
    if (request) this.talkers.get(this.playerOf(client))?.hear(request);
    else this.kickClient(client.sessionId, CLOSE_BAD_PACKET, 'the request is not one that a conversation takes');
  }

  private tick(): void {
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
    this.emptyTicks = this.players.size === 0 ? this.emptyTicks + 1 : 0;
    // Colyseus does the closing, because it knows whether someone has a seat and is on the way in.
    if (this.emptyTicks === EMPTY_ROOM_TICKS) this.autoDispose = true;
  }
}
