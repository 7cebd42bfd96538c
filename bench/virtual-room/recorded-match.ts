import { planMatch, Recorder, Simulation, settle, type World } from '@guncircle/engine';
import type { MatchResult, MatchSettings } from '@guncircle/shared';
import { replayFile } from '@guncircle/shared/replay-file';
import { RULES } from './virtual-room.ts';

/** Plays a seeded match of bots to its end. `watch` is called after each tick. */
export function recordMatch(
  seed: number,
  wanted: Partial<MatchSettings> & { mode: string },
  watch?: (world: World) => void,
): { file: Uint8Array; result: MatchResult } {
  const settings = settle({ size: 3000, bots: 12, skill: 'normal', zombies: 15, ...wanted }, true);
  const simulation = new Simulation({ rules: RULES, seed, ...planMatch(settings, true, seed, []) });
  const { world } = simulation;
  const blocks: Uint8Array[] = [];
  const recorder = new Recorder(world, (block) => blocks.push(block));
  while (!world.round?.result) {
    recorder.note(simulation.step());
    watch?.(world);
  }
  recorder.finish();
  const { result } = world.round;
  return { file: replayFile(recorder.header(0), blocks, { result }), result };
}
