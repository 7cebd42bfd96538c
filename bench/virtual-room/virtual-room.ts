import { ScriptedPlayer } from '@guncircle/cli';
import {
  ArenaHost,
  generateMapFor,
  modeCalled,
  type Player,
  planWarmUp,
  type Simulation,
  settle,
  usualRules,
  type World,
  type WorldEvent,
} from '@guncircle/engine';
import { loadContent } from '@guncircle/server';
import {
  type BotSkill,
  createRules,
  type MapDocument,
  type MatchRules,
  type Random,
  seededRandom,
  TICK_MS,
} from '@guncircle/shared';
import { type Network, PERFECT } from './delay-line.ts';
import { SimulatedClient } from './simulated-client.ts';

export const RULES = createRules(loadContent());

export interface RoomOptions {
  arenaSize: number;
  seed?: number;
  mode?: string;
  matchRules?: Partial<MatchRules>;
  /** The room then opens in a lobby, with the other options as its settings. */
  hasLobby?: boolean;
  bots?: number;
  skill?: BotSkill;
  zombies?: number;
  orbs?: number;
  maxRewindMs?: number;
  /** Changes the map that is generated. */
  adaptMap?(map: MapDocument): MapDocument;
}

export function createHost({
  arenaSize,
  seed = 1,
  bots = 0,
  skill = 'normal',
  zombies,
  adaptMap = (map) => map,
  orbs,
  maxRewindMs,
  matchRules,
  hasLobby,
  ...options
}: RoomOptions): ArenaHost {
  const mode = modeCalled(options.mode ?? 'ffa');
  if (hasLobby) {
    const settings = settle(
      { ...matchRules, mode: mode.id, size: arenaSize, bots, skill, zombies: zombies ?? 0 },
      true,
    );
    return new ArenaHost({ rules: RULES, seed, ...planWarmUp(settings, seed, RULES.npcs), lobby: { settings } });
  }
  return new ArenaHost({
    matchRules,
    rules: RULES,
    mode,
    map: adaptMap(generateMapFor(mode, usualRules(mode, false, matchRules), arenaSize, seed, RULES.npcs)),
    seed,
    zombies,
    orbs,
    maxRewindMs,
    bots: { skill, most: bots, fillTo: bots },
  });
}

/** A room and its clients on a virtual clock. The same seed gives the same bytes every time. */
export class VirtualRoom {
  readonly host: ArenaHost;
  readonly simulation: Simulation;
  readonly random: Random;
  clients: SimulatedClient[] = [];
  now = 0;

  beforeTick?: () => void;
  constructor(options: RoomOptions) {
    this.random = seededRandom((options.seed ?? 1) + 1000);
    this.host = createHost(options);
    this.simulation = this.host.simulation;
  }

  get world(): World {
    return this.host.world;
  }

  join(network: Network = PERFECT, name: string = `Load ${this.clients.length + 1}`): SimulatedClient {
    return this.seat(this.simulation.apply({ type: 'join', name, team: this.host.lobby?.teamFor(name) }), network);
  }

  watch(network: Network = PERFECT, seesAll: boolean = false): SimulatedClient {
    return this.seat(this.host.watch(), network, seesAll);
  }

  private seat(player: Player, network: Network, seesAll: boolean = false): SimulatedClient {
    const client = new SimulatedClient(this.host, player, this.now, this.random());
    client.seesAll = seesAll;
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
    client.connect(network, this.random);
  }

  leave(client: SimulatedClient): void {
    this.clients = this.clients.filter((other) => other !== client);
    this.host.leave(client.player);
  }

  /** Runs the clients up to the next tick, and then the tick. */
  tick(): WorldEvent[] {
    this.now += TICK_MS;
    for (const client of this.clients) client.runUntil(this.now);
    this.beforeTick?.();
    return this.host.tick(this.now);
  }

  run(seconds: number, afterTick?: (events: WorldEvent[]) => void): void {
    for (let tick = 0; tick < seconds * 60; tick++) {
      const events = this.tick();
      afterTick?.(events);
    }
  }
}
