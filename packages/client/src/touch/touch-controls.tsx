import './touch-controls.css';
import './touch-screen.css';
import type { Point } from '@guncircle/shared';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../arena/game.ts';
import { activeMinigame } from '../minigame/minigame.ts';
import { pullsTrigger, STICK_RADIUS, type Stick, TRIGGER_RADIUS } from './stick.ts';
import { listenForTaps } from './taps.ts';
import { Thumbs } from './thumbs.ts';

/** Two sticks that appear where the thumbs land. They take no events themselves, so a mouse never meets them. */
export function TouchControls({ game }: { game: Game }): JSX.Element {
  const { connection, hud } = game;
  const thumbs = useMemo(() => new Thumbs(game.controls.touch), [game]);
  const canSteer = !connection.isWatcher && hud.build.value.alive && !hud.isCovered && !activeMinigame.value;
  useEffect(listenForTaps, []);
  useLayoutEffect(() => (canSteer ? thumbs.listen() : undefined), [thumbs, canSteer]);
  return (
    <div class="sticks">
      <StickView stick={thumbs.move} />
      <StickView stick={thumbs.aim} hasTrigger />
    </div>
  );
}

interface StickViewProps {
  stick: ReadonlySignal<Stick | null>;
  hasTrigger?: boolean;
}

function StickView({ stick: { value: stick }, hasTrigger }: StickViewProps): JSX.Element | null {
  if (!stick) return null;
  return (
    <div class={hasTrigger && pullsTrigger(stick) ? 'stick firing' : 'stick'}>
      <Disc kind="base" at={stick.base} radius={STICK_RADIUS} />
      {hasTrigger && <Disc kind="trigger" at={stick.base} radius={TRIGGER_RADIUS} />}
      <Disc kind="knob" at={stick.knob} radius={20} />
    </div>
  );
}

function Disc({ kind, at, radius }: { kind: string; at: Point; radius: number }): JSX.Element {
  return <div class={kind} style={{ width: `${2 * radius}px`, translate: `${at.x - radius}px ${at.y - radius}px` }} />;
}
