import type { MapDocument } from '@guncircle/shared';

export const RANGE_START = { x: 560, y: 800 };

/** Open ground before the targets, a wall to bounce off, cover to scan and a row of barrels. */
export const PRACTICE_RANGE: MapDocument = {
  size: 1600,
  spawns: [RANGE_START],
  obstacles: [
    { kind: 'wall', x: 640, y: 430, width: 520, height: 30 },
    { kind: 'wall', x: 1320, y: 600, width: 30, height: 260 },
    { kind: 'cover', x: 200, y: 420, width: 240, height: 180 },
    { kind: 'crate', x: 480, y: 1060, width: 60, height: 60 },
    ...[760, 860, 960].map((x) => ({ kind: 'barrel' as const, x, y: 1100, radius: 20 })),
  ],
};
