import { centreOf, clamp, distance, type Point } from '@guncircle/shared';
import { Speaker } from '../sound/speaker.ts';
import type { ReplayPlayer } from './replay-player.ts';

/** Faster than this, sounds would be one noise. */
const MOST_SPEED = 2;
const REPEAT_MS = 60;

/** Plays what happens near the camera as time passes over it, until `signal` aborts. */
export function playSounds(player: ReplayPlayer, signal: AbortSignal): void {
  const speaker = new Speaker(signal);
  const { tape, camera } = player;
  let shotAt = -Infinity;
  const placing = (point: Point): { loudness: number; pan: number } => {
    const [centre, earshot] = [centreOf(camera), Math.max(camera.width, camera.height) * 0.6];
    return {
      loudness: Math.max(0, 0.7 * (1 - distance(centre, point) / earshot)),
      pan: clamp((point.x - centre.x) / earshot, -1, 1),
    };
  };
  const stop = player.played.add(([from, to]) => {
    if (player.speed.value > MOST_SPEED) return;
    const isNow = (tick: number): boolean => tick > from && tick <= to;
    const [shot] = tape
      .stretchesNear(to)
      .flatMap((stretches) => stretches.filter((it) => it.isFirst && isNow(it.tick) && placing(it).loudness > 0))
      .sort((a, b) => placing(b).loudness - placing(a).loudness);
    if (shot && performance.now() > shotAt + REPEAT_MS) {
      shotAt = performance.now();
      speaker.playShot(tape.rules, shot.gun, placing(shot));
    }
    const blast = tape.scenesAt(to)[0].stills.find(({ kind, changedAt }) => kind === 'blast' && isNow(changedAt));
    if (blast) speaker.playEffect('blast', placing(blast));
    const happening = tape.timeline.happenings.find(({ tick }) => isNow(tick));
    if (happening?.type === 'death')
      speaker.playEffect(happening.victim === player.followedId ? 'death' : 'kill', placing(happening));
    else if (happening) speaker.playEffect('point');
  });
  signal.addEventListener('abort', stop);
}
