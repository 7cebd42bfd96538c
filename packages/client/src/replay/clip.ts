import { t, tContent } from '@guncircle/shared/words';
import { type Context2D, FONT } from '../arena/paint.ts';
import { site } from '../site/site.ts';
import { ReplayPlayer } from './replay-player.ts';

export const MAX_CLIP_SECONDS = 60;
const SIZE = { width: 1280, height: 720 };
const FRAMES_A_SECOND = 30;
const BITS_A_SECOND = 4_000_000;
/** The most widely played first. WebCodecs would be quicker, but a page on plain HTTP does not have it. */
const TYPES = ['video/mp4;codecs=avc1.42E01F', 'video/webm;codecs=vp8', 'video/mp4'];

/** A recorder's file says nothing of its length, so that many players cannot seek in it. This writes it again. */
async function finished(recorded: Blob, isMp4: boolean): Promise<Blob> {
  const { BlobSource, BufferTarget, Conversion, Input, MP4, Mp4OutputFormat, Output, WEBM, WebMOutputFormat } =
    await import('./video-files.ts');
  const format = isMp4 ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const input = new Input({ source: new BlobSource(recorded), formats: [MP4, WEBM] });
  await (await Conversion.init({ input, output })).execute();
  return new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
}

/** Films a stretch as `shown` looks at it, in real time. Rejects with a message fit to show. Null if it was aborted. */
export async function filmClip(
  shown: ReplayPlayer,
  [from, to]: [number, number],
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob | null> {
  const mimeType = TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) throw new Error(t('This browser cannot make a video.'));
  const ctx = Object.assign(document.createElement('canvas'), SIZE).getContext('2d', { alpha: false }) as Context2D;
  const player = new ReplayPlayer(shown.tape);
  Object.assign(player.camera, shown.camera);
  player.view.value = shown.view.value;
  player.showsHeat.value = shown.showsHeat.value;
  player.seek(from);
  const stream = ctx.canvas.captureStream();
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_A_SECOND });
  const parts: Blob[] = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const stopped = new Promise((resolve) => recorder.addEventListener('stop', resolve));
  recorder.start();
  while (!signal.aborted && recorder.state !== 'inactive' && player.tick < Math.min(to, shown.tape.lastTick)) {
    const now = performance.now();
    // A hidden tab's timers are too slow to film by.
    if (document.hidden) recorder.pause();
    else {
      recorder.resume();
      player.draw(ctx, SIZE.width, SIZE.height, now);
      sign(ctx);
      onProgress((player.tick - from) / (to - from));
    }
    await new Promise((resolve) => setTimeout(resolve, now + 1000 / FRAMES_A_SECOND - performance.now()));
  }
  if (recorder.state !== 'inactive') recorder.stop();
  await stopped;
  for (const track of stream.getTracks()) track.stop();
  if (signal.aborted) return null;
  return finished(new Blob(parts), mimeType.startsWith('video/mp4')).catch(() => {
    throw new Error(t('The browser did not make the video. Try a longer stretch.'));
  });
}

function sign(ctx: Context2D): void {
  ctx.resetTransform();
  ctx.font = `700 20px ${FONT}`;
  ctx.textAlign = 'right';
  ctx.fillStyle = 'rgb(255 255 255 / 45%)';
  ctx.fillText(tContent(site.theme.title), SIZE.width - 16, SIZE.height - 16);
}
