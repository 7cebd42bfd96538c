import { ABILITY_PHASE_BITS, ATTACK_BITS } from '../index.ts';
import { byColumn, COLUMNS, ColumnReader, type Columns, Move, NEAR, SPAN } from './columns.ts';
import {
  BLOCK_STEPS,
  BODY_DETAILS,
  BODY_TURN,
  type Body,
  type Changes,
  damaged,
  type Step,
  type Stretch,
} from './model.ts';

/** Each is far above what a room can hold. */
const MOST = { bodies: 4096, stills: 20_000, stretches: 12_000 };
/** The bits of a look whose change starts a wind-up. */
const TIMED_BITS: Record<string, number> = { player: ABILITY_PHASE_BITS, zombie: ATTACK_BITS };

/** With its speed in units a step, and the tick at which it came or last began a wind-up. */
export interface ReadBody extends Body {
  vx: number;
  vy: number;
  changedAt: number;
}

export interface ReadStep extends Step {
  bodies: ReadBody[];
}

/** Checks what a block says has changed in each of its steps. */
export type ChangesCheck = (json: unknown) => (Changes | null)[];

function readMove({ moves, turns, details }: Columns<ColumnReader>, last: ReadBody, tick: number): ReadBody | null {
  const move = moves.uint();
  const place = move % Move.turned;
  if (place === Move.gone) return null;
  const vx = last.vx + (place === Move.far ? turns.int() : Math.floor(place / SPAN) - NEAR);
  const vy = last.vy + (place === Move.far ? turns.int() : (place % SPAN) - NEAR);
  const angle = move & Move.turned ? (last.angle + turns.int()) & (BODY_TURN - 1) : last.angle;
  const { kind, id, hp, look, maxHp, level, xp, ammo, changedAt } = last;
  const body = { kind, id, x: last.x + vx, y: last.y + vy, angle, hp, look, maxHp, level, xp, ammo, vx, vy, changedAt };
  if (!(move & Move.changed)) return body;
  const changed = details.uint();
  for (const [bit, name] of BODY_DETAILS.entries()) if ((changed >> bit) & 1) body[name] += details.int();
  if ((body.look ^ look) & (TIMED_BITS[kind] ?? 0)) body.changedAt = tick;
  return body;
}

function readStretches({ places, angles, bullets }: Columns<ColumnReader>, count: number, now: number): Stretch[] {
  let last = { x: 0, y: 0, angle: 0, speed: 0, to: 0 };
  return Array.from({ length: count }, () => {
    const [owner, type, age] = [bullets.uint(), bullets.uint(), bullets.uint()];
    const stretch = {
      tick: now - age,
      owner,
      gun: type >>> 2,
      critical: (type & 2) !== 0,
      isFirst: (type & 1) !== 0,
      speed: last.speed + bullets.int(),
      from: bullets.uint(),
      x: last.x + places.int(),
      y: last.y + places.int(),
      angle: last.angle + angles.int(),
      to: last.to + angles.int(),
    };
    last = stretch;
    return stretch;
  });
}

/** `before` is the last step of the block before. Throws a `ReplayFault` or a `SyntaxError`. */
export function readBlock(
  block: Uint8Array,
  kinds: string[],
  before: Pick<ReadStep, 'tick' | 'bodies'>,
  check: ChangesCheck,
): ReadStep[] {
  const whole = new ColumnReader(block);
  const lengths = COLUMNS.map(() => whole.uint());
  const columns = byColumn((index) => new ColumnReader(whole.slice(lengths[index])));
  const { counts, details, stills } = columns;
  const changes = check(JSON.parse(new TextDecoder().decode(whole.slice())));
  if (changes.length === 0 || changes.length > BLOCK_STEPS) throw damaged();
  const kindIn = (column: ColumnReader): string => kinds[column.count(kinds.length - 1)] as string;
  const many = <T>(length: number, read: () => T): T[] => Array.from({ length }, read);
  let last = before;
  const steps = changes.map((changed): ReadStep => {
    const isKey = counts.uint() === 1;
    const tick = counts.uint() + (isKey ? 0 : last.tick);
    if (tick <= last.tick) throw damaged();
    const bodies: ReadBody[] = [];
    for (const known of isKey ? [] : last.bodies) {
      const body = readMove(columns, known, tick);
      if (body) bodies.push(body);
    }
    for (let left = counts.count(MOST.bodies - bodies.length); left > 0; left--) {
      const [kind, id, angle] = [kindIn(details), details.uint(), details.uint()];
      const [x = 0, y = 0, hp = 0, look = 0, maxHp = 0, level = 0, xp = 0, ammo = 0] = many(8, () => details.int());
      bodies.push({ kind, id, x, y, angle, hp, look, maxHp, level, xp, ammo, vx: 0, vy: 0, changedAt: tick });
    }
    const [goneCount, comeCount, wearCount] = many(3, () => counts.count(MOST.stills)) as [number, number, number];
    last = { tick, bodies };
    return {
      tick,
      isKey,
      bodies,
      gone: many(goneCount, () => stills.uint()),
      come: many(comeCount, () => ({
        id: stills.uint(),
        kind: kindIn(stills),
        look: stills.uint(),
        x: stills.int(),
        y: stills.int(),
      })),
      wear: many(wearCount, () => [stills.uint(), stills.uint()]),
      stretches: readStretches(columns, counts.count(MOST.stretches), tick),
      changes: changed,
    };
  });
  if (!COLUMNS.every((name) => columns[name].isDone)) throw damaged();
  return steps;
}
