import type { Frame } from '@guncircle/sdk';
import { type MissionProgress, type PartyNote, TICK_RATE } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import { signal } from '@preact/signals';

/** What the HUD shows of a mission. */
export class MissionModel {
  readonly progress = signal<MissionProgress | null>(null);
  readonly notes = signal<PartyNote[]>([]);
  /** The world's clock in whole seconds, while an objective counts down. */
  readonly second = signal(0);
  readonly isPeaceful = signal(false);

  /** Gives what is new since the last frame, in a line. */
  update({ roster: { mission, notes }, terrain, tick }: Frame): string {
    const before = this.progress.value;
    this.progress.value = mission;
    this.notes.value = notes;
    this.isPeaceful.value = terrain.isPeaceful;
    if (mission?.objectives.some(({ endsAt }) => endsAt > 0)) this.second.value = Math.floor(tick / TICK_RATE);
    return before && mission && before !== mission && before.status === 'playing'
      ? newsOf(before, mission).join(' · ')
      : '';
  }
}

function newsOf(before: MissionProgress, after: MissionProgress): string[] {
  return [
    ...after.objectives.flatMap(({ id, text, done }) =>
      done && !before.objectives.some((it) => it.id === id && it.done)
        ? t('Done: {objective}', { objective: text })
        : [],
    ),
    ...after.bag.flatMap(({ id, name, count }) =>
      count > (before.bag.find((it) => it.id === id)?.count ?? 0) ? t('In the bag: {item}', { item: name }) : [],
    ),
    ...after.doors.flatMap(({ name, isOpen }, index) =>
      isOpen && !before.doors[index]?.isOpen ? tContext('a door has opened', 'Open: {door}', { door: name }) : [],
    ),
  ];
}
