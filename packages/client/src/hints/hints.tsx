import './hints.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ControlKey } from '../controls/control-key.tsx';
import { type Device, device } from '../controls/device.ts';
import type { HudModel } from '../hud/hud-model.ts';
import { type Lesson, nextLesson, watchLessons } from './lessons.ts';

/** One line at a time for a first-time player. */
export function Hints({ hud }: { hud: HudModel }): JSX.Element | null {
  useEffect(() => hud.frames.add(watchLessons()), [hud]);
  const state = hud.build.value;
  const lesson = nextLesson(state);
  if (!lesson || !state.alive || hud.isWatcher || ((hud.isPractice || hud.mission.progress.value) && lesson === 'orbs'))
    return null;
  if (hud.mission.isPeaceful.value && lesson !== 'move') return null;
  // What an outpost has to say comes first. The way to one shares the screen only with how to walk there.
  const { note, toast, hint: pointer } = hud.outposts;
  if (note.value || toast.value || (pointer.value && lesson !== 'move')) return null;
  return (
    <p class="play-hint" aria-live="polite">
      {wordsFor(lesson, device.value)}
    </p>
  );
}

function wordsFor(lesson: Lesson, held: Device): JSX.Element | string {
  if (lesson === 'orbs') return 'Collect the small shapes to level up';
  if (held === 'touch') {
    return {
      move: 'Drag on the left to move',
      fire: 'Drag on the right to aim and fire',
      upgrade: 'Tap an upgrade to spend your point',
      ability: 'Tap the round button to use your ability',
    }[lesson];
  }
  if (lesson === 'move')
    return (
      <>
        Move with <ControlKey control="move" />
      </>
    );
  if (lesson === 'ability')
    return (
      <>
        Use your ability with <ControlKey control="ability" />
        {held === 'keyboard' && ' or the right button'}
      </>
    );
  if (lesson === 'fire')
    return (
      <>
        Aim with the {held === 'gamepad' ? 'right stick' : 'mouse'}, fire with <ControlKey control="fire" />
      </>
    );
  return (
    <>
      Spend your upgrade point with <ControlKey control="upgrade" />
    </>
  );
}
