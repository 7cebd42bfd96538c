import type { LiveFrame } from '@guncircle/sdk';
import { distance, length, type PlayerState, type Point, type Rules, unspentPoints } from '@guncircle/shared';
import { followedHints } from '../settings/preferences.ts';

/** In the order that they are taught. */
const LESSONS = ['move', 'fire', 'orbs', 'upgrade', 'ability'] as const;
export type Lesson = (typeof LESSONS)[number];

/** In world units, as is the next. */
const WALK = 150;
/** XP gained with no orb this near came from something else. */
const ORB_REACH = 150;
/** The first gun's kick is slower than this, in units a second. */
const WALKING_SPEED = 100;

/** A copy of what matters in a frame, whose own state and orbs are changed in place. */
interface Moment extends Point {
  walking: boolean;
  shots: number;
  xp: number;
  nearOrb: boolean;
  pointsSpent: number;
  abilityReady: boolean;
}

const momentOf = ({ self, orbs }: LiveFrame): Moment => ({
  x: self.x,
  y: self.y,
  walking: length(self.vx, self.vy) > WALKING_SPEED,
  shots: self.state.shots,
  xp: self.xp,
  abilityReady: self.abilityReady,
  nearOrb: orbs.some((orb) => distance(orb, self) < ORB_REACH),
  pointsSpent: self.state.ranks.reduce((sum, rank) => sum + rank, 0),
});

/** What share of each lesson was done between two frames of one life. */
const SHARES: Record<Lesson, (before: Moment, after: Moment) => number> = {
  move: (before, after) => (after.walking ? distance(before, after) / WALK : 0),
  // The first shot may be a stray click.
  fire: (before, after) => (after.shots > before.shots ? 0.5 : 0),
  orbs: (before, after) => (after.xp > before.xp && before.nearOrb ? 1 : 0),
  upgrade: (before, after) => (after.pointsSpent > before.pointsSpent ? 1 : 0),
  ability: (before, after) => (before.abilityReady && !after.abilityReady ? 1 : 0),
};

const lessonsLeft = (): Lesson[] => LESSONS.filter((lesson) => !followedHints.value.includes(lesson));

/** Gives a listener for frames, which notes each lesson once the player has done it, whether or not it was shown. */
export function watchLessons(): (frame: LiveFrame) => void {
  const progress = new Map<Lesson, number>();
  let last: Moment | null = null;
  return (frame) => {
    const left = lessonsLeft();
    const before = last;
    last = frame.self.alive && left.length > 0 ? momentOf(frame) : null;
    if (!before || !last) return;
    for (const lesson of left) {
      const done = (progress.get(lesson) ?? 0) + SHARES[lesson](before, last);
      progress.set(lesson, done < 1 ? done : 0);
      if (done >= 1) followedHints.value = [...followedHints.value, lesson];
    }
  };
}

/** The first that is still to do and can be done now. */
export const nextLesson = (rules: Rules, state: PlayerState): Lesson | undefined =>
  lessonsLeft().find((lesson) =>
    lesson === 'orbs' ? rules.arena.orbs.density > 0 : lesson !== 'upgrade' || unspentPoints(state) > 0,
  );
