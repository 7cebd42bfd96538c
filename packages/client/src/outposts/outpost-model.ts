import type { Connection, ShownSelf } from '@guncircle/sdk';
import {
  contains,
  doorPass,
  type Gain,
  isInOutpost,
  NEWCOMER_SECONDS,
  type Npc,
  type NpcSpawn,
  npcInReach,
  type TaskProgress,
  type Terrain,
  TICK_RATE,
} from '@guncircle/shared';
import { signal } from '@preact/signals';
import { profile } from '../profiles/store.ts';
import { describeGain } from './gains.ts';

/** A barrier explains itself from this far, in world units. */
const NEAR = 110;
const HINT_MS = 25_000;
const TOAST_MS = 7000;

/** What the HUD says about outposts and locked rooms. */
export class OutpostModel {
  /** Who the player could talk to. */
  readonly inReach = signal<Npc | null>(null);
  /** About where the player stands. */
  readonly note = signal('');
  readonly toast = signal('');
  readonly tasks = signal<TaskProgress[]>([]);
  /** Where a newcomer is being shown to. */
  readonly hint = signal<NpcSpawn | null>(null);
  private readonly connection: Connection;
  private readonly hintEndsAt = performance.now() + HINT_MS;
  private toastEndsAt = 0;

  constructor(connection: Connection) {
    this.connection = connection;
    const isNew = (profile.peek()?.stats.secondsPlayed ?? Infinity) < NEWCOMER_SECONDS;
    if (isNew && !connection.roster.isPrivate)
      this.hint.value = this.terrain.npcSpawns.find(({ npc }) => npc === 0) ?? null;
  }

  private get terrain(): Terrain {
    return this.connection.session.world.terrain;
  }

  announce(source: string, gains: Gain[]): void {
    this.toast.value = `${source}: ${gains.map(describeGain).join(', ') || 'nothing new'}`;
    this.toastEndsAt = performance.now() + TOAST_MS;
  }

  update(self: ShownSelf, now: number): void {
    const spawn = self.alive ? npcInReach(this.terrain, self) : undefined;
    this.inReach.value = (spawn && this.connection.rules.npcs[spawn.npc]) ?? null;
    this.tasks.value = this.connection.tasks;
    this.note.value = self.alive ? this.noteFor(self) : '';
    if (spawn || !self.alive || now > this.hintEndsAt) this.hint.value = null;
    if (now > this.toastEndsAt) this.toast.value = '';
  }

  private noteFor(self: ShownSelf): string {
    const { doors, fighting } = self.state;
    if (isInOutpost(this.terrain, self)) return 'In an outpost: safe, and off the leaderboard';
    const near = this.terrain.obstacles.filter((obstacle) => contains(obstacle, self, NEAR));
    if (fighting > 0 && near.some(({ kind }) => kind === 'outpost'))
      return `You were in a fight: the outpost opens in ${Math.ceil(fighting / TICK_RATE)} s`;
    const door = near.find(({ kind, npc }) => kind === 'door' && !(doors & doorPass(npc)));
    const keeper = door && this.connection.rules.npcs[door.npc];
    return keeper ? `${keeper.door?.name}: locked. ${keeper.name} keeps the key` : '';
  }
}
