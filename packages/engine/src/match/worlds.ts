import { type Channel, createTerrain, SpatialGrid } from '@guncircle/shared';
import { musterBots } from '../bots/bot-crew.ts';
import { addBreakables } from '../entities/crate.ts';
import { sowOrbs } from '../entities/orb.ts';
import { createNavGrid } from '../navigation/nav-grid.ts';
import { NO_GAINS } from '../players/death.ts';
import { rankPlayers } from '../players/ranking.ts';
import { spawn } from '../players/spawning.ts';
import { createChance, drawFrom } from '../world/chance.ts';
import { entitiesOf, fileBodies, fileStill } from '../world/entities.ts';
import type { Entity, Player, Zombie } from '../world/entity-types.ts';
import type { Setup, World, WorldState } from '../world/world.ts';

/** Makes a world around a state, which it then owns. */
export function openWorld(setup: Setup, state: WorldState): World {
  const { rules, map, mode, kinds, zombieQuota, orbQuota, botPlan, rewindTicks } = setup;
  const idsOn = (channel: Channel): string[] => kinds.flatMap((kind) => (kind.channel === channel ? kind.id : []));
  const world: World = {
    rules,
    map,
    mode,
    kinds,
    zombieQuota,
    orbQuota,
    botPlan,
    rewindTicks,
    terrain: Object.assign(createTerrain(map), { wear: state.wear }),
    nav: createNavGrid(map),
    kindsById: Object.fromEntries(kinds.map((kind) => [kind.id, kind])),
    turns: kinds.map((kind) => {
      const { id, channel, outlastsDeath, move, act, collision, upkeep } = kind;
      return { kind, entities: state.entities[id] as Entity[], channel, outlastsDeath, move, act, collision, upkeep };
    }),
    kindsOn: { tracked: idsOn('tracked'), flight: idsOn('flight'), still: idsOn('still') },
    random: drawFrom(state.chance),
    botRandom: drawFrom(state.botChance),
    players: state.entities.player as Player[],
    zombies: state.entities.zombie as Zombie[],
    playersById: new Map((state.entities.player as Player[]).map((player) => [player.id, player])),
    bodyGrid: new SpatialGrid(map.size, 128),
    playerGrid: new SpatialGrid(map.size, 1024),
    stillGrid: new SpatialGrid(map.size, 256),
    widestStill: 0,
    widestBody: 0,
    areGridsStale: true,
    ...stateOf(state),
  };
  for (const kind of kinds) {
    if (kind.channel === 'still') for (const entity of entitiesOf(world, kind.id)) fileStill(world, entity);
  }
  fileBodies(world);
  return world;
}

/** The part of a world that is plain data. It is not a copy. */
export function stateOf(world: WorldState): WorldState {
  const { tick, chance, botChance, entities, lastIds, wear, bots, leaderboard, modeState, result, events } = world;
  return { tick, chance, botChance, entities, lastIds, wear, bots, leaderboard, modeState, result, events };
}

/** What outlasts a world. */
type Legacy = Pick<WorldState, 'tick' | 'chance' | 'botChance' | 'lastIds' | 'bots' | 'events'> & { players: Player[] };

function freshWorld(setup: Setup, { tick, chance, botChance, lastIds, bots, events, players }: Legacy): World {
  const entities = Object.fromEntries(setup.kinds.map(({ id }): [string, Entity[]] => [id, []]));
  const wear = new Uint8Array(setup.map.obstacles.length);
  const state = {
    tick,
    chance,
    botChance,
    entities,
    lastIds,
    wear,
    bots,
    leaderboard: [],
    modeState: null,
    result: null,
    events,
  };
  const world = openWorld(setup, state);
  addBreakables(world);
  sowOrbs(world);
  world.modeState = world.mode.start(world);
  for (const player of players) {
    spawn(world, Object.assign(player, NO_GAINS));
    world.players.push(player);
    world.playersById.set(player.id, player);
  }
  musterBots(world);
  rankPlayers(world);
  return world;
}

export function firstWorld(setup: Setup, seed: string | number): World {
  const [chance, botChance] = [createChance(seed, 'rules'), createChance(seed, 'bots')];
  return freshWorld(setup, { tick: 0, chance, botChance, lastIds: {}, bots: [], events: [], players: [] });
}

/** Players keep their ids, names, teams and coins, and each begins a new life. */
export const nextWorld = (last: World): World => freshWorld(last, last);
