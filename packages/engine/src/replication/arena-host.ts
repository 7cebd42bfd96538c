import {
  encode,
  Message,
  mapLayout,
  NO_ROOM_CHANGES,
  type Random,
  roomChangesLayout,
  TICK_RATE,
  welcomeLayout,
} from '@guncircle/shared';
import { Lobby, type LobbyOptions } from '../lobby/lobby.ts';
import { createWatcher } from '../players/roster.ts';
import { Simulation, type SimulationOptions } from '../simulation/simulation.ts';
import { createChance, drawFrom } from '../world/chance.ts';
import { isWatcher, type Player } from '../world/entity-types.ts';
import type { WorldEvent } from '../world/events.ts';
import type { World } from '../world/world.ts';
import { LONGEST_INTERVAL } from './budget.ts';
import { ClientChannel, type Peer } from './client-channel.ts';
import { EntityStateCache } from './entity-state-cache.ts';
import { EventLog } from './event-log.ts';
import { RoomFeed, roundMarkers, STATUS_TICKS } from './room-feed.ts';

export interface ArenaOptions extends SimulationOptions {
  /** Clients are told, so that they return to this very room. */
  isPrivate?: boolean;
  /** With it, the plan must be that of a warm-up. */
  lobby?: LobbyOptions;
}

/** A simulation and its connections, with no sockets and no clock, so that a test or a benchmark can run it. */
export class ArenaHost {
  readonly simulation: Simulation;
  readonly lobby: Lobby | null;
  private readonly isPrivate: boolean;
  /** By their players. A watcher's is a stand-in. */
  private readonly channels = new Map<Player, ClientChannel>();
  private states: EntityStateCache;
  private readonly log = new EventLog();
  private readonly room = new RoomFeed();
  /** Apart from the world's chance, so that who is connected does not change the game. */
  private readonly probeRandom: Random;
  private watchers = 0;
  /** When the next snapshot for anyone is due. */
  private dueAtTick = 0;
  private servedWorld: World;

  private wasPaused = false;
  /** These go on during a pause, as the world's do not. */
  private ticks = 0;
  constructor(options: ArenaOptions) {
    this.simulation = new Simulation(options);
    const { world } = this.simulation;
    this.isPrivate = options.isPrivate ?? false;
    this.states = new EntityStateCache(world);
    this.lobby = options.lobby ? new Lobby(this.simulation, options.seed, options.lobby) : null;
    this.room.next(world, 0, this.lobby, true);
    this.probeRandom = drawFrom(createChance(options.seed, 'probes'));
    this.servedWorld = world;
  }

  get world(): World {
    return this.simulation.world;
  }

  /** Until then nobody sees the world, so these ticks may as well be run together. */
  get ticksToNextSnapshot(): number {
    return Math.max(1, this.dueAtTick - this.world.tick);
  }

  get watcherCount(): number {
    return this.watchers;
  }

  /** Gives a stand-in for a player, to `connect` and to `leave` with. The simulation never hears of it. */
  watch(): Player {
    this.watchers++;
    return createWatcher(this.world);
  }

  leave(player: Player): void {
    this.disconnect(player);
    if (isWatcher(player)) this.watchers--;
    else this.simulation.apply({ type: 'leave', player: player.id });
    this.lobby?.noteDeparture(player);
  }

  /** A watcher who `seesAll` is sent the whole map, though nothing that is hidden in it. */
  connect(player: Player, peer: Peer, seesAll: boolean = false): ClientChannel {
    const { world, isPrivate } = this;
    const channel = new ClientChannel(this.simulation, player, peer, this.probeRandom, seesAll);
    this.channels.set(player, channel);
    this.dueAtTick = Math.min(this.dueAtTick, channel.dueAtTick);
    const kinds = world.kindsOn;
    peer.send(Message.welcome, encode(welcomeLayout, { playerId: player.id, isPrivate, kinds, map: world.map }));
    peer.send(Message.room, this.room.catchUp()(peer.translate));
    return channel;
  }

  /** The body stays in play. */
  disconnect(player: Player): void {
    this.channels.delete(player);
  }

  channelOf(player: Player): ClientChannel | undefined {
    return this.channels.get(player);
  }

  /** `now` is in milliseconds. Gives what happened. */
  tick(now: number): WorldEvent[] {
    const events = this.simulation.step();
    this.lobby?.step(events);
    const { world, channels } = this;
    const isPaused = world.pause > 0;
    if (world !== this.servedWorld) this.enterWorld();
    // A client's clock has stood still, and starts again from a fresh snapshot.
    if (this.wasPaused && !isPaused) for (const channel of channels.values()) channel.baseline = null;
    this.wasPaused = isPaused;
    this.log.add(world, events);
    const isDue = ++this.ticks % STATUS_TICKS === 0;
    const room = this.room.next(world, this.watchers, this.lobby, isDue);
    if (room) for (const channel of channels.values()) channel.send(Message.room, room(channel.translate));
    if (isDue && world.mode.sideMarkers) this.sendSideMarkers();
    if (isPaused) this.keepAlive(now);
    else if (world.tick >= this.dueAtTick) this.sendSnapshots(now);
    return events;
  }

  private enterWorld(): void {
    const { world } = this;
    const map = world.map === this.servedWorld.map ? null : encode(mapLayout, world.map);
    this.servedWorld = world;
    this.states = new EntityStateCache(world);
    for (const channel of this.channels.values()) {
      if (map) channel.send(Message.map, map);
      channel.enterWorld();
    }
  }

  private sendSideMarkers(): void {
    const { mode, modeState } = this.world;
    for (const [{ team }, channel] of this.channels)
      channel.showSideMarkers(roundMarkers(mode.sideMarkers?.(modeState, team) ?? []));
  }

  /** During a pause, a client needs one snapshot, and then only a sign of life. */
  private keepAlive(now: number): void {
    if (this.ticks % (TICK_RATE / 2) !== 0) return;
    const nothing = encode(roomChangesLayout, NO_ROOM_CHANGES);
    this.states.update(this.world);
    for (const channel of this.channels.values()) {
      channel.send(Message.room, nothing);
      if (channel.isBackedUp) channel.baseline = null;
      if (!channel.baseline) channel.update(this.states, this.log, now);
    }
  }
  private sendSnapshots(now: number): void {
    const { world } = this;
    this.states.update(world);
    this.dueAtTick = world.tick + LONGEST_INTERVAL;
    for (const channel of this.channels.values()) {
      if (world.tick >= channel.dueAtTick) channel.update(this.states, this.log, now);
      this.dueAtTick = Math.min(this.dueAtTick, channel.dueAtTick);
    }
  }
}
