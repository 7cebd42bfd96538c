import { ArenaHost, isWatcher, type Player } from '@guncircle/engine';
import {
  CLOSE_BAD_PACKET,
  CLOSE_IDLE,
  CLOSE_REMOVED,
  type Dialogue,
  MAX_LEVEL,
  Message,
  NEWCOMER_SECONDS,
  type Order,
  PRACTICE,
  type Profile,
  RECONNECT_SECONDS,
  Refusal,
  ROOM_CAPACITY,
  type RoomListing,
  secondsToTicks,
  type TaskList,
  WireError,
} from '@guncircle/shared';
import QuickLru from 'quick-lru';
import { z } from 'zod';
import { type Client, CloseCode, JoinRefusal } from '../colyseus/guarded-room.ts';
import { packetSender } from '../colyseus/packet-sender.ts';
import { DialogueSession, talkRequest } from '../dialogue/dialogue-session.ts';
import { SERVER_FULL } from '../limits/full.ts';
import type { Lease } from '../limits/ledger.ts';
import { uniqueName } from '../names/names.ts';
import { readJson, sendJson } from './frames.ts';
import { GameRoom } from './game-room.ts';
import { INVITATION_SECONDS, type Invitation } from './invitations.ts';
import { isRemoved, type StoredRemoval, withRemoval } from './removals.ts';
import { RewardTracker } from './reward-tracker.ts';
import { planRoom, unusedRoomCode } from './room-plan.ts';
import type { Guest, Ticket } from './ticket.ts';

const EMPTY_ROOM_TICKS = secondsToTicks(60);
const EMPTY_PRIVATE_ROOM_TICKS = secondsToTicks(INVITATION_SECONDS);
/** Nobody is invited to a practice range, so it soon gives its place back. */
const EMPTY_RANGE_TICKS = secondsToTicks(5);
const RENEW_INVITATION_SECONDS = 45;
/** The rest are kept for quick play. */
const PRIVATE_SHARE = 0.75;
const NO_RETURN = [CLOSE_BAD_PACKET, CLOSE_REMOVED, CLOSE_IDLE, CloseCode.SERVER_SHUTDOWN];
/** A client sends 31 a second, and a stall delivers several seconds' worth at once. */
const MAX_MESSAGES_PER_SECOND = 400;
export const MAX_WATCHERS = 10;
const REMOVED = "The room's creator removed you.";
const TIMED_OUT = `Your connection was down for more than ${RECONNECT_SECONDS} seconds.`;

const orderRequest: z.ZodType<Order> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('follow'), step: z.literal([1, -1]) }),
  z.strictObject({ type: z.literal('remove'), player: z.int() }),
  z.strictObject({ type: z.literal('readmit'), id: z.string() }),
  z.strictObject({ type: z.literal('equip'), branch: z.int().min(0), level: z.int().min(1).max(MAX_LEVEL) }),
  z.strictObject({ type: z.literal('summon'), breed: z.int().min(0) }),
]);

/** Built by the matchmaking route from checked values. Nothing else that a client sends reaches a room. */
export interface JoinRequest extends Ticket {
  /** Null for a player whose earnings are not kept. */
  profile: Profile | null;
  watch: boolean;
  keyHash: string | undefined;
}

/** Empty for a public room. `code` is for a private one that is opened again. */
export interface Opening {
  invitation?: Invitation;
  code?: string;
  roomLease?: Lease;
}

export type ArenaListing = Pick<RoomListing, 'mode' | 'players'>;

interface Visit {
  player: Player;
  guest: Guest;
  isCreator: boolean;
  /** While the connection is down: gives up waiting for it. */
  giveUp?: (message: string) => void;
}

/** Joins sockets to an `ArenaHost`. Its id is the code by which it is joined. */
export abstract class ArenaRoom extends GameRoom<ArenaListing> {
  /** The open arenas of this process. */
  protected abstract readonly rooms: Set<ArenaRoom>;
  override maxClients = ROOM_CAPACITY;
  host!: ArenaHost;
  private rewards!: RewardTracker;
  private invitation: Invitation | undefined;
  /** By session id. */
  private readonly visits = new Map<string, Visit>();
  private readonly dialogues = new Map<Player, DialogueSession>();
  /** Why each seat that was kept for a lost connection has ended, by its reconnection token. */
  private readonly endedSeats = new QuickLru<string, string>({ maxSize: 4 * ROOM_CAPACITY });
  private emptyTicks = 0;
  private secondsOpen = 0;
  private stopTicker = (): void => {};

  override async onCreate({ invitation, code, roomLease }: Opening): Promise<void> {
    const { settings, rules, profiles } = this.context;
    const { rooms } = this;
    this.roomId = code ?? (await unusedRoomCode());
    const privateRooms = [...rooms].filter((room) => room.invitation).length;
    const mostPrivate = Math.max(1, Math.floor(settings.maxRooms * PRIVATE_SHARE));
    if (rooms.size >= settings.maxRooms || (invitation && privateRooms >= mostPrivate))
      throw new JoinRefusal(Refusal.full, SERVER_FULL);
    this.invitation = invitation;
    this.host = new ArenaHost(this.context.adaptArena(planRoom(settings, rules, invitation)));
    if (this.isPractice) this.maxClients = 1;
    this.warnOfAbsentCharacters();
    this.rewards = new RewardTracker(this.host.simulation, profiles, invitation === undefined);
    this.patchRate = null;
    this.onMessageBytes(Message.input, (client: Client, bytes: Uint8Array) => this.receive(client, bytes));
    this.onMessageBytes(Message.talk, (client: Client, bytes: Uint8Array) => this.hear(client, bytes));
    this.onMessageBytes(Message.order, (client: Client, bytes: Uint8Array) => this.obey(client, bytes));
    this.stopTicker = this.context.startTicker(
      () => this.tick(),
      () => this.host.ticksToNextSnapshot,
    );
    rooms.add(this);
    this.open(roomLease);
    this.renewInvitation();
    await this.setMatchmaking({
      private: invitation !== undefined,
      metadata: { mode: this.host.world.mode.id, players: 0 },
    });
  }

  /** Why this request would be turned away, if it would. */
  refusalOf({ watch, keyHash, ...guest }: JoinRequest): string | null {
    if (!this.isKey(keyHash) && isRemoved(this.removals, guest)) return REMOVED;
    return watch && this.host.watcherCount >= MAX_WATCHERS ? `A room takes ${MAX_WATCHERS} watchers at most.` : null;
  }

  /** Why the seat with this reconnection token has gone, if this room ever had it. */
  fateOf(token: string): string | null {
    return this.endedSeats.get(token) ?? null;
  }

  /** Closes an empty private room for its creator. Gives the reason for a refusal. */
  async closeFor(keyHash: string): Promise<string | null> {
    if (!this.isKey(keyHash)) return "Only a room's creator can close it.";
    if (this.visits.size > 0) return 'Someone is still in that room.';
    this.invitation = undefined;
    await this.context.invitations.end(this.roomId);
    await this.disconnect();
    return null;
  }

  override onJoin(client: Client, request: JoinRequest): void {
    const { name, profile, profileId, address, watch, keyHash } = request;
    this.checkIn(client, request);
    const refusal = this.refusalOf(request);
    if (refusal) throw new JoinRefusal(Refusal.barred, refusal);
    this.autoDispose = false;
    const earner = this.isPractice ? null : profile;
    const player = watch ? this.host.watch() : this.addPlayer(name, earner);
    const guest = { name: watch ? name : player.name, profileId, address };
    this.visits.set(client.sessionId, { player, guest, isCreator: this.isKey(keyHash) });
    if (earner && !watch) this.rewards.open(player, earner);
    this.onReconnect(client);
    this.updateListing();
  }

  override onReconnect(client: Client): void {
    this.expectOnly(client, [Message.input, Message.talk, Message.order], MAX_MESSAGES_PER_SECOND);
    const visit = this.visitOf(client);
    const { player } = visit;
    visit.giveUp = undefined;
    const answer = (dialogue: Dialogue | TaskList): void => sendJson(client, Message.dialogue, dialogue);
    this.dialogues.set(
      player,
      new DialogueSession(this.context, this.host.simulation, player, this.rewards.profileIdOf(player), answer),
    );
    this.host.connect(player, {
      send: packetSender(client),
      drop: () => this.kickClient(client.sessionId, CloseCode.MAY_TRY_RECONNECT, 'not reading'),
    });
    if (visit.isCreator) this.listRemovals(client);
  }

  override onDrop(client: Client, code?: number): void {
    const visit = this.visits.get(client.sessionId);
    if (!visit) return;
    this.host.disconnect(visit.player);
    this.dialogues.delete(visit.player);
    if (NO_RETURN.includes(code ?? 0)) return;
    // When the time runs out, Colyseus calls onLeave.
    const reconnection = this.allowReconnection(client, RECONNECT_SECONDS);
    reconnection.catch(() => {});
    const { reconnectionToken } = client;
    this.endedSeats.set(reconnectionToken, TIMED_OUT);
    visit.giveUp = (message) => {
      this.endedSeats.set(reconnectionToken, message);
      reconnection.reject();
    };
  }

  override onLeave(client: Client): void {
    this.checkOut(client);
    const visit = this.visits.get(client.sessionId);
    if (!visit) return;
    this.visits.delete(client.sessionId);
    this.dialogues.delete(visit.player);
    this.host.leave(visit.player);
    this.rewards.close(visit.player);
    this.updateListing();
  }

  override onDispose(): void {
    void super.onDispose();
    this.stopTicker();
    this.rooms.delete(this);
    // One that is closed in any other way may be opened again.
    if (this.invitation && this.emptyTicks >= this.emptyTicksAllowed) void this.context.invitations.end(this.roomId);
  }

  protected sendAway(sessionId: string, message: string, closeCode: number): void {
    const giveUp = this.visits.get(sessionId)?.giveUp;
    if (giveUp) giveUp(message);
    else this.kickClient(sessionId, closeCode, message);
  }

  protected override everySecond(): void {
    if (++this.secondsOpen % RENEW_INVITATION_SECONDS === 0) this.renewInvitation();
    const { players, mode } = this.host.world;
    // Those who can only look on are not idle while anyone plays.
    for (const [sessionId, { player }] of this.visits) {
      const looksOn = isWatcher(player) || (!player.alive && !mode.respawns);
      if (looksOn && players.some(({ bot, alive }) => !bot && alive)) this.noteActivity(sessionId);
    }
    super.everySecond();
  }

  private addPlayer(wantedName: string, profile: Profile | null): Player {
    const { simulation, world } = this.host;
    const name = uniqueName(
      wantedName,
      world.players.map((other) => other.name),
    );
    // In a private room, friends matter more than the first character.
    const isNewcomer = !this.invitation && profile !== null && profile.stats.secondsPlayed < NEWCOMER_SECONDS;
    return simulation.apply({ type: 'join', name, isNewcomer, hasProfile: profile !== null });
  }

  private get isPractice(): boolean {
    return this.invitation?.mode === PRACTICE;
  }

  private get emptyTicksAllowed(): number {
    if (!this.invitation) return EMPTY_ROOM_TICKS;
    return this.isPractice ? EMPTY_RANGE_TICKS : EMPTY_PRIVATE_ROOM_TICKS;
  }

  private isKey(keyHash: string | undefined): boolean {
    return keyHash !== undefined && keyHash === this.invitation?.keyHash;
  }

  private get removals(): StoredRemoval[] {
    return this.invitation?.removals ?? [];
  }

  /** They are stored with the invitation, and so outlast a restart. */
  private setRemovals(removals: StoredRemoval[]): void {
    if (!this.invitation || (removals.length === this.removals.length && removals.at(-1) === this.removals.at(-1)))
      return;
    this.invitation = { ...this.invitation, removals };
    this.renewInvitation();
    for (const client of this.clients) if (this.visits.get(client.sessionId)?.isCreator) this.listRemovals(client);
  }

  private listRemovals(client: Client): void {
    this.notify(client, { type: 'removals', people: this.removals.map(({ id, name }) => ({ id, name })) });
  }

  private renewInvitation(): void {
    if (this.invitation) void this.context.invitations.renew(this.roomId, this.invitation);
  }

  private warnOfAbsentCharacters(): void {
    const { terrain, rules } = this.host.world;
    const absent = rules.npcs
      .filter((_, npc) => !terrain.npcSpawns.some((spawn) => spawn.npc === npc))
      .map(({ id }) => id);
    if (terrain.npcSpawns.length > 0 && absent.length > 0 && !this.invitation)
      this.context.log.warn({ absent }, 'the arena has no room for these characters; raise --arena-size');
  }

  private updateListing(): void {
    void this.setMetadata({ ...this.metadata, players: this.visits.size - this.host.watcherCount });
  }

  private visitOf(client: Client): Visit {
    return this.visits.get(client.sessionId) as Visit;
  }

  private receive(client: Client, bytes: Uint8Array): void {
    try {
      if (this.host.channelOf(this.visitOf(client).player)?.receive(bytes, performance.now()))
        this.noteActivity(client.sessionId);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.refuse(client, error.message);
    }
  }

  private hear(client: Client, bytes: Uint8Array): void {
    const request = readJson(talkRequest, bytes);
    this.noteActivity(client.sessionId);
    if (request) this.dialogues.get(this.visitOf(client).player)?.hear(request);
    else this.refuse(client, 'the request is not one that a conversation takes');
  }

  private obey(client: Client, bytes: Uint8Array): void {
    const order = readJson(orderRequest, bytes);
    const { player, isCreator } = this.visitOf(client);
    if (!order) this.refuse(client, 'the order is not one that a room takes');
    else if (order.type === 'follow') this.host.channelOf(player)?.camera.turn(order.step);
    else if (order.type === 'equip' || order.type === 'summon')
      this.host.simulation.apply({ type: 'practise', player: player.id, order });
    else if (isCreator && order.type === 'remove') this.remove(order.player);
    else if (isCreator && order.type === 'readmit') this.setRemovals(this.removals.filter(({ id }) => id !== order.id));
  }

  /** Watchers share the id 0, and go together. */
  private remove(playerId: number): void {
    const unwanted = [...this.visits].filter(([, { player, isCreator }]) => player.id === playerId && !isCreator);
    this.setRemovals(unwanted.reduce((removals, [, { guest }]) => withRemoval(removals, guest), this.removals));
    // Their other tabs go too, whether those play or watch.
    const profileIds = unwanted.flatMap(([, { guest }]) => guest.profileId ?? []);
    for (const [sessionId, { player, guest, isCreator }] of [...this.visits]) {
      const isNamed = player.id === playerId || profileIds.some((id) => id === guest.profileId);
      if (isNamed && !isCreator) this.sendAway(sessionId, REMOVED, CLOSE_REMOVED);
    }
  }

  private tick(): void {
    this.emptyTicks = this.visits.size === 0 ? this.emptyTicks + 1 : 0;
    // Colyseus does the closing, because it knows whether someone has a seat and is on the way in.
    if (this.emptyTicks === this.emptyTicksAllowed) this.autoDispose = true;
    // Or an empty room would cost as much as a busy one, and its bots would get a head start.
    if (this.emptyTicks > 0) return;
    const started = performance.now();
    try {
      const events = this.host.tick(started);
      this.rewards.count(events);
      for (const dialogue of this.dialogues.values()) dialogue.update(events);
    } catch (error) {
      this.stopTicker();
      this.closeOnError(error);
    }
    this.context.metrics.countTick((performance.now() - started) / 1000);
  }
}
