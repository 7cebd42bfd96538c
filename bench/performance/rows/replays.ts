import { deflateRawSync } from 'node:zlib';
import { Recorder } from '@guncircle/engine';
import { Playback } from '@guncircle/sdk/replay';
import { seededRandom } from '@guncircle/shared';
import { type ArenaReplay, BlockType, readReplay, sealBlock } from '@guncircle/shared/replay-file';
import { atMost, type Row, timed } from '../../report.ts';
import { recordMatch } from '../../virtual-room/recorded-match.ts';
import { type RoomOptions, VirtualRoom } from '../../virtual-room/virtual-room.ts';

const SEEKS = 300;

/** What sampling and packing take, in percent of the room's ticks. */
function recordingShare(players: number, options: RoomOptions): number {
  const room = new VirtualRoom({ ...options, matchRules: { minutes: 10 } });
  for (let count = 0; count < players; count++) room.joinScripted();
  const recorder = new Recorder(room.world, (bytes) =>
    sealBlock({ type: BlockType.steps, bytes }, deflateRawSync(bytes, { level: 9 })),
  );
  let tickStart = 0;
  room.beforeTick = () => {
    tickStart = performance.now();
  };
  function shareOver(seconds: number): number {
    let [ticking, recording] = [0, 0];
    room.run(seconds, (events) => {
      ticking += performance.now() - tickStart;
      recording += timed(() => recorder.note(events))[1];
    });
    return (100 * recording) / ticking;
  }
  shareOver(60);
  return shareOver(60);
}

export function replays(): Row[] {
  const { file } = recordMatch(1, { mode: 'ffa', minutes: 30 });
  const [{ tape }, opening] = timed(() => readReplay(file) as ArenaReplay);
  const [playback, random] = [new Playback(tape), seededRandom(1)];
  const seeks = Array.from({ length: SEEKS }, () => timed(() => playback.frameAt(random() * tape.lastTick, 1))[1]);
  return [
    atMost('Recording Busy', recordingShare(50, { arenaSize: 4000, zombies: 40 }), 10, '%', 1),
    atMost('Recording 12 players', recordingShare(12, { arenaSize: 3000, zombies: 15 }), 10, '%', 1),
    atMost('Ten minutes of 12 players', recordMatch(1, { mode: 'ffa', minutes: 10 }).file.length / 1000, 1000, ' KB'),
    { what: 'Opening 30 minutes', measured: `${opening.toFixed(0)} ms` },
    atMost('Longest seek in 30 minutes', Math.max(...seeks), 200, ' ms', 1),
  ];
}
