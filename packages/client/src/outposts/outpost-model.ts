import { castOf, type LiveFrame } from '@guncircle/sdk';
import {
  type Gain,
  isInOutpost,
  type Npc,
  type NpcSpawn,
  npcInReach,
  passFor,
  type TaskProgress,
  type Terrain,
  TICK_RATE,
  teamName,
} from '@guncircle/shared';
import { formatList, t } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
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
  private hintEndsAt = 0;
  private toastEndsAt = 0;

  /** Points a newcomer to the first character, for a while. */
  showTheWay({ npcSpawns }: Terrain, now: number): void {
    this.hint.value = npcSpawns.find(({ npc }) => npc === 0) ?? null;
    this.hintEndsAt = now + HINT_MS;
  }

  announce(source: string, gains: Gain[]): void {
    this.tell(
      gains.length > 0
        ? t('{source}: {gains}', { source, gains: formatList(gains.map(describeGain), 'unit') })
        : t('{source}: nothing new', { source }),
    );
  }

  tell(news: string): void {
    this.toast.value = news;
    this.toastEndsAt = performance.now() + TOAST_MS;
  }

  update(frame: LiveFrame, now: number): void {
    const { self, terrain } = frame;
    const spawn = self.alive ? npcInReach(terrain, self) : undefined;
    this.inReach.value = (spawn && castOf(frame)[spawn.npc]) ?? null;
    this.note.value = self.alive ? noteFor(frame) : '';
    if (spawn || !self.alive || now > this.hintEndsAt) this.hint.value = null;
    if (now > this.toastEndsAt) this.toast.value = '';
  }
}

function noteFor({ self, terrain, rules, roster }: LiveFrame): string {
  const { doors, fighting } = self.state;
  if (isInOutpost(terrain, self)) return t('In an outpost: safe, and off the leaderboard');
  const near = terrain.grid.near(self.x, self.y, NEAR);
  if (fighting > 0 && near.some(({ kind }) => kind === 'outpost'))
    return t('You were in a fight: the outpost opens in {seconds} s', { seconds: Math.ceil(fighting / TICK_RATE) });
  const door = near.find((it) => it.kind === 'door' && !(doors & passFor(it)));
  if (door?.team) return t('This door opens only for {team}', { team: teamName('teams', door.team) });
  if (door && roster.mission) return t('{door}: locked', { door: roster.mission.doors[door.npc]?.name ?? t('Door') });
  const keeper = door && rules.npcs[door.npc];
  return keeper
    ? t('{door}: locked. {name} keeps the key', { door: keeper.door?.name ?? t('Door'), name: keeper.name })
    : '';
}
