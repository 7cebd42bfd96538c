import { type Channel, createTerrain, SpatialGrid, secondsToTicks } from '@guncircle/shared';
import { musterBots } from '../bots/bot-crew.ts';
import { addBreakables } from '../entities/crate.ts';
import { sowOrbs } from '../entities/orb.ts';
import { navFor } from '../navigation/paths.ts';
import { NO_GAINS } from '../players/death.ts';
import { rankPlayers } from '../players/ranking.ts';
import { spawn } from '../players/spawning.ts';
import { createChance, drawFrom } from '../world/chance.ts';
import { entitiesOf, fileBodies, fileStill } from '../world/entities.ts';
import type { Entity, Player, Zombie } from '../world/entity-types.ts';
import type { Round, Setup, World, WorldState } from '../world/world.ts';
import { findMover, sidesOf, teamFor } from './sides.ts';
import { openTally } from './tallies.ts';

export const COUNTDOWN_TICKS = secondsToTicks(5);
/** With points to spend and classes to pick. */
const LONG_COUNTDOWN_TICKS = secondsToTicks(10);

/** Makes a world around a state, which it then owns. */
export function openWorld(setup: Setup, state: WorldState): World {
  const { rules, map, mode, matchRules, mission, hasLobby, kinds, zombieQuota, orbQuota, botPlan, rewindTicks } = setup;
  const idsOn = (channel: Channel): string[] => kinds.flatMap((kind) => (kind.channel === channel ? kind.id : []));
  const world: World = {
    rules,
    map,
    mode,
    matchRules,
    mission,
    hasLobby,
    kinds,
    zombieQuota,
    orbQuota,
    botPlan,
    rewindTicks,
    terrain: Object.assign(createTerrain(map), { wear: state.wear }),
    nav: navFor(map),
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
  const { tick, chance, botChance, entities, lastIds, wear, bots, leaderboard, modeState, round, pause, events } =
    world;
  return { tick, chance, botChance, entities, lastIds, wear, bots, leaderboard, modeState, round, pause, events };
}

/** What outlasts a world. */
type Legacy = Pick<WorldState, 'tick' | 'chance' | 'botChance' | 'lastIds' | 'bots' | 'events'> & { players: Player[] };

function openRound(setup: Setup, tick: number, hasCountdown: boolean): Round | null {
  const { mode, matchRules, hasLobby } = setup;
  const { minutes, scoreLimit, teams, level } = matchRules;
  if (mode.isWarmUp || (mode.isEndless && !hasLobby && minutes + scoreLimit === 0)) return null;
  const sides = sidesOf(setup);
  // A team that plays together begins with a breather.
  const countdown = !hasCountdown || sides === 'together' ? 0 : level > 1 ? LONG_COUNTDOWN_TICKS : COUNTDOWN_TICKS;
  const startsAt = tick + countdown;
  return {
    startsAt,
    endsAt: minutes > 0 ? startsAt + secondsToTicks(60 * minutes) : Infinity,
    scores: Array.from({ length: sides === 'teams' ? teams : sides === 'together' ? 1 : 0 }, () => 0),
    tallies: [],
    isStopped: false,
    result: null,
    shownUntil: 0,
  };
}

function freshWorld(setup: Setup, legacy: Legacy, hasCountdown: boolean): World {
  const { tick, chance, botChance, lastIds, bots, events, players } = legacy;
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
    round: openRound(setup, tick, hasCountdown),
    pause: 0,
    events,
  };
  const world = openWorld(setup, state);
  addBreakables(world);
  sowOrbs(world);
  world.modeState = world.mode.start(world);
  for (const player of players) {
    // One who came too late for the last round had no squad.
    player.team ||= teamFor(world, player.bot);
    spawn(world, Object.assign(player, NO_GAINS, { lastRanks: [], perkPicks: 0, lastAttacker: null, combo: 0 }));
    openTally(world, player);
    world.players.push(player);
    world.playersById.set(player.id, player);
  }
  musterBots(world);
  rankPlayers(world);
  return world;
}

export function firstWorld(setup: Setup, seed: string | number): World {
  const [chance, botChance] = [createChance(seed, 'rules'), createChance(seed, 'bots')];
  return freshWorld(setup, { tick: 0, chance, botChance, lastIds: {}, bots: [], events: [], players: [] }, false);
}

/** The next round on the same map. Players keep their ids, names and coins, and each begins a new life. */
export function nextWorld(last: World, hasCountdown: boolean = true): World {
  const next = (): ReturnType<typeof findMover> => (sidesOf(last) === 'teams' ? findMover(last, () => true) : null);
  for (let move = next(); move; move = next()) move[0].team = move[1];
  return freshWorld(last, last, hasCountdown);
}

/** Another match for the same people, in the teams that they have. It has bots of its own. */
export const worldAfter = (last: World, setup: Setup): World =>
  freshWorld(setup, { ...last, bots: [], players: last.players.filter(({ bot }) => !bot) }, true);
