import { type Gain, type Npc, SPRITE_SIZE } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Context2D } from '../arena/paint.ts';
import { currentFrame } from '../outposts/sprite-sheets.ts';
import { drawPortrait, type Pose } from '../skins/draw-portrait.ts';
import type { Beat, Conversation } from './conversation.ts';

const SIZE = 256;
const SCALE = SIZE / SPRITE_SIZE;
/** The top rows of a frame. */
const FACE_ROWS = 40;
/** Room for the longest gun, which points at the character. */
const PLAYER_VIEW = { x: -66, y: -50, width: 100, height: 100 };

interface PortraitsProps {
  npc: Npc;
  player: Pose;
  conversation: Conversation;
}

export function Portraits({ npc, player, conversation }: PortraitsProps): JSX.Element {
  const beat = conversation.beat.value;
  // A door is the character's doing. All else goes into or out of the player's pocket.
  const flashFor = (concerns: (gain: Gain) => boolean): Beat | null => (beat?.gains.some(concerns) ? beat : null);
  return (
    <div class="portraits">
      <Seat label={npc.name} flash={flashFor(({ kind }) => kind === 'door')}>
        <Face npc={npc} conversation={conversation} />
      </Seat>
      <Seat
        label={t('You')}
        flash={flashFor(({ kind }) => kind !== 'door')}
        lit={conversation.choices.value.length > 0}
      >
        <Circle player={player} />
      </Seat>
    </div>
  );
}

interface SeatProps {
  label: string;
  /** Each new one flashes. */
  flash: Beat | null;
  lit?: boolean;
  children: ComponentChildren;
}

function Seat({ label, flash, lit, children }: SeatProps): JSX.Element {
  return (
    <figure class={lit ? 'lit' : undefined}>
      <figcaption dir="auto">{label}</figcaption>
      <div class="frame">
        {children}
        {flash && <div key={flash} class="flash" />}
      </div>
    </figure>
  );
}

function Face({ npc, conversation }: Omit<PortraitsProps, 'player'>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d') as Context2D;
    ctx.imageSmoothingEnabled = false;
    let drawn: number | undefined;
    const draw = (now: number): void => {
      request = requestAnimationFrame(draw);
      const frame = currentFrame(npc, conversation.npcSpeaking.peek(), now);
      if (!frame || frame.index === drawn) return;
      drawn = frame.index;
      const height = FACE_ROWS * SCALE;
      ctx.clearRect(0, 0, SIZE, SIZE);
      ctx.drawImage(frame.sheet, frame.x, frame.y, SPRITE_SIZE, FACE_ROWS, 0, (SIZE - height) / 2, SIZE, height);
    };
    let request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, [npc, conversation]);
  return <canvas ref={canvas} class="face" width={SIZE} height={SIZE} role="img" aria-label={npc.name} />;
}

function Circle({ player }: { player: Pose }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => drawPortrait(canvas.current as HTMLCanvasElement, { ...player, aimAngle: Math.PI, view: PLAYER_VIEW }),
    [player],
  );
  return <canvas ref={canvas} width={SIZE} height={SIZE} role="img" aria-label={t('Your circle')} />;
}
