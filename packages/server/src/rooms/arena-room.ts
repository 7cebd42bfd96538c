import { ArenaHost, DamageLedger, isWatcher, type Player } from '@guncircle/engine';
import {
  because,
  CLOSE_BAD_PACKET,
  CLOSE_IDLE,
  CLOSE_NEW_CONTENT,
  CLOSE_NEW_WORLD,
  CLOSE_REMOVED,
  closeReasonOf,
  frameSize,
  type MapDocument,
  MESSAGE_HEADER,
  Message,
  NEWCOMER_SECONDS,
  type Profile,
  RECONNECT_SECONDS,
  Refusal,
  ROOM_CAPACITY,
  type RoomListing,
  type SentDialogue,
  type SentNotice,
  secondsToTicks,
  type TaskList,
  type Why,
  WireError,
} from '@guncircle/shared';
import QuickLru from 'quick-lru';
import { isInPlay, participantsOf, sendChat } from '../chat/arena-chat.ts';
import { Chat, chatRequest } from '../chat/chat.ts';
import { type Client, CloseCode, JoinRefusal } from '../colyseus/guarded-room.ts';
import { packetSender } from '../colyseus/packet-sender.ts';
import { DialogueSession, talkRequest } from '../dialogue/dialogue-session.ts';
import type { Lease } from '../limits/ledger.ts';
import { findMap } from '../maps/find-map.ts';
import { uniqueName } from '../names/names.ts';
import { MatchRecorder } from '../replays/match-recorder.ts';
import { ResultKeeper } from '../results/result-keeper.ts';
import { readJson, sendJson } from './frames.ts';
import { freeRoomsAmong } from './free-rooms.ts';
import { GameRoom } from './game-room.ts';
import { INVITATION_SECONDS, type Invitation } from './invitations.ts';
import { namesKnownMode, orderRequest } from './orders.ts';
import { PrivateRoom } from './private-room.ts';
import { RewardTracker } from './reward-tracker.ts';
import { planRoom, unusedRoomCode } from './room-plan.ts';
import type { Ticket } from './ticket.ts';
import type { Visit } from './visit.ts';

const EMPTY_ROOM_TICKS = secondsToTicks(60);
const EMPTY_PRIVATE_ROOM_TICKS = secondsToTicks(INVITATION_SECONDS);
/** Nobody is invited to a practice range, so it soon gives its place back. */
const EMPTY_RANGE_TICKS = secondsToTicks(5);
/** In a lobby or a pause nobody is idle, until all have been for this many times the usual. */
const WAITING_PATIENCE = 3;
const NO_RETURN = [CLOSE_BAD_PACKET, CLOSE_REMOVED, CLOSE_IDLE, CLOSE_NEW_WORLD, CloseCode.SERVER_SHUTDOWN];
/** A client sends 31 a second, and a stall delivers several seconds' worth at once. */
const MAX_MESSAGES_PER_SECOND = 400;
export const MAX_WATCHERS = 10;
const TIMED_OUT = because('timedOut', { seconds: RECONNECT_SECONDS });

/** Built by the matchmaking route from checked values. Nothing else that a client sends reaches a room. */
export interface JoinRequest extends Ticket {
  /** Null for a player whose earnings are not kept. */
  profile: Profile | null;
  watch: boolean;
  screen: boolean;
  bot: boolean;
  lang: string;
  keyHash: string | undefined;
}

/** Empty for a public room. `code` is for a private one that is opened again. */
export interface Opening {
  invitation?: Invitation;
  code?: string;
  roomLease?: Lease;
  /** The map of a play-test. */
  draft?: MapDocument | undefined;
}

export type ArenaListing = Pick<RoomListing, 'mode' | 'players'>;

/** Joins sockets to an `ArenaHost`. Its id is the code by which it is joined. */
export abstract class ArenaRoom extends GameRoom<ArenaListing> {
  /** The open arenas of this process. */
  protected abstract readonly rooms: Set<ArenaRoom>;
  override maxClients = ROOM_CAPACITY;
  host!: ArenaHost;
  private rewards!: RewardTracker;
  private results!: ResultKeeper;
  private recorder: MatchRecorder | undefined;
  private readonly damage = new DamageLedger();
  private chat!: Chat;
  private privateRoom: PrivateRoom | undefined;
  /** By session id. */
  private readonly visits = new Map<string, Visit>();
  private readonly dialogues = new Map<Player, DialogueSession>();
  /** Why each seat that was kept for a lost connection has ended, by its reconnection token. */
  private readonly endedSeats = new QuickLru<string, Why>({ maxSize: 4 * ROOM_CAPACITY });
  /** The practice range and a play-test are for one player, and pay nothing. */
  private isPractice = false;
  private emptyTicks = 0;
  /** Since anyone did anything. */
  private quietSeconds = 0;
  private stopTicker = (): void => {};

  override async onCreate({ invitation, code, roomLease, draft }: Opening): Promise<void> {
    const { settings, profiles } = this.context;
    const { rooms } = this;
    this.roomId = code ?? (await unusedRoomCode());
    const map = draft ?? (invitation ? await findMap(this.context, invitation.map ?? '') : this.context.publicMap);
    const { freeRooms, freePrivateRooms } = freeRoomsAmong(rooms, settings.maxRooms);
    if ((invitation ? freePrivateRooms : freeRooms) <= 0) throw new JoinRefusal(Refusal.full, because('serverFull'));
    this.host = new ArenaHost(this.context.adaptArena(planRoom(this.context, invitation, map)));
    this.isPractice = draft !== undefined || this.host.world.mode.isPractice === true;
    if (this.isPractice) this.maxClients = 1;
    if (!invitation && !map) this.warnOfAbsentCharacters();
    this.rewards = new RewardTracker(this.host.simulation, profiles, invitation === undefined);
    this.results = new ResultKeeper(profiles, invitation === undefined);
    if (!this.isPractice)
      this.recorder = new MatchRecorder(this.context.replays, this.context.pack, (offer) => {
        for (const { player } of this.visits.values()) this.tell(player, { type: 'replay', ...offer });
      });
    this.privateRoom = invitation && this.makePrivate(invitation, draft === undefined);
    this.chat = new Chat(this.context, {
      id: this.roomId,
      isPrivate: invitation !== undefined,
      participants: () => participantsOf(this.host, this.visits.values()),
      isPlaying: () => isInPlay(this.host.world),
    });
    this.patchRate = null;
    this.onMessageBytes(Message.chat, (client: Client, bytes: Uint8Array) => this.relay(client, bytes));
    this.onMessageBytes(Message.input, (client: Client, bytes: Uint8Array) => this.receive(client, bytes));
    this.onMessageBytes(Message.talk, (client: Client, bytes: Uint8Array) => this.hear(client, bytes));
    this.onMessageBytes(Message.order, (client: Client, bytes: Uint8Array) => this.obey(client, bytes));
    this.stopTicker = this.context.startTicker(
      () => this.tick(),
      () => this.host.ticksToNextSnapshot,
    );
    rooms.add(this);
    this.open(roomLease);
    await this.setMatchmaking({
      private: invitation !== undefined,
      metadata: { mode: this.mode, players: 0 },
    });
  }

  get isPrivate(): boolean {
    return this.privateRoom !== undefined;
  }

  /** Why this request would be turned away, if it would. */
  refusalOf({ watch, screen, keyHash, ...guest }: JoinRequest): Why | null {
    if (screen && !this.privateRoom) return because('publicScreen');
    const refusal = this.privateRoom?.ownership.refusalOf(guest, keyHash, screen);
    if (refusal) return refusal;
    return watch && this.host.watcherCount >= MAX_WATCHERS ? because('roomWatchersFull', { most: MAX_WATCHERS }) : null;
  }

  /** Why the seat with this reconnection token has gone, if this room ever had it. */
  fateOf(token: string): Why | null {
    return this.endedSeats.get(token) ?? null;
  }

  setLanguage(sessionId: string, lang: string): void {
    const visit = this.visits.get(sessionId);
    if (visit) visit.lang = lang;
  }

  /** Closes an empty private room for its owner. Gives the reason for a refusal. */
  async closeFor(keyHash: string): Promise<Why | null> {
    if (!this.privateRoom?.ownership.isOwner({ keyHash })) return because('ownerCloses');
    if (this.visits.size > 0) return because('roomInUse');
    await this.privateRoom.end();
    await this.disconnect();
    return null;
  }

  override async closeDown(why: Why): Promise<void> {
    await this.privateRoom?.end();
    await super.closeDown(why);
  }

  /** For `--watch`. Each client comes back with the new content: to its seat, or to a new room if the world cannot stay. */
  takeNewContent(keepsWorld: boolean): void {
    if (!keepsWorld) return void this.disconnect(CLOSE_NEW_WORLD);
    this.host.simulation.apply({ type: 'changeRules', content: this.context.pack.content });
    for (const { giveUp, sessionId } of [...this.visits.values()]) {
      if (giveUp) giveUp(because('fightOver'));
      else this.kickClient(sessionId, CLOSE_NEW_CONTENT);
    }
  }

  override onJoin(client: Client, request: JoinRequest): void {
    const { name, profile, profileId, address, watch, screen, keyHash } = request;
    this.checkIn(client, request);
    const refusal = this.refusalOf(request);
    if (refusal) throw new JoinRefusal(Refusal.barred, refusal);
    this.autoDispose = false;
    if (profileId && !watch) this.endDroppedVisits(profileId);
    const earner = this.isPractice ? null : profile;
    const player = watch ? this.host.watch() : this.addPlayer(name, earner, request.bot);
    const guest = { name: watch ? name : player.name, profileId, address };
    const { sessionId } = client;
    this.visits.set(sessionId, { sessionId, player, guest, keyHash, isScreen: screen, lang: request.lang });
    if (earner && !watch) this.rewards.open(player, earner);
    if (earner && !watch && (this.host.world.round || this.host.lobby)) this.results.open(player, earner.id);
    this.onReconnect(client);
    this.updateListing();
  }

  override onReconnect(client: Client): void {
    this.expectOnly(client, [Message.input, Message.talk, Message.order, Message.chat], MAX_MESSAGES_PER_SECOND);
    const visit = this.visitOf(client);
    const { player } = visit;
    visit.giveUp = undefined;
    const translation = this.context.pack.languages.best([visit.lang]);
    const answer = (dialogue: SentDialogue | TaskList): void => void sendJson(client, Message.dialogue, dialogue);
    const talker = { player, profileId: this.rewards.profileIdOf(player), translation };
    this.dialogues.set(player, new DialogueSession(this.context, this.host.simulation, talker, answer));
    const sendPacket = packetSender(client);
    const send = (type: number, bytes: Uint8Array): void => {
      this.meter.countBytes(frameSize(MESSAGE_HEADER + bytes.length));
      sendPacket(type, bytes);
    };
    const drop = (): void => this.kickClient(client.sessionId, CloseCode.MAY_TRY_RECONNECT, 'not reading');
    this.host.connect(
      player,
      { send, drop, translate: translation.isEmpty ? undefined : translation.text },
      visit.isScreen,
    );
    sendChat(this.host, visit, this.chat.historyFor(visit.sessionId));
    this.privateRoom?.ownership.greet(visit);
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
    visit.giveUp = (why) => {
      this.endedSeats.set(reconnectionToken, why);
      reconnection.reject();
    };
  }

  override onLeave(client: Client): void {
    this.checkOut(client);
    const visit = this.visits.get(client.sessionId);
    if (visit) this.endVisit(visit);
  }

  override onDispose(): void {
    void super.onDispose();
    this.stopTicker();
    this.rooms.delete(this);
    // A match that was broken off is kept as far as it went. One that everyone left is not.
    this.recorder?.abandon(this.emptyTicks === 0);
    // One that is closed in any other way may be opened again.
    if (this.emptyTicks >= this.emptyTicksAllowed) void this.privateRoom?.end();
    else this.privateRoom?.flush();
  }

  protected sendAway(sessionId: string, why: Why, closeCode: number): void {
    const giveUp = this.visits.get(sessionId)?.giveUp;
    if (giveUp) giveUp(why);
    else this.kickClient(sessionId, closeCode, closeReasonOf(why));
  }

  protected override everySecond(): void {
    const { players, mode, pause } = this.host.world;
    const isWaiting =
      (mode.isWarmUp || pause > 0) && ++this.quietSeconds < WAITING_PATIENCE * this.context.settings.idleSeconds;
    // Those who can only look on are not idle while anyone plays.
    for (const { sessionId, player } of this.visits.values()) {
      const looksOn = isWatcher(player) || (!player.alive && !mode.respawns);
      if (isWaiting || (looksOn && players.some(({ bot, alive }) => !bot && alive))) super.noteActivity(sessionId);
    }
    this.privateRoom?.everySecond();
    if (this.mode !== this.metadata?.mode) this.updateListing();
    super.everySecond();
  }

  protected override noteActivity(sessionId: string): void {
    this.quietSeconds = 0;
    super.noteActivity(sessionId);
  }

  private makePrivate(invitation: Invitation, isStored: boolean): PrivateRoom {
    return new PrivateRoom(invitation, {
      code: this.roomId,
      host: this.host,
      invitations: isStored ? this.context.invitations : null,
      findMap: (id) => findMap(this.context, id),
      visits: () => [...this.visits.values()],
      tell: ({ player }, notice) => this.tell(player, notice),
      sendAway: ({ sessionId }, why) => this.sendAway(sessionId, why, CLOSE_REMOVED),
      skillOf: (player, mode) => this.results.skillOf(player, mode),
    });
  }

  private tell(player: Player, notice: SentNotice): void {
    this.host.channelOf(player)?.send(Message.notice, Buffer.from(JSON.stringify(notice)));
  }

  private endVisit({ sessionId, player }: Visit): void {
    this.visits.delete(sessionId);
    this.dialogues.delete(player);
    this.host.leave(player);
    this.rewards.close(player);
    this.updateListing();
  }

  /** Someone who closed the tab and opens the link again gets their name and their team back. */
  private endDroppedVisits(profileId: string): void {
    for (const visit of [...this.visits.values()]) {
      if (!visit.giveUp || visit.guest.profileId !== profileId || isWatcher(visit.player)) continue;
      visit.giveUp(because('otherTab'));
      this.endVisit(visit);
    }
  }

  private addPlayer(wantedName: string, profile: Profile | null, isProgram: boolean): Player {
    const { simulation, world, lobby } = this.host;
    const name = uniqueName(
      wantedName,
      world.players.map((other) => other.name),
    );
    // In a private room, friends matter more than the first character.
    const isNewcomer =
      !this.privateRoom && !world.round && profile !== null && profile.stats.secondsPlayed < NEWCOMER_SECONDS;
    return simulation.apply({
      type: 'join',
      name,
      isNewcomer,
      isProgram,
      hasProfile: profile !== null,
      team: lobby?.teamFor(name),
    });
  }

  /** In a lobby, that of the coming match. */
  private get mode(): string {
    return this.host.lobby?.settings.mode ?? this.host.world.mode.id;
  }
  private get emptyTicksAllowed(): number {
    if (!this.privateRoom) return EMPTY_ROOM_TICKS;
    return this.isPractice ? EMPTY_RANGE_TICKS : EMPTY_PRIVATE_ROOM_TICKS;
  }

  private warnOfAbsentCharacters(): void {
    const { terrain, rules } = this.host.world;
    const absent = rules.npcs
      .filter((_, npc) => !terrain.npcSpawns.some((spawn) => spawn.npc === npc))
      .map(({ id }) => id);
    if (terrain.npcSpawns.length > 0 && absent.length > 0)
      this.context.log.warn({ absent }, 'the arena has no room for these characters; raise --arena-size');
  }

  private updateListing(): void {
    this.privateRoom?.review();
    void this.setMetadata({ mode: this.mode, players: this.visits.size - this.host.watcherCount });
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

  private relay(client: Client, bytes: Uint8Array): void {
    const request = readJson(chatRequest, bytes);
    const visit = this.visitOf(client);
    this.noteActivity(client.sessionId);
    if (request && !visit.isScreen) this.chat.hear(visit.sessionId, request);
    else this.refuse(client, 'the request is not one that a chat takes');
  }

  private obey(client: Client, bytes: Uint8Array): void {
    const order = readJson(orderRequest, bytes);
    const visit = this.visitOf(client);
    const { player } = visit;
    const { host } = this;
    this.noteActivity(client.sessionId);
    if (!order || !namesKnownMode(order, this.context.rules))
      this.refuse(client, 'the order is not one that a room takes');
    else if (order.type === 'follow') host.channelOf(player)?.camera.turn(order.step);
    else if (order.type === 'equip' || order.type === 'summon')
      host.simulation.apply({ type: 'practise', player: player.id, order });
    else if (order.type === 'rematch' && !host.lobby && !isWatcher(player))
      host.simulation.apply({ type: 'playAgain' });
    else if (order.type === 'team' || order.type === 'ready' || order.type === 'vote' || order.type === 'rematch')
      host.lobby?.hear(player, order);
    else this.privateRoom?.obey(visit, order);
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
      this.results.count(events, this.recorder?.note(this.host.world, events));
      this.damage.note(this.host.world.tick, events, (victim, rows) => this.tell(victim, { type: 'damage', rows }));
      for (const dialogue of this.dialogues.values()) dialogue.update(events);
    } catch (error) {
      this.stopTicker();
      this.closeOnError(error);
    }
    const ms = performance.now() - started;
    this.meter.countTick(ms);
    this.context.metrics.countTick(ms / 1000);
  }
}
