/** The rest are kept for quick play. */
const PRIVATE_SHARE = 0.75;

/** How many more arenas a process may open, and how many of those may be private. */
export function freeRoomsAmong(
  rooms: ReadonlySet<{ isPrivate: boolean }>,
  maxRooms: number,
): { freeRooms: number; freePrivateRooms: number } {
  const freeRooms = maxRooms - rooms.size;
  const mostPrivate = Math.max(1, Math.floor(maxRooms * PRIVATE_SHARE));
  const taken = [...rooms].filter(({ isPrivate }) => isPrivate).length;
  return { freeRooms, freePrivateRooms: Math.min(freeRooms, mostPrivate - taken) };
}
