import { Encoder } from '@colyseus/schema';
import {
  type ArenaState,
  type BotSkill,
  createRules,
  type ModeId,
  type Random,
  seededRandom,
  TICK_MS,
} from '@guncircle/shared';
import { ScriptedPlayer } from '../../packages/cli/src/load/scripted-player.ts';
import type { Player, World, WorldEvent } from '../../packages/server/src/arena/world.ts';
import { loadContent } from '../../packages/server/src/content/load-content.ts';
import { ArenaHost } from '../../packages/server/src/rooms/arena-host.ts';
import { type Network, PERFECT } from './delay-line.ts';
import { SimulatedClient } from './simulated-client.ts';

export const RULES = createRules(loadContent());

export interface SimulationOptions {
  arenaSize: number;
  seed?: number;
  mode?: ModeId;
  bots?: number;
  skill?: BotSkill;
  zombies?: number;
}

export const createHost = (
  { arenaSize, seed = 1, mode = 'ffa', bots = 0, skill = 'normal', zombies = 0 }: SimulationOptions,
  publishState: () => void,
): ArenaHost =>
  new ArenaHost({
    rules: RULES,
    arenaSize,
    mapSeed: seed,
    mode,
    skill,
    botsFor: (people) => bots - people,
    zombies,
    seed,
    publishState,
  });

/** A room and its clients on a virtual clock. The same seed gives the same bytes every time. */
export class Simulation {
  readonly host: ArenaHost;
  readonly world: World;
  readonly random: Random;
  clients: SimulatedClient[] = [];
  now = 0;
  private readonly encoder: Encoder<ArenaState>;

  constructor(options: SimulationOptions) {
    this.random = seededRandom((options.seed ?? 1) + 1000);
    this.host = createHost(options, () => this.publishState());
    this.world = this.host.world;
    this.encoder = new Encoder(this.host.state);
  }

  join(network: Network = PERFECT, name: string = `Load ${this.clients.length + 1}`): SimulatedClient {
    return this.seat(this.host.join(name), network);
  }

  watch(network: Network = PERFECT): SimulatedClient {
    return this.seat(this.host.watch(), network);
  }

  private seat(player: Player, network: Network): SimulatedClient {
    const client = new SimulatedClient(this.host, player, this.now, this.random());
    this.reconnect(client, network);
    this.clients.push(client);
    return client;
  }

  /** Joins a client that plays as `guncircle load` does. */
  joinScripted(network: Network = PERFECT): SimulatedClient {
    const client = this.join(network);
    const script = new ScriptedPlayer(RULES, this.random);
    client.onFrame = (frame) => {
      const { controls, choice } = script.play(frame);
      client.intent.control(controls);
      if (choice) client.intent.choose(choice);
    };
    return client;
  }

  reconnect(client: SimulatedClient, network: Network): void {
    client.connect(network, this.random, new Uint8Array(this.encoder.encodeAll()));
  }

  leave(client: SimulatedClient): void {
    this.clients = this.clients.filter((other) => other !== client);
    this.host.leave(client.player);
  }

  /** Runs the clients up to the next tick, and then the tick. */
  tick(): WorldEvent[] {
    this.now += TICK_MS;
    for (const client of this.clients) client.runUntil(this.now);
    return this.host.tick(this.now);
  }

  run(seconds: number, afterTick?: (events: WorldEvent[]) => void): void {
    for (let tick = 0; tick < seconds * 60; tick++) {
      const events = this.tick();
      afterTick?.(events);
    }
  }

  private publishState(): void {
    if (!this.encoder.hasChanges) return;
    const patch = new Uint8Array(this.encoder.encode());
    this.encoder.discardChanges();
    for (const client of this.clients) client.sendState(patch);
  }
}
