import { secondsToTicks } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clockTime } from '../match/words.ts';
import { Problem } from '../ui/problem.tsx';
import { saveBlob } from '../ui/save-file.ts';
import { useTask } from '../ui/use-task.ts';
import { filmClip, MAX_CLIP_SECONDS } from './clip.ts';
import type { ReplayPlayer } from './replay-player.ts';

const USUAL_TICKS = secondsToTicks(10);

/** Marks a stretch, and saves it as a video. */
export function ClipPanel({ player }: { player: ReplayPlayer }): JSX.Element {
  const { firstTick, lastTick } = player.tape;
  const from = (start: number): [number, number] => [start, Math.min(lastTick, start + USUAL_TICKS)];
  const [[start, end], setStretch] = useState(() => from(player.tick));
  const [filming, setFilming] = useState<AbortController | null>(null);
  const [progress, setProgress] = useState(0);
  const task = useTask();
  useEffect(() => () => filming?.abort(), [filming]);
  const seconds = player.secondsAt(end) - player.secondsAt(start);
  const fault =
    seconds > MAX_CLIP_SECONDS
      ? t('A clip is at most {seconds, plural, one {# second} other {# seconds}}.', { seconds: MAX_CLIP_SECONDS })
      : seconds < 1
        ? t('A clip is at least a second.')
        : null;
  const markStart = (): void => setStretch(player.tick < end ? [player.tick, end] : from(player.tick));
  const markEnd = (): void =>
    setStretch([player.tick > start ? start : Math.max(firstTick, player.tick - USUAL_TICKS), player.tick]);
  async function save(): Promise<void> {
    const controller = new AbortController();
    player.isPlaying.value = false;
    setProgress(0);
    setFilming(controller);
    const clip = await filmClip(player, [start, end], setProgress, controller.signal).finally(() => setFilming(null));
    if (clip) saveBlob(`guncircle-clip.${clip.type.includes('mp4') ? 'mp4' : 'webm'}`, clip);
  }
  return (
    <section aria-label={tContext('video', 'Clip')}>
      <h2>
        {t('Clip: {start} to {end}', {
          start: clockTime(player.secondsAt(start)),
          end: clockTime(player.secondsAt(end)),
        })}
      </h2>
      {filming ? (
        <div class="replay-row">
          <progress aria-label={t('Making the clip')} value={progress} />
          <button type="button" onClick={() => filming.abort()}>
            {t('Cancel')}
          </button>
        </div>
      ) : (
        <div class="replay-row">
          <button type="button" onClick={markStart}>
            {t('Start here')}
          </button>
          <button type="button" onClick={markEnd}>
            {t('End here')}
          </button>
          <button type="button" aria-disabled={fault !== null} onClick={() => !fault && task.run(save)}>
            {t('Save clip')}
          </button>
        </div>
      )}
      <Problem text={fault ?? task.error} />
    </section>
  );
}
