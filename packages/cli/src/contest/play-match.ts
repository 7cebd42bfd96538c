import { Recorder } from '@guncircle/engine';
import { spritesIn } from '@guncircle/server';
import type { Sketch } from '@guncircle/shared/replay';
import { replayFile } from '@guncircle/shared/replay-file';
import type { PlayerResult } from '../sim/api.ts';
import { Contest, DECISION_TICKS } from '../sim/contest.ts';
import type { Stage } from '../sim/stage.ts';
import type { Entry, Fault } from './entry.ts';
import { ProgramPlayer } from './player.ts';

/** Of all the bots' sketches and logs together, so that the replay stays within its limits. */
const MOST_RECORDED_CHARACTERS = 32e6;
const LOG_LINES_A_DECISION = 10;

export interface MatchOutcome {
  mode: string;
  seed: number;
  ticks: number;
  hash: string;
  results: (PlayerResult & { faults: number; faultDetails: Fault[] })[];
}

/** A replay, with what the bots drew and printed. */
class MatchFilm {
  readonly recorder: Recorder;
  private readonly blocks: Uint8Array[] = [];
  private readonly lines = new Map<number, { tick: number; count: number }>();
  private room = MOST_RECORDED_CHARACTERS;

  constructor({ world }: Contest) {
    this.recorder = new Recorder(world, (block) => this.blocks.push(block));
  }

  sketch(sketch: Sketch): void {
    this.room -= JSON.stringify(sketch).length;
    if (this.room > 0) this.recorder.sketch(sketch);
  }

  log(player: number, text: string): void {
    const { tick } = this.recorder.world;
    const last = this.lines.get(player);
    const count = last?.tick === tick ? last.count + 1 : 1;
    this.lines.set(player, { tick, count });
    if (count > LOG_LINES_A_DECISION) return;
    this.room -= JSON.stringify({ player, text }).length;
    if (this.room > 0) this.recorder.log(player, text);
  }

  finish({ pack }: Stage): Uint8Array {
    const { recorder } = this;
    recorder.finish();
    const header = recorder.header(0, pack ? spritesIn(pack, recorder.world) : undefined);
    return replayFile(header, this.blocks, { result: recorder.world.round?.result ?? null });
  }
}

/** All bots think at once, and the world waits for the last of them. */
export async function playMatch(
  stage: Stage,
  entries: Entry[],
  seed: number,
  isRecorded: boolean,
): Promise<{ outcome: MatchOutcome; replay: Uint8Array | undefined }> {
  const contest = new Contest(stage, entries, seed);
  const { world } = contest;
  const mode = world.mode.id;
  const film = isRecorded ? new MatchFilm(contest) : null;
  const players = entries.map((entry, seat) =>
    entry.skill ? null : new ProgramPlayer(entry, stage.rules, mode, `${seed} ${seat}`),
  );
  for (const [seat, player] of players.entries())
    if (film && player?.process) player.process.onLog = (line) => film.log(contest.playerIn(seat).id, line);

  while (!contest.isOver) {
    const orders = await Promise.all(
      players.map((player, seat) => player?.process && player.decide(world.tick, contest.viewOf(seat))),
    );
    for (const [seat, order] of orders.entries()) {
      if (order) contest.obey(seat, order);
      if (order?.sketch) film?.sketch({ player: contest.playerIn(seat).id, ...order.sketch });
    }
    contest.advance(DECISION_TICKS, (events) => film?.recorder.note(events));
  }

  const rows = contest.results() ?? [];
  await Promise.all(players.map((player) => player?.finish(rows)));
  const results = rows.map((row) => ({
    ...row,
    faults: players[row.seat]?.faultCount ?? 0,
    faultDetails: players[row.seat]?.faults ?? [],
  }));
  return { outcome: { mode, seed, ticks: world.tick, hash: contest.hash(), results }, replay: film?.finish(stage) };
}
