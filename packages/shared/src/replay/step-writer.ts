import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { byColumn, COLUMNS, ColumnWriter, Move, NEAR, SPAN } from './columns.ts';
import { BODY_DETAILS, BODY_TURN, type Body, type Changes, type RoomParts, type Step, type Stretch } from './model.ts';

interface Known {
  key: number;
  body: Body;
  vx: number;
  vy: number;
  /** As it is in the step that is being written. */
  next: Body | null;
}

const NO_STRETCH = { x: 0, y: 0, angle: 0, speed: 0, from: 0, to: 0 };

/** Turns steps into blocks. Each step is told as its difference from the one before. */
export class StepWriter {
  /** It adds those that it meets. */
  readonly kinds: string[];
  /** In the block that is being written. */
  count = 0;
  private readonly columns = byColumn(() => new ColumnWriter());
  private changes: (Changes | null)[] = [];
  private readonly known = new Map<number, Known>();
  private tick = 0;

  constructor(kinds: string[]) {
    this.kinds = kinds;
  }

  write({ tick, isKey, bodies, come, gone, wear, stretches, changes }: Step): void {
    const { counts, stills } = this.columns;
    if (isKey) this.known.clear();
    counts.uint(Number(isKey));
    counts.uint(isKey ? tick : tick - this.tick);
    this.tick = tick;
    this.writeBodies(bodies);
    for (const { length } of [gone, come, wear, stretches]) counts.uint(length);
    for (const id of gone) stills.uint(id);
    for (const { id, kind, x, y, look } of come) {
      for (const value of [id, this.indexOf(kind), look]) stills.uint(value);
      for (const value of [x, y]) stills.int(value);
    }
    for (const value of wear.flat()) stills.uint(value);
    this.writeStretches(stretches);
    this.changes.push(changes);
    this.count++;
  }

  /** Gives the block, and begins another. */
  take(): Uint8Array {
    const columns = COLUMNS.map((name) => this.columns[name].take());
    const lengths = new ColumnWriter();
    for (const { length } of columns) lengths.uint(length);
    const block = concatBytes(lengths.take(), ...columns, utf8ToBytes(JSON.stringify(this.changes)));
    this.changes = [];
    this.count = 0;
    return block;
  }

  private indexOf(kind: string): number {
    const index = this.kinds.indexOf(kind);
    return index < 0 ? this.kinds.push(kind) - 1 : index;
  }

  private writeBodies(bodies: Body[]): void {
    const { counts, details } = this.columns;
    const arrivals: Known[] = [];
    for (const body of bodies) {
      const key = body.id * 64 + this.indexOf(body.kind);
      const known = this.known.get(key);
      if (known) known.next = body;
      else if (!arrivals.some((other) => other.key === key)) arrivals.push({ key, body, vx: 0, vy: 0, next: null });
    }
    for (const known of this.known.values()) this.writeMove(known);
    counts.uint(arrivals.length);
    for (const arrival of arrivals) {
      const { body } = arrival;
      for (const value of [this.indexOf(body.kind), body.id, body.angle]) details.uint(value);
      for (const value of [body.x, body.y, ...BODY_DETAILS.map((name) => body[name])]) details.int(value);
      this.known.set(arrival.key, arrival);
    }
  }

  private writeMove(known: Known): void {
    const { moves, turns, details } = this.columns;
    const { body, next } = known;
    if (!next) {
      moves.uint(Move.gone);
      this.known.delete(known.key);
      return;
    }
    const dx = next.x - body.x - known.vx;
    const dy = next.y - body.y - known.vy;
    const isNear = Math.abs(dx) <= NEAR && Math.abs(dy) <= NEAR;
    const turn = ((next.angle - body.angle + 1.5 * BODY_TURN) % BODY_TURN) - BODY_TURN / 2;
    // Spelled out, since this runs for every body: a bit for each of `BODY_DETAILS`.
    const changed =
      +(next.hp !== body.hp) |
      (+(next.look !== body.look) << 1) |
      (+(next.maxHp !== body.maxHp) << 2) |
      (+(next.level !== body.level) << 3) |
      (+(next.xp !== body.xp) << 4) |
      (+(next.ammo !== body.ammo) << 5);
    moves.uint(
      (isNear ? (dx + NEAR) * SPAN + dy + NEAR : Move.far) | (turn && Move.turned) | (changed && Move.changed),
    );
    if (!isNear) turns.int(dx);
    if (!isNear) turns.int(dy);
    if (turn) turns.int(turn);
    if (changed) details.uint(changed);
    for (let bit = 0; changed >> bit; bit++) {
      const name = BODY_DETAILS[bit] as (typeof BODY_DETAILS)[number];
      if ((changed >> bit) & 1) details.int(next[name] - body[name]);
    }
    known.vx += dx;
    known.vy += dy;
    known.body = next;
    known.next = null;
  }

  /** The pellets of a shot come together, and are much alike. */
  private writeStretches(stretches: Stretch[]): void {
    const { places, angles, bullets } = this.columns;
    let last = NO_STRETCH;
    for (const stretch of stretches) {
      const { tick, x, y, angle, speed, from, to, gun, owner, critical, isFirst } = stretch;
      bullets.uint(owner);
      bullets.uint(gun * 4 + Number(critical) * 2 + Number(isFirst));
      bullets.uint(this.tick - tick);
      bullets.int(speed - last.speed);
      bullets.uint(from);
      places.int(x - last.x);
      places.int(y - last.y);
      angles.int(angle - last.angle);
      angles.int(to - last.to);
      last = stretch;
    }
  }
}

/** Keeps what was last told of a room, so that a part is told again only when it has changed. */
export class RoomDiffer {
  private readonly told = new Map<string, string>();

  changesIn(parts: Partial<RoomParts>): Changes {
    return Object.fromEntries(
      Object.entries(parts).filter(([name, part]) => {
        const [before, now] = [this.told.get(name), JSON.stringify(part)];
        this.told.set(name, now);
        return now !== before;
      }),
    );
  }
}
