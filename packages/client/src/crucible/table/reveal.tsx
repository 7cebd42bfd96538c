import './reveal.css';
import { ANIMATION_SECONDS, type CrucibleContent, FACTIONS } from '@guncircle/shared';
import { formatFixed, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { prefersStillness } from '../../ui/motion.ts';
import { FactionBullet } from '../faction-shape.tsx';
import { Acts } from './acts.tsx';
import { AutoPlayNote } from './auto-play-note.tsx';
import { Plot } from './plot.tsx';
import { Sum } from './sum.tsx';
import type { PendingReveal } from './table-model.ts';
import { type Steps, stepsAt } from './timeline.ts';
import { tint } from './tint.ts';
import { useArrival } from './use-arrival.ts';
import { headlineOf, labelAt, leaning } from './words.ts';

const DURATION_MS = ANIMATION_SECONDS * 1000;

/** From 0 to 1, once. A timer ends it, since a hidden tab has no frames and must not fall behind the table. */
function useProgress(onComplete: () => void): number {
  const [progress, setProgress] = useState(prefersStillness() ? 1 : 0);
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const start = performance.now();
    let frame = 0;
    const draw = (): void => {
      setProgress(Math.min(1, (performance.now() - start) / DURATION_MS));
      frame = requestAnimationFrame(draw);
    };
    if (progress < 1) draw();
    const timer = setTimeout(() => setOver(true), DURATION_MS);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, []);
  // By way of one more render, so that the finished plot is drawn however few frames there were.
  useEffect(() => {
    if (isOver) onComplete();
  }, [isOver]);
  return isOver ? 1 : progress;
}

function caption({ push, pull, distance }: Steps): string {
  if (distance > 0) return t('Nearest the centre wins.');
  if (pull > 0) return t('Rivals pull everyone off course…');
  return push > 0 ? t('Everyone pushes from there…') : t('The headline leaned this way…');
}

interface RevealProps {
  reveal: PendingReveal;
  content: CrucibleContent;
  onComplete(): void;
}

/** The animation that ends a round. */
export function Reveal({ reveal, content, onComplete }: RevealProps): JSX.Element {
  const { round, view } = reveal;
  const steps = stepsAt(useProgress(onComplete));
  const furthest = Math.max(1, ...FACTIONS.map((faction) => round.outcomes[faction].distance));
  return (
    <section class="table-panel table-reveal" aria-label={t('Resolving round {round}', { round: round.number })}>
      <h2 ref={useArrival()} tabIndex={-1}>
        {headlineOf(round.halves)}
      </h2>
      <div class="reveal-lean">
        <p class="table-hint">{leaning(round)}</p>
        <AutoPlayNote match={view.match} round={round.number} />
      </div>
      <Plot view={view} round={round} steps={steps} />
      <div class="reveal-notes">
        <p class="reveal-caption">{caption(steps)}</p>
        <Sum round={round} faction={view.you} steps={steps} />
        <h3>{t('Distance from the centre')}</h3>
        <ul class="reveal-distances">
          {FACTIONS.map((faction) => {
            const distance = round.outcomes[faction].distance * steps.distance;
            return (
              <li key={faction} style={{ ...tint(faction), '--fill': distance / furthest }}>
                <bdi>
                  <FactionBullet faction={faction} />
                  {labelAt(view, faction)}
                </bdi>
                <i />
                <b>{steps.distance > 0 && formatFixed(distance, 2)}</b>
              </li>
            );
          })}
        </ul>
        <Acts view={view} content={content} round={round} progress={steps.sweep} />
      </div>
    </section>
  );
}
