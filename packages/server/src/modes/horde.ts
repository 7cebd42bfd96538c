import { distance, type MatchStatus, type Point, plainStatus, secondsToTicks, TICK_RATE } from '@guncircle/shared';
import { spawn } from '../arena/spawning.ts';
import { NO_GAINS, type Player, type World } from '../arena/world.ts';
import { alert } from '../zombies/behaviour.ts';
import { bringZombie, clearDeadZombies } from '../zombies/population.ts';
import type { Mode } from './mode.ts';
import { Revival } from './revival.ts';

export const BREATHER_TICKS = secondsToTicks(10);
export const DEFEAT_TICKS = secondsToTicks(8);
/** The rest of a wave waits its turn, which bounds a tick's work and a snapshot's size. */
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

/** Everyone together against waves of zombies, until all are down at once. */
export class Horde implements Mode {
  // Whoever sat in one could never lose.
  readonly hasOutposts = false;
  readonly respawns = false;
  readonly droppedShare = 0;
  private readonly revival = new Revival();
  private phase: MatchStatus['phase'] = 'breather';
  /** When a breather or a defeat ends. */
  private until = BREATHER_TICKS;
  private wave = 1;
  /** The zombies of this wave that have yet to arrive. */
  private waiting = 0;

  teamFor(): number {
    return 1;
  }

  homeOf(world: World, player: Player): Point | undefined {
    const others = living(world).filter((other) => other !== player);
    return others.find(({ bot }) => !bot) ?? others[0];
  }

  dutyOf(world: World, bot: Player): Point | null {
    const free = living(world).filter((player) => player.bot);
    return this.revival.fallen.find((place) => nearest(place, free) === bot) ?? null;
  }

  step(world: World): void {
    clearDeadZombies(world);
    this.revival.step(world);
    if (this.phase === 'playing') this.fight(world);
    else if (world.players.every(({ bot }) => bot)) this.until = world.tick + BREATHER_TICKS;
    else if (world.tick >= this.until) {
      if (this.phase === 'over') this.restart(world);
      else this.beginWave(world);
    }
  }

  restart(world: World): void {
    this.revival.forgetAll();
    for (const player of world.players) spawn(world, Object.assign(player, NO_GAINS));
    this.wave = 1;
    this.pause(world, 'breather', BREATHER_TICKS);
  }

  status({ tick, zombies }: World): MatchStatus {
    const { phase, wave } = this;
    const status = { ...plainStatus('horde'), phase, wave };
    if (phase !== 'playing') return { ...status, secondsLeft: Math.ceil((this.until - tick) / TICK_RATE) };
    return { ...status, zombiesLeft: this.waiting + zombies.length, fallen: this.revival.fallen };
  }

  private fight(world: World): void {
    const standing = living(world);
    if (standing.length === 0) this.pause(world, 'over', DEFEAT_TICKS);
    else if (this.waiting + world.zombies.length === 0) this.endWave(world);
    else {
      if (world.tick % ARRIVAL_TICKS === 0) this.admitZombie(world);
      for (const zombie of world.zombies)
        if ((world.tick + zombie.id) % TICK_RATE === 0) alert(world, zombie, nearest(zombie, standing) as Player);
    }
  }

  private admitZombie(world: World): void {
    if (this.waiting === 0 || world.zombies.length >= MOST_ZOMBIES_AT_ONCE) return;
    this.waiting--;
    const zombie = bringZombie(world);
    zombie.maxHp *= 1 + TOUGHENING * (this.wave - 1);
    zombie.hp = zombie.maxHp;
    zombie.inHorde = true;
  }

  private beginWave(world: World): void {
    this.phase = 'playing';
    this.waiting = waveSize(this.wave, world.players.length);
  }

  private endWave(world: World): void {
    world.events.push({ type: 'wave', wave: this.wave++ });
    this.revival.raiseAll(world);
    this.pause(world, 'breather', BREATHER_TICKS);
  }

  private pause(world: World, phase: 'breather' | 'over', ticks: number): void {
    this.phase = phase;
    this.until = world.tick + ticks;
    world.zombies = [];
  }
}
