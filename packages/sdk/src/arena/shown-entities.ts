import { clamp, type Rules, secondsToTicks, unpackEntityLook, type Zone } from '@guncircle/shared';
import type { ShownEntity } from './frame.ts';
import type { Pose } from './interpolation.ts';

type Placed = Pick<Pose, 'id' | 'x' | 'y' | 'angle' | 'health' | 'look' | 'changedAt'>;

/** An entity as its look describes it. `isFriend` says whether a player's id is the viewer's or an ally's. */
export function showEntity(
  rules: Rules,
  kind: string,
  { id, x, y, angle, health, look, changedAt }: Placed,
  tick: number,
  isFriend: (player: number) => boolean = () => false,
): ShownEntity {
  const { owner, radius, ability, ticks, isSet, value } = unpackEntityLook(rules, kind, look);
  const age = Math.max(0, tick - changedAt);
  const progress = ticks > 0 ? Math.min(1, age / ticks) : 0;
  const friendly = owner !== 0 && isFriend(owner);
  return { id, kind, x, y, angle, length: 0, radius, friendly, health, look, ability, isSet, value, age, progress };
}

/** The warning of a wind-up, which is not sent, since it follows from the look of whoever winds up. */
export const showWarning = (id: number, zone: Zone, age: number, windUp: number, friendly: boolean): ShownEntity => ({
  ...zone,
  id,
  kind: 'warning',
  friendly,
  health: 1,
  look: 0,
  ability: null,
  isSet: false,
  value: 0,
  age,
  progress: clamp(age / Math.max(1, secondsToTicks(windUp)), 0, 1),
});
