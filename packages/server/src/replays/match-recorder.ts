import { Recorder, type World, type WorldEvent } from '@guncircle/engine';
import { type MatchResult, type ReplayOffer, TICK_RATE } from '@guncircle/shared';
import { MAX_REPLAY_HOURS, MOST_SPRITE_BYTES } from '@guncircle/shared/replay';
import { BlockType, endBlock, headerBlock } from '@guncircle/shared/replay-file';
import type { Pack } from '../content/pack.ts';
import type { Recording, ReplayStore } from './replay-store.ts';

const hasTime = ({ world, firstTick }: Recorder): boolean =>
  world.tick - firstTick < MAX_REPLAY_HOURS * 3600 * TICK_RATE;

/** For `Recorder.header`. */
export const spritesIn =
  (pack: Pack, { mission }: World) =>
  (npc: number): string | undefined => {
    const sprite = (pack.missions.get(mission?.id ?? '') ?? pack).characters[npc]?.sprite;
    return sprite && sprite.length <= MOST_SPRITE_BYTES ? sprite.toString('base64') : undefined;
  };

/** Records each of a room's matches. A replay shows everything, so nobody learns its id until its match is over. */
export class MatchRecorder {
  private readonly store: ReplayStore;
  private readonly pack: Pack;
  private readonly offer: (offer: ReplayOffer) => void;
  private world: World | null = null;
  private current: { recorder: Recorder; recording: Recording } | null = null;

  constructor(store: ReplayStore, pack: Pack, offer: (offer: ReplayOffer) => void) {
    this.store = store;
    this.pack = pack;
    this.offer = offer;
  }

  /** Call after each tick. Gives the replay's id, if a match that was recorded has just ended. */
  note(world: World, events: WorldEvent[]): string | undefined {
    if (world !== this.world) this.begin(world);
    if (!this.current) return undefined;
    const { recorder, recording } = this.current;
    if (recording.isLive && hasTime(recorder)) recorder.note(events);
    return world.round?.result ? this.end(recorder, recording, world.round.result) : undefined;
  }

  /** For a match that will never end. */
  abandon(isKept: boolean): void {
    if (isKept) this.current?.recorder.finish();
    void this.current?.recording.close(isKept);
    this.current = null;
  }

  private begin(world: World): void {
    this.abandon(false);
    this.world = world;
    if (!world.round || !this.store.isOn) return;
    const recorder = new Recorder(world, (bytes) => recording.add({ type: BlockType.steps, bytes }));
    const recording = this.store.begin(headerBlock(recorder.header(Date.now(), spritesIn(this.pack, world))));
    this.current = { recorder, recording };
  }

  private end(recorder: Recorder, recording: Recording, result: MatchResult): string {
    this.current = null;
    if (hasTime(recorder)) {
      recorder.finish();
      recording.add(endBlock({ result }));
    }
    const [highlight] = recorder.timeline.highlights();
    const best = highlight && {
      kind: highlight.kind,
      count: highlight.count,
      player: highlight.player,
      name: result.rows.findLast(({ id }) => id === highlight.player)?.name ?? '',
      seconds: Math.max(0, Math.floor((highlight.tick - recorder.firstTick) / TICK_RATE)),
    };
    void recording.close(true).then((isThere) => isThere && this.offer({ id: recording.id, best: best ?? null }));
    return recording.id;
  }
}
