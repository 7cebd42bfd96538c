import { distance, NO_TEAM, type Point, secondsToTicks, TICK_RATE } from '@guncircle/shared';
import { stepSupplyDrops } from '../entities/supply.ts';
import type { Player, Zombie } from '../world/entity-types.ts';
import type { Mode, World } from '../world/world.ts';
import { alert } from '../zombies/behaviour.ts';
import { bringBoss } from '../zombies/bosses.ts';
import { bringZombie } from '../zombies/population.ts';
import { createRevival, fallenMarkers, type Revival, reviveAll, stepRevival } from './revival.ts';

export const BREATHER_TICKS = secondsToTicks(10);
/** The rest of a wave comes in as these die, which bounds a tick's work and a snapshot's size. */
export const MOST_ZOMBIES_AT_ONCE = 80;
const ARRIVAL_TICKS = 6;
/** What each wave adds to the zombies' health, as a share of their usual. */
const TOUGHENING = 0.12;

export const waveSize = (wave: number, players: number): number => Math.round((4 + 4 * wave) * (0.5 + players / 2));

function nearest<T extends Point>(to: Point, candidates: T[]): T | undefined {
  let best: T | undefined;
  for (const other of candidates) if (!best || distance(to, other) < distance(to, best)) best = other;
  return best;
}

const living = ({ players }: World): Player[] => players.filter(({ alive }) => alive);

interface Waves {
  phase: 'breather' | 'playing' | 'lost';
  /** The tick at which a breather ends. */
  until: number;
  wave: number;
  /** The zombies of this wave that have yet to arrive. */
  waiting: number;
  revival: Revival;
}

/** Everyone together against waves of zombies, until all are down at once. */
export const horde: Mode<Waves> = {
  id: 'horde',
  // Zombies cannot enter an outpost, so a player who stayed in one would keep the round going for ever.
  hasOutposts: false,
  respawns: false,
  droppedShare: 0,
  start: ({ tick }) => ({
    phase: 'breather',
    until: tick + BREATHER_TICKS,
    wave: 1,
    waiting: 0,
    revival: createRevival(),
  }),
  teamFor: () => 1,
  homeOf(world, player) {
    const others = living(world).filter((other) => other !== player);
    return others.find(({ bot }) => !bot) ?? others[0];
  },
  // Each fallen player is revived by the nearest bot.
  dutyOf(world, { revival }, bot) {
    const bots = living(world).filter((player) => player.bot);
    return revival.down.find(({ player }) => nearest(player, bots) === bot)?.player;
  },
  step(world, state) {
    stepRevival(world, state.revival);
    stepSupplyDrops(world);
    if (state.phase === 'playing') fight(world, state);
    else if (state.phase === 'breather') awaitWave(world, state);
  },
  outcome: ({ phase }) => (phase === 'lost' ? { winner: NO_TEAM } : null),
  status({ tick, zombies }, { phase, until, wave, waiting, revival }) {
    if (phase === 'lost') return { wave };
    if (phase === 'breather') return { phase, wave, secondsLeft: Math.ceil((until - tick) / TICK_RATE) };
    return { wave, zombiesLeft: waiting + zombies.length, markers: fallenMarkers(revival) };
  },
};

function awaitWave(world: World, state: Waves): void {
  const { players, tick } = world;
  // Bots do not begin a wave by themselves.
  if (players.every(({ bot }) => bot)) state.until = tick + BREATHER_TICKS;
  else if (tick >= state.until) {
    Object.assign(state, { phase: 'playing', waiting: waveSize(state.wave, players.length) });
    const { everyWaves } = world.rules.arena.boss;
    const boss = everyWaves > 0 && state.wave % everyWaves === 0 ? bringBoss(world, state.wave / everyWaves - 1) : null;
    // The rest of the wave grows with the party, and so does a boss.
    if (boss) enlist(boss, (toughness(state.wave) * (1 + players.length)) / 4);
  }
}

const toughness = (wave: number): number => 1 + TOUGHENING * (wave - 1);

function enlist(zombie: Zombie, health: number): void {
  zombie.maxHp *= health;
  zombie.hp = zombie.maxHp;
  zombie.inPack = true;
}

function fight(world: World, state: Waves): void {
  const standing = living(world);
  if (standing.length === 0) {
    state.phase = 'lost';
    for (const zombie of world.zombies) zombie.alive = false;
  } else if (state.waiting + world.zombies.length === 0) {
    world.events.push({ type: 'wave', wave: state.wave++ });
    reviveAll(world, state.revival);
    Object.assign(state, { phase: 'breather', until: world.tick + BREATHER_TICKS });
  } else {
    if (world.tick % ARRIVAL_TICKS === 0) admitZombie(world, state);
    // Once a second, each zombie is told where the nearest player is.
    for (const zombie of world.zombies)
      if ((world.tick + zombie.id) % TICK_RATE === 0) alert(world, zombie, nearest(zombie, standing) as Player);
  }
}

function admitZombie(world: World, state: Waves): void {
  if (state.waiting === 0 || world.zombies.length >= MOST_ZOMBIES_AT_ONCE) return;
  state.waiting--;
  enlist(bringZombie(world), toughness(state.wave));
}
