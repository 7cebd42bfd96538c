import './hints.css';
import { t } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ControlKey } from '../controls/control-key.tsx';
import { type Device, device } from '../controls/device.ts';
import type { HudModel } from '../hud/hud-model.ts';
import { rich } from '../language/rich.ts';
import { type Lesson, nextLesson, watchLessons } from './lessons.ts';

/** One line at a time for a first-time player. */
export function Hints({ hud }: { hud: HudModel }): JSX.Element | null {
  useEffect(() => hud.frames.add(watchLessons()), [hud]);
  const state = hud.build.value;
  const lesson = nextLesson(hud.rules, state);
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

function wordsFor(lesson: Lesson, held: Device): ComponentChildren {
  if (lesson === 'orbs') return t('Collect the small shapes to level up');
  if (held === 'touch') {
    return {
      move: t('Drag on the left to move'),
      fire: t('Drag on the right to aim and fire'),
      upgrade: t('Tap an upgrade to spend your point'),
      ability: t('Tap the round button to use your ability'),
    }[lesson];
  }
  const key = <ControlKey control={lesson} />;
  if (lesson === 'move') return rich('Move with {key}', { key });
  if (lesson === 'upgrade') return rich('Spend your upgrade point with {key}', { key });
  if (lesson === 'ability')
    return held === 'gamepad'
      ? rich('Use your ability with {key}', { key })
      : rich('Use your ability with {key} or the right button', { key });
  return held === 'gamepad'
    ? rich('Aim with the right stick, fire with {key}', { key })
    : rich('Aim with the mouse, fire with {key}', { key });
}
