import { secondsToTicks } from '../index.ts';
import type { Changes, ReplayEvent, RoomParts } from './model.ts';

/** Kills this close together are one run. */
const RUN_TICKS = secondsToTicks(5);
/** A comeback is from at least this far behind, and from at least this share of the leader's score. */
const COMEBACK = { points: 2, share: 0.3 };
const MOST_HIGHLIGHTS = 30;

export type Happening = { tick: number } & (
  | ReplayEvent
  | { type: 'capture'; by: number }
  | { type: 'objective'; text: string }
  /** `side` is a team, or without teams a player's id. */
  | { type: 'comeback'; side: number; deficit: number }
);

export interface Highlight {
  kind: 'kills' | 'comeback' | 'capture' | 'boss';
  /** Where to begin watching. */
  tick: number;
  /** Whom to follow, or 0. */
  player: number;
  /** The kills, the deficit that was made up, or the boss's index in the content. */
  count: number;
  /** The side that came back. */
  side: number;
  /** How much it is worth seeing. */
  worth: number;
}

/** What stands out in a match, gathered from its steps' changes. */
export class Timeline {
  readonly happenings: Happening[] = [];
  readonly logs: { tick: number; player: number; text: string }[] = [];
  /** Each side's score whenever it changed: by team, or without teams by a player's id. */
  readonly scores = new Map<number, [tick: number, score: number][]>();
  hasTeams = false;
  private room: Partial<RoomParts> = {};
  private readonly deficits = new Map<number, number>();

  add(tick: number, changes: Changes): void {
    const { events = [], logs = [], scoreboard, status, mission } = changes;
    const before = this.room;
    this.room = { ...before, ...changes };
    for (const event of events) this.happenings.push({ ...event, tick });
    for (const log of logs) this.logs.push({ ...log, tick });
    for (const { id, text, done } of mission?.objectives ?? [])
      if (done && !before.mission?.objectives.some((it) => it.id === id && it.done))
        this.happenings.push({ type: 'objective', text, tick });
    if (before.markers?.some(({ kind }) => kind === 'flag'))
      for (const { id, score } of scoreboard ?? [])
        if (score > (before.scoreboard?.find((row) => row.id === id)?.score ?? score))
          this.happenings.push({ type: 'capture', by: id, tick });
    if (status) this.hasTeams = status.scores.length > 0;
    if (this.hasTeams && status)
      this.count(
        tick,
        status.scores.map((score, index) => [index + 1, score]),
      );
    else if (!this.hasTeams && scoreboard)
      this.count(
        tick,
        scoreboard.map(({ id, score }) => [id, score]),
      );
  }

  /** The best first. */
  highlights(): Highlight[] {
    const found: Highlight[] = [];
    const runs = new Map<number, { highlight: Highlight; lastAt: number }>();
    const lead = (kind: Highlight['kind'], tick: number, seconds: number, more: Partial<Highlight>): Highlight => {
      const highlight = { kind, tick: tick - secondsToTicks(seconds), player: 0, count: 0, side: 0, worth: 0, ...more };
      found.push(highlight);
      return highlight;
    };
    for (const it of this.happenings) {
      if (it.type === 'capture') lead('capture', it.tick, 8, { player: it.by, worth: 5 });
      if (it.type === 'boss') lead('boss', it.tick, 8, { player: it.by, count: it.breed, worth: 8 });
      if (it.type === 'comeback')
        lead('comeback', it.tick, 6, {
          player: this.hasTeams ? 0 : it.side,
          side: it.side,
          count: it.deficit,
          worth: 7,
        });
      if (it.type !== 'death' || !it.killer || it.killer.zombie || it.killer.id === it.victim) continue;
      const run = runs.get(it.killer.id);
      const highlight =
        run && it.tick - run.lastAt <= RUN_TICKS ? run.highlight : lead('kills', it.tick, 4, { player: it.killer.id });
      highlight.count++;
      highlight.worth = highlight.count * highlight.count;
      runs.set(it.killer.id, { highlight, lastAt: it.tick });
    }
    const notable = found.filter(({ worth }) => worth > 1);
    // In a quiet match, the last kill has to do.
    return (notable.length > 0 ? notable : found.slice(-1))
      .sort((a, b) => b.worth - a.worth || b.tick - a.tick)
      .slice(0, MOST_HIGHLIGHTS);
  }

  private count(tick: number, scores: [side: number, score: number][]): void {
    const [best = 0, second = 0] = scores.map(([, score]) => score).sort((a, b) => b - a);
    for (const [side, score] of scores) {
      const series = this.scores.get(side) ?? [];
      if (series.at(-1)?.[1] !== score) series.push([tick, score]);
      this.scores.set(side, series);
      const deficit = this.deficits.get(side) ?? 0;
      if (score > second) {
        if (deficit >= Math.max(COMEBACK.points, COMEBACK.share * score))
          this.happenings.push({ type: 'comeback', side, deficit, tick });
        this.deficits.delete(side);
      } else this.deficits.set(side, Math.max(deficit, best - score));
    }
  }
}
