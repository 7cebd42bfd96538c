import { type Rules, STATS, secondsToTicks, TICK_RATE } from '@guncircle/shared';
import { stepSupplyDrops } from '../entities/supply.ts';
import { scoreForPlayer, scoreForTeam } from '../match/tallies.ts';
import { killPlayer } from '../players/death.ts';
import type { Player, Zombie } from '../world/entity-types.ts';
import type { Mode, World } from '../world/world.ts';
import { alert } from '../zombies/behaviour.ts';
import { bringBoss } from '../zombies/bosses.ts';
import { bringZombie } from '../zombies/population.ts';
import { createRevival, fallenMarkers, nearest, type Revival, rescueFor, reviveAll, stepRevival } from './revival.ts';

/** The rest of a wave comes in as these die, which bounds a tick's work and a snapshot's size. */
export const MOST_ZOMBIES_AT_ONCE = 80;
const ARRIVAL_TICKS = 6;
const PERKS_OFFERED = 3;

export const waveSize = ({ arena: { waves } }: Rules, wave: number, players: number): number =>
  Math.round((waves.first + waves.growth * (wave - 1)) * (0.5 + players / 2));

const breatherEnd = ({ tick, rules }: World): number => tick + secondsToTicks(rules.arena.waves.breather);

const living = ({ players }: World): Player[] => players.filter(({ alive }) => alive);

interface Waves {
  phase: 'breather' | 'playing' | 'lost';
  /** The tick at which a breather ends. */
  until: number;
  wave: number;
  /** The zombies of this wave that have yet to arrive. */
  waiting: number;
  revival: Revival;
  /** The stats on offer since the last wave. */
  perks: number[];
  /** The ids of those who were here at the last tick. */
  present: number[];
  /** How many people have left while down. As many newcomers arrive down, or leaving and rejoining would revive one. */
  deserters: number;
}

/** Everyone together against waves of zombies, until all are down at once. */
export const horde: Mode<Waves> = {
  id: 'horde',
  sides: 'together',
  // Zombies cannot enter an outpost, so a player who stayed in one would keep the round going for ever.
  hasOutposts: false,
  respawns: false,
  droppedShare: 0,
  start: (world) => ({
    phase: 'breather',
    until: breatherEnd(world),
    wave: 1,
    waiting: 0,
    revival: createRevival(),
    perks: [],
    present: [],
    deserters: 0,
  }),
  homeOf(world, player) {
    const others = living(world).filter((other) => other !== player);
    return others.find(({ bot }) => !bot) ?? others[0];
  },
  dutyOf: (world, { revival }, bot) => rescueFor(world, revival, bot),
  perks: ({ perks }) => perks,
  step(world, state) {
    for (const event of world.events) if (event.type === 'bounty') scoreForPlayer(world, event.hunter);
    replaceDeserters(world, state);
    stepRevival(world, state.revival);
    stepSupplyDrops(world);
    if (state.phase === 'playing') fight(world, state);
    else if (state.phase === 'breather') awaitWave(world, state);
  },
  isOver: (_, { phase }) => phase === 'lost',
  status({ tick, zombies }, { phase, until, wave, waiting, revival }) {
    if (phase === 'lost') return { wave };
    if (phase === 'breather') return { phase, wave, secondsLeft: Math.ceil((until - tick) / TICK_RATE) };
    return { wave, zombiesLeft: waiting + zombies.length, markers: fallenMarkers(revival, 1) };
  },
};

function replaceDeserters(world: World, state: Waves): void {
  const { players } = world;
  for (const { player } of state.revival.down) if (!player.bot && !players.includes(player)) state.deserters++;
  for (const player of players) {
    if (state.deserters === 0 || player.bot || state.present.includes(player.id)) continue;
    state.deserters--;
    killPlayer(world, player, null);
  }
  state.present = players.map(({ id }) => id);
}

/** Everyone earns a pick, and the same few stats are on offer to all. */
function offerPerks(world: World, state: Waves): void {
  const stats = STATS.map((_, index) => index);
  const draw = (): number[] => stats.splice(Math.floor(world.random() * stats.length), 1);
  state.perks = Array.from({ length: PERKS_OFFERED }, draw).flat();
  for (const player of world.players) player.perkPicks++;
}

function awaitWave(world: World, state: Waves): void {
  const { players, tick } = world;
  // Bots do not begin a wave by themselves.
  if (players.every(({ bot }) => bot)) state.until = breatherEnd(world);
  else if (tick >= state.until) {
    Object.assign(state, { phase: 'playing', waiting: waveSize(world.rules, state.wave, players.length) });
    const { everyWaves } = world.rules.arena.boss;
    const boss = everyWaves > 0 && state.wave % everyWaves === 0 ? bringBoss(world, state.wave / everyWaves - 1) : null;
    // The rest of the wave grows with the party, and so does a boss.
    if (boss) enlist(boss, (toughness(world, state.wave) * (1 + players.length)) / 4);
  }
}

const toughness = ({ rules }: World, wave: number): number => 1 + rules.arena.waves.toughening * (wave - 1);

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
    scoreForTeam(world, 1);
    reviveAll(world, state.revival);
    offerPerks(world, state);
    Object.assign(state, { phase: 'breather', until: breatherEnd(world), deserters: 0 });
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
  enlist(bringZombie(world), toughness(world, state.wave));
}
