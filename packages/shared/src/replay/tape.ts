import { type Content, createRules, type Member, plainStatus, type Rules, TICK_RATE } from '../index.ts';
import { t } from '../words/index.ts';
import {
  type ArenaHeader,
  type Changes,
  ReplayFault,
  type RoomParts,
  type Sketch,
  type Still,
  type Stretch,
} from './model.ts';
import { type ChangesCheck, type ReadBody, type ReadStep, readBlock } from './step-reader.ts';
import { Timeline } from './timeline.ts';

export type { ReadBody };

export const MAX_REPLAY_HOURS = 4;
/** Of bodies, bullets and still entities, counted at each step that has to touch them. Reading so many takes some seconds. */
const MOST_WORK = 120_000_000;
const BLOCKS_CACHED = 4;
/** A heat map has this many cells along each side. */
const HEAT_CELLS = 64;

/** All that there is to see at one step, but for bullets. No part of it is ever changed. */
export interface Scene {
  tick: number;
  bodies: ReadBody[];
  stills: (Still & { changedAt: number })[];
  /** By obstacle. */
  wear: Uint8Array;
  room: RoomParts;
  /** Each bot's latest. */
  sketches: Sketch[];
}

interface Unpacked {
  scenes: Scene[];
  stretches: Stretch[];
}

function sceneAfter(last: Scene, { tick, isKey, bodies, come, gone, wear: worn, changes }: ReadStep): Scene {
  let { stills, wear, room, sketches } = last;
  if (isKey) [stills, wear] = [[], new Uint8Array(wear.length)];
  if (come.length + gone.length > 0) {
    const lost = new Set(gone);
    stills = stills.filter(({ id }) => !lost.has(id)).concat(come.map((still) => ({ ...still, changedAt: tick })));
  }
  if (worn.length > 0) wear = wear.slice();
  for (const [obstacle, value] of worn) wear[obstacle] = value;
  if (changes) {
    const { events: _, logs: __, sketches: drawn = [], ...parts } = changes;
    room = { ...room, ...parts };
    if (drawn.length > 0) sketches = [...new Map([...sketches, ...drawn].map((it) => [it.player, it])).values()];
  }
  return { tick, bodies, stills, wear, room, sketches };
}

/** A replay's steps, to be looked at in any order. It keeps the scene before each block, so a seek reads one or two. */
export class Tape {
  readonly header: ArenaHeader;
  readonly rules: Rules;
  readonly timeline = new Timeline();
  /** How many steps a player has spent in each cell, row by row. */
  readonly visits = new Uint32Array(HEAT_CELLS * HEAT_CELLS);
  /** Everyone who was ever there. */
  readonly members = new Map<number, Member>();
  firstTick = 0;
  private readonly check: ChangesCheck;
  private readonly blocks: { bytes: Uint8Array; before: Scene }[] = [];
  private readonly cache = new Map<number, Unpacked>();
  private last: Scene;
  private work = 0;

  /** `check` may be left out for blocks that this program has just written. */
  constructor(header: ArenaHeader, check: ChangesCheck = (json) => json as Changes[]) {
    const { markers, ...status } = plainStatus(header.mode.id);
    const room = { members: [], scoreboard: [], leaderboard: [], status, markers, mission: null };
    this.header = header;
    this.check = check;
    // What is left out is not drawn.
    this.rules = createRules({ ...header.content, items: [] } as unknown as Content);
    this.last = {
      tick: -1,
      bodies: [],
      stills: [],
      wear: new Uint8Array(header.map.obstacles.length),
      room,
      sketches: [],
    };
  }

  get lastTick(): number {
    return this.last.tick;
  }

  get isEmpty(): boolean {
    return this.blocks.length === 0;
  }

  /** Throws a `ReplayFault` or a `SyntaxError`. */
  append(bytes: Uint8Array): void {
    const before = this.last;
    const steps = readBlock(bytes, this.header.kinds, before, this.check);
    if (this.isEmpty) this.firstTick = (steps[0] as ReadStep).tick;
    const cells = HEAT_CELLS / (this.header.map.size + 1);
    for (const step of steps) {
      const { stills, sketches } = this.last;
      this.last = sceneAfter(this.last, step);
      this.work +=
        20 +
        step.bodies.length +
        step.stretches.length +
        sketches.length +
        (stills === this.last.stills ? 0 : stills.length);
      if (this.work > MOST_WORK || step.tick - this.firstTick > MAX_REPLAY_HOURS * 3600 * TICK_RATE)
        throw new ReplayFault(
          t(
            'This replay is longer than {hours, plural, one {# hour} other {# hours}}, or holds more than a match can.',
            { hours: MAX_REPLAY_HOURS },
          ),
        );
      for (const member of step.changes?.members ?? []) this.members.set(member.id, member);
      if (step.changes) this.timeline.add(step.tick, step.changes);
      for (const { kind, x, y } of step.bodies) {
        const cell = Math.floor(y * cells) * HEAT_CELLS + Math.floor(x * cells);
        if (kind === 'player') this.visits[cell] = (this.visits[cell] ?? 0) + 1;
      }
    }
    this.blocks.push({ bytes, before });
  }

  /** The last scene at or before a tick, and the next. At either end they are the same. */
  scenesAt(tick: number): [Scene, Scene] {
    const index = this.blockAt(tick);
    const { before } = this.blocks[index] as { before: Scene };
    const scenes = [...(index > 0 ? [before] : []), ...this.unpack(index).scenes];
    const at = Math.max(
      0,
      scenes.findLastIndex((scene) => scene.tick <= tick),
    );
    return [scenes[at], scenes[at + 1] ?? scenes[at]] as [Scene, Scene];
  }

  /** Those that may show at a tick, among others. */
  stretchesNear(tick: number): Stretch[][] {
    const index = this.blockAt(tick);
    return [index - 1, index, index + 1].flatMap((near) => (this.blocks[near] ? [this.unpack(near).stretches] : []));
  }

  private blockAt(tick: number): number {
    return Math.max(
      0,
      this.blocks.findLastIndex(({ before }) => before.tick <= tick),
    );
  }

  private unpack(index: number): Unpacked {
    const { cache } = this;
    const cached = cache.get(index);
    if (cached) return cached;
    const { bytes, before } = this.blocks[index] as { bytes: Uint8Array; before: Scene };
    const steps = readBlock(bytes, this.header.kinds, before, this.check);
    const scenes: Scene[] = [];
    for (const step of steps) scenes.push(sceneAfter(scenes.at(-1) ?? before, step));
    if (cache.size >= BLOCKS_CACHED)
      cache.delete([...cache.keys()].sort((a, b) => Math.abs(b - index) - Math.abs(a - index))[0] as number);
    const unpacked = { scenes, stretches: steps.flatMap(({ stretches }) => stretches) };
    cache.set(index, unpacked);
    return unpacked;
  }
}
