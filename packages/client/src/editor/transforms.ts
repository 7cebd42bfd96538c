import {
  boxAround,
  centreOf,
  cornersOf,
  distance,
  intoFrame,
  PLAYER_RADIUS,
  type Point,
  type Rect,
  type Slant,
  stepsOf,
  turned,
} from '@guncircle/shared';
import { changed, type Item } from './items.ts';

export type Symmetry = 'across' | 'down' | 'turn';

/** To a tenth of a unit, which keeps files short. */
const tidy = (value: number): number => Math.round(value * 10) / 10 + 0;
const tidyPoint = ({ x, y }: Point): Point => ({ x: tidy(x), y: tidy(y) });
const wrapped = (degrees: number): number => tidy(((degrees % 360) + 360) % 360);

/** The rectangle that an item fills, about its centre. A point is as large as a player. */
export function frameOf({ x, y, width, height = 0, angle = 0, radius = PLAYER_RADIUS }: Item): Slant {
  if (width === undefined) return { x, y, width: 2 * Math.abs(radius), height: 2 * Math.abs(radius), angle: 0 };
  return {
    ...centreOf({ x, y, width, height }),
    width: Math.abs(width),
    height: Math.abs(height),
    angle: stepsOf(angle),
  };
}

export const boxOf = (items: readonly Item[]): Rect => boxAround(items.flatMap((item) => cornersOf(frameOf(item))));

export function centredOn(item: Item, { x, y }: Point): Item {
  const { width = 0, height = 0 } = item;
  return { ...item, ...tidyPoint({ x: x - width / 2, y: y - height / 2 }) };
}

/** The smallest of the items at a point, so that a large one never hides another. */
export function itemUnder(items: readonly Item[], point: Point, slack: number): Item | undefined {
  const isHit = (item: Item, margin: number): boolean => {
    const frame = frameOf(item);
    if (item.width === undefined) return distance(frame, point) <= frame.width / 2 + margin;
    const own = intoFrame(frame, point.x, point.y);
    return Math.abs(own.x) <= frame.width / 2 + margin && Math.abs(own.y) <= frame.height / 2 + margin;
  };
  const area = (item: Item): number => frameOf(item).width * frameOf(item).height;
  return items
    .filter((item) => isHit(item, slack))
    .reverse()
    .sort((a, b) => area(a) - area(b))[0];
}

/** A teleport's exit goes with a group, and stays when the teleport is moved alone. */
function carried(
  items: readonly Item[],
  carry: (point: Point) => Point,
  takesExits: boolean = items.length > 1,
): Item[] {
  return items.map((item) =>
    changed(centredOn(item, carry(frameOf(item))), { to: item.to && takesExits ? tidyPoint(carry(item.to)) : item.to }),
  );
}

const reoriented = (item: Item, turn: (degrees: number) => number): Item =>
  changed(item, {
    angle: (item.width !== undefined && wrapped(turn(item.angle ?? 0)) % 180) || undefined,
    direction: item.kind === 'boost' ? wrapped(turn(item.direction ?? 0)) : undefined,
  });

export const moved = (items: readonly Item[], by: Point): Item[] =>
  carried(items, ({ x, y }) => ({ x: x + by.x, y: y + by.y }));

/** Clockwise, about the middle of them all. */
export function rotated(items: readonly Item[], degrees: number): Item[] {
  const pivot = centreOf(boxOf(items));
  return carried(items, ({ x, y }) => {
    const offset = turned(x - pivot.x, y - pivot.y, stepsOf(degrees));
    return { x: pivot.x + offset.x, y: pivot.y + offset.y };
  }).map((item) => reoriented(item, (angle) => angle + degrees));
}

/** The twins on the other side of the map, for the other team. What would land on itself has none. */
export function mirrored(items: readonly Item[], symmetry: Symmetry, size: number): Item[] {
  const carry = ({ x, y }: Point): Point => ({
    x: symmetry === 'down' ? x : size - x,
    y: symmetry === 'across' ? y : size - y,
  });
  const turn = (angle: number): number => ({ across: 180 - angle, down: -angle, turn: angle + 180 })[symmetry];
  const pose = (item: Item): string =>
    JSON.stringify([tidyPoint(frameOf(item)), reoriented(item, (angle) => angle).angle]);
  return carried(items, carry, true)
    .map((item) => changed(reoriented(item, turn), { team: item.team && item.team + (item.team % 2 === 1 ? 1 : -1) }))
    .filter((twin, index) => twin.kind !== 'npc' && pose(twin) !== pose(items[index] as Item));
}

/** Pulls the sides that `grip` points to, each way -1, 0 or 1, to a point. The other sides stay. */
export function resized(item: Item, grip: Point, to: Point): Item {
  if (item.width === undefined) return { ...item, radius: Math.max(5, Math.round(distance(item, to))) };
  const frame = frameOf(item);
  const own = intoFrame(frame, to.x, to.y);
  const pull = (way: number, extent: number, reach: number): number =>
    way === 0 ? extent : Math.max(5, Math.round(way * reach + extent / 2));
  const [width, height] = [pull(grip.x, frame.width, own.x), pull(grip.y, frame.height, own.y)];
  const shift = turned((grip.x * (width - frame.width)) / 2, (grip.y * (height - frame.height)) / 2, frame.angle);
  return centredOn({ ...item, width, height }, { x: frame.x + shift.x, y: frame.y + shift.y });
}
