import { MAP_LIMITS, type MapDocument, TICK_MS, TICK_RATE } from '@guncircle/shared';
import { examineMap } from '@guncircle/shared/files';
import { atMost, type Row, timed } from '../../report.ts';
import { maze, scatter } from '../../virtual-room/hard-maps.ts';
import { createHost, RULES } from '../../virtual-room/virtual-room.ts';

const SECONDS = 60;

function measure(name: string, map: MapDocument, mode: string): Row[] {
  const [, checking] = timed(() => examineMap(map, RULES.npcs));
  const [host, making] = timed(() =>
    createHost({ arenaSize: 2000, mode, bots: 20, zombies: 100, adaptMap: () => map }),
  );
  const ticks = Array.from({ length: SECONDS * TICK_RATE }, (_, tick) => timed(() => host.tick(tick * TICK_MS))[1]);
  return [
    atMost(`${name}: checking it`, checking, 100, ' ms'),
    atMost(`${name}: making its room`, making, 100, ' ms'),
    atMost(`${name}: longest tick`, Math.max(...ticks), 16, ' ms', 1),
  ];
}

/** Maps at the limits, after one of each to warm the code up. */
export function maps(): Row[] {
  const { largest, obstacles } = MAP_LIMITS;
  const rowsFor = (seed: number): Row[] => [
    ...measure('A maze of 45 by 45', maze(45, 222, seed), 'ctf'),
    ...measure('2,000 random parts', scatter(largest, obstacles, seed), 'teams'),
    ...measure('The same, crowded', scatter(largest / 2, obstacles, seed), 'teams'),
  ];
  rowsFor(1);
  return rowsFor(2);
}
