import { MAP_LIMITS, type MapDocument, type ObstacleKind, type ObstacleShape, seededRandom } from '@guncircle/shared';

/** A maze with one way between any two of its `side` by `side` rooms, and a team at either end. */
export function maze(side: number, room: number, seed: number): MapDocument {
  const random = seededRandom(seed);
  const groups = Array.from({ length: side * side }, (_, index) => index);
  const groupOf = (cell: number): number => (groups[cell] === cell ? cell : groupOf(groups[cell] as number));
  const edges = groups.flatMap((cell) => [1, side].map((step) => ({ cell, step, order: random() })));
  const obstacles: ObstacleShape[] = [];
  for (const { cell, step } of edges.sort((a, b) => a.order - b.order)) {
    const [column, row] = [cell % side, Math.floor(cell / side)];
    if ((step === 1 ? column : row) === side - 1) continue;
    const [here, there] = [groupOf(cell), groupOf(cell + step)];
    const [x, y] = [column * room - 5, row * room - 5];
    if (here !== there) groups[here] = there;
    else if (step === 1) obstacles.push({ kind: 'wall', x: x + room, y, width: 10, height: room + 10 });
    else obstacles.push({ kind: 'wall', x, y: y + room, width: room + 10, height: 10 });
  }
  const ends = [room / 2, (side - 0.5) * room].map((at, index) => ({ x: at, y: at, team: index + 1 }));
  return { size: side * room, obstacles, spawns: ends, markers: ends.map((end) => ({ kind: 'flag', ...end })) };
}

const SCATTERED: ObstacleKind[] = [
  'wall',
  'wall',
  'wall',
  'window',
  'crate',
  'barrel',
  'cover',
  'slow',
  'hazard',
  'door',
  'fence',
];

/** Every kind of part, in every shape, anywhere. It may have errors. */
export function scatter(size: number, count: number, seed: number): MapDocument {
  const random = seededRandom(seed);
  const upTo = (most: number): number => Math.floor(random() * most);
  const pads = Math.min(MAP_LIMITS.pads, count / 10);
  const obstacles = Array.from({ length: count }, (_, index): ObstacleShape => {
    const at = { x: upTo(size), y: upTo(size) };
    if (index < pads / 2) return { kind: 'boost', ...at, radius: 40, direction: upTo(360) };
    if (index < pads) return { kind: 'teleport', ...at, radius: 40, to: { x: upTo(size), y: upTo(size) } };
    const kind = SCATTERED[upTo(SCATTERED.length)] as ObstacleKind;
    const shape =
      random() < 0.3
        ? { radius: 5 + upTo(80) }
        : { width: 1 + upTo(300), height: 1 + upTo(80), angle: upTo(2) * upTo(180) };
    return { kind, ...at, ...shape, ...(kind === 'door' && { team: 1 + upTo(2) }) };
  });
  return { size, obstacles };
}
