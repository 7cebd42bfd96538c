import { breedOf, classOf, gunOf, type Killer, NO_TEAM, secondsToTicks } from '@guncircle/shared';
import { formatNumber, formatPercent, t, tContent } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Context2D, fitCanvas } from '../arena/paint.ts';
import { Bar } from '../hud/bar.tsx';
import { causeOf } from '../hud/causes.ts';
import { rich } from '../language/rich.ts';
import { MatchBoard, WaveBoard } from '../match/match-hud.tsx';
import { MiniMap } from '../minimap/minimap.tsx';
import type { ReplayPlayer } from './replay-player.ts';
import { playSounds } from './replay-sounds.ts';

const FEED_TICKS = secondsToTicks(6);
const FEED_LINES = 4;
const MINI_MAP_PIXELS = 96;

interface StageProps {
  player: ReplayPlayer;
  onFault(): void;
}

/** The picture, and what lies over it. */
export function Stage({ player, onFault }: StageProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const ctx = canvas.current?.getContext('2d', { alpha: false }) as Context2D;
    const stopped = new AbortController();
    const onFrame = (now: number): void => {
      const { clientWidth: width, clientHeight: height } = ctx.canvas;
      try {
        fitCanvas(ctx.canvas, width, height);
        if (width > 0 && height > 0) player.draw(ctx, width, height, now);
        request = requestAnimationFrame(onFrame);
      } catch {
        // A file can name a gun that its content lacks.
        onFault();
      }
    };
    let request = requestAnimationFrame(onFrame);
    playSounds(player, stopped.signal);
    steer(ctx.canvas, player, stopped.signal);
    return () => {
      cancelAnimationFrame(request);
      stopped.abort();
    };
  }, [player]);
  return (
    <div class="replay-stage">
      <canvas ref={canvas} aria-label={t('Arena')} />
      <Overlay player={player} />
      {player.followedId > 0 && <MiniMap frames={player.frames} size={MINI_MAP_PIXELS} />}
    </div>
  );
}

/** A drag moves the camera, and the wheel or a pinch zooms. Each sets it free. */
function steer(canvas: HTMLCanvasElement, { camera, view }: ReplayPlayer, signal: AbortSignal): void {
  const pointers = new Map<number, { x: number; y: number }>();
  const spread = (): number => {
    const [a, b] = pointers.values();
    return a && b ? Math.hypot(a.x - b.x, a.y - b.y) || 1 : 1;
  };
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });
  listen('pointerdown', ({ pointerId, x, y }) => {
    canvas.setPointerCapture(pointerId);
    pointers.set(pointerId, { x, y });
  });
  listen('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
  listen('pointermove', ({ pointerId, x, y }) => {
    const [last, before] = [pointers.get(pointerId), spread()];
    if (!last) return;
    pointers.set(pointerId, { x, y });
    view.value = 'free';
    camera.pan((last.x - x) / pointers.size, (last.y - y) / pointers.size);
    camera.zoom(spread() / before);
  });
  listen('wheel', (event) => {
    event.preventDefault();
    view.value = 'free';
    camera.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15);
  });
}

const outOf = (part: number, whole: number): string => `${formatNumber(part)} / ${formatNumber(whole)}`;

const dim = (words: ComponentChildren): JSX.Element => <span>{words}</span>;

function Overlay({ player }: { player: ReplayPlayer }): JSX.Element {
  const { tick, match, roster, rules, followed, body, viewer } = player.frame.value;
  const nameOf = ({ zombie, id }: Killer): string =>
    zombie ? (breedOf(rules, { breed: id })?.name ?? '') : roster.get(id).name;
  const deaths = player.tape.timeline.happenings
    .flatMap((it) => (it.type === 'death' && it.tick <= tick && it.tick > tick - FEED_TICKS ? it : []))
    .slice(-FEED_LINES);
  const open = roster.mission?.objectives.filter(({ done }) => !done);
  return (
    <div class="replay-overlay">
      <div class="replay-score">
        {open ? (
          <p>{open.map(({ text }) => tContent(text)).join(' · ')}</p>
        ) : match.wave > 0 ? (
          <WaveBoard match={match} hasPeople />
        ) : (
          match.isScored && <MatchBoard match={match} team={NO_TEAM} />
        )}
      </div>
      <ul aria-label={t('Kill feed')}>
        {deaths.map(({ tick: at, killer, victim, means }) => (
          <li key={`${at} ${victim}`}>
            {killer
              ? rich('{killer} <dim>killed</dim> {victim}', {
                  killer: <bdi>{nameOf(killer)}</bdi>,
                  victim: <bdi>{roster.get(victim).name}</bdi>,
                  dim,
                })
              : rich('{victim} <dim>died</dim>', { victim: <bdi>{roster.get(victim).name}</bdi>, dim })}{' '}
            <small>{causeOf(rules, means)}</small>
          </li>
        ))}
      </ul>
      {player.followedId > 0 && (
        <section class="replay-vitals" aria-label={t('Followed player')}>
          <b>
            <bdi>{viewer.followedName}</bdi>
          </b>
          {followed && body ? (
            <>
              <Bar
                kind="health"
                label={t('HP')}
                value={body.hp}
                max={body.maxHp || 100}
                text={body.maxHp ? outOf(body.hp, body.maxHp) : formatPercent(body.hp / 100)}
              />
              <p>
                {[
                  body.level > 0 && t('Level {level}', { level: body.level }),
                  classOf(rules, followed)?.branch?.name,
                  gunOf(rules, followed)?.name,
                ]
                  .filter(Boolean)
                  .join(' · ')}
                {body.level > 0 && (
                  <>
                    {' '}
                    <bdi dir="ltr">{outOf(body.ammo, gunOf(rules, followed)?.magazine ?? 0)}</bdi>
                  </>
                )}
                {followed.abilityReady && ` · ${t('ability ready')}`}
              </p>
            </>
          ) : (
            <p>{t('Not in play')}</p>
          )}
        </section>
      )}
    </div>
  );
}
