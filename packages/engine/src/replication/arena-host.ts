import { encode, Message, type Random, welcomeLayout } from '@guncircle/shared';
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
import { RoomFeed } from './room-feed.ts';

export interface ArenaOptions extends SimulationOptions {
  /** Clients are told, so that they return to this very room. */
  isPrivate?: boolean;
}

/** A simulation and its connections, with no sockets and no clock, so that a test or a benchmark can run it. */
export class ArenaHost {
  readonly simulation: Simulation;
  private readonly isPrivate: boolean;
  /** By their players. A watcher's is a stand-in. */
  private readonly channels = new Map<Player, ClientChannel>();
  private readonly states: EntityStateCache;
  private readonly log = new EventLog();
  private readonly room: RoomFeed;
  /** Apart from the world's chance, so that who is connected does not change the game. */
  private readonly probeRandom: Random;
  private watchers = 0;
  /** When the next snapshot for anyone is due. */
  private dueAtTick = 0;
  private servedWorld: World;

  constructor(options: ArenaOptions) {
    this.simulation = new Simulation(options);
    const { world } = this.simulation;
    this.isPrivate = options.isPrivate ?? false;
    this.states = new EntityStateCache(world);
    this.room = new RoomFeed(world);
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
  }

  connect(player: Player, peer: Peer): ClientChannel {
    const { world, isPrivate } = this;
    const channel = new ClientChannel(this.simulation, player, peer, this.probeRandom);
    this.channels.set(player, channel);
    this.dueAtTick = Math.min(this.dueAtTick, channel.dueAtTick);
    const kinds = world.kindsOn;
    peer.send(
      Message.welcome,
      encode(welcomeLayout, { playerId: player.id, mode: world.mode.id, isPrivate, kinds, map: world.map }),
    );
    const room = this.room.catchUp();
    if (room) peer.send(Message.room, room);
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
    const { world, channels } = this;
    if (world !== this.servedWorld) for (const channel of channels.values()) channel.enterWorld();
    this.servedWorld = world;
    this.log.add(world, events);
    const room = this.room.next(world, this.watchers);
    if (room) for (const { peer } of channels.values()) peer.send(Message.room, room);
    if (world.tick >= this.dueAtTick) this.sendSnapshots(now);
    return events;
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
