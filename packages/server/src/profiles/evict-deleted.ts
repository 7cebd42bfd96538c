import { because } from '@guncircle/shared';
import type { ServerContext } from '../context.ts';

/** Ends a deleted profile's fights and frees its seats, since nothing that it earned there could be kept. */
export function evictDeleted({ profiles, rooms, tables }: ServerContext): void {
  profiles.deletions.on('deleted', (id) => {
    for (const room of [...rooms, ...tables]) room.evict(id, because('profileDeleted'));
    for (const table of tables) table.unseat(id);
  });
}
