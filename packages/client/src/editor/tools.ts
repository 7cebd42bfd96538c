import { type Content, centreOf, distance, type MissionListing, type Npc, type Point } from '@guncircle/shared';
import { computed, signal } from '@preact/signals';
import { changed, type Item, isObstacle, KINDS, type Kind } from './items.ts';
import { centredOn, mirrored, type Symmetry } from './transforms.ts';
import { adding, type Step, settled } from './work.ts';

export type Tool = 'select' | 'pan' | Kind;

export const GRID = 25;

export const tool = signal<Tool>('select');
export const isRound = signal(false);
export const snaps = signal(true);
/** While it is set, whatever is drawn gets a twin. */
export const symmetry = signal<Symmetry | ''>('');
/** For the next spawn or door. 0 is anyone. */
export const team = signal(0);
/** The server's. */
export const content = signal<Pick<Content, 'npcs' | 'zombies'> | null>(null);
export const missions = signal<MissionListing[]>([]);
/** The id of the mission that the map is for, if the author has said. */
export const pickedMission = signal<string | null>(null);

/** Unless one was picked, the one whose own characters the map places. */
export const mission = computed(() => {
  const { items } = settled.value.draft;
  const isPlaced = ({ id, sheet }: Npc): boolean =>
    sheet !== undefined && items.some((it) => it.kind === 'npc' && it.id === id);
  const share = (it: MissionListing): number => it.npcs.filter(isPlaced).length;
  const guess = missions.value.filter(share).sort((a, b) => share(b) - share(a))[0];
  return pickedMission.value === null ? guess : missions.value.find(({ id }) => id === pickedMission.value);
});

/** Those whom the map may place. */
export const npcs = computed(() => mission.value?.npcs ?? content.value?.npcs ?? []);

export const isKind = (it: Tool): it is Kind => it in KINDS;

export function pickTool(picked: Tool): void {
  tool.value = picked;
  isRound.value = isKind(picked) && KINDS[picked].size?.length === 1;
}

const snap = (value: number): number => (snaps.value ? Math.round(value / GRID) * GRID : Math.round(value)) + 0;
export const snapPoint = ({ x, y }: Point): Point => ({ x: snap(x), y: snap(y) });

/** What a new item has besides its shape, so that it is valid from the start. */
function usualFields(kind: Kind, at: Point): Partial<Item> {
  const { items, size } = settled.value.draft;
  const has = (like: Partial<Item>): boolean =>
    items.some((it) => it.kind === kind && it.team === like.team && it.id === like.id);
  const numbered = (stem: string, number: number = 1): string =>
    items.some(({ id }) => id === `${stem}-${number}`) ? numbered(stem, number + 1) : `${stem}-${number}`;
  const fields: Partial<Record<Kind, Partial<Item>>> = {
    spawn: team.value > 0 ? { team: team.value } : {},
    door: mission.value ? { id: numbered('door') } : { team: team.value || 1 },
    area: { id: numbered('area') },
    pickup: { item: 'key' },
    group: { id: numbered('group'), count: 3 },
    flag: { team: has({ team: 1 }) ? 2 : 1 },
    boost: { direction: 0 },
    teleport: { to: { x: at.x + (at.x < size / 2 ? 300 : -300), y: at.y } },
    place: { name: KINDS.place.label },
    npc: { id: (npcs.value.find(({ id }) => !has({ id })) ?? npcs.value[0])?.id ?? '' },
    vault: { npc: (npcs.value.find(({ door }) => door) ?? npcs.value[0])?.id ?? '' },
  };
  return fields[kind] ?? {};
}

/** The item that a drag draws. With no `to`, it is a click. A drag along a line draws a thin one. */
function newItem(kind: Kind, from: Point, to?: Point): Item {
  const { size } = KINDS[kind];
  const item = { kind, ...from, ...usualFields(kind, from) };
  if (!size) return { ...item, ...to };
  const [width, height] = size.length === 1 ? [2 * size[0], 2 * size[0]] : size;
  const isClick = !to || distance(from, to) === 0;
  if (isRound.value || !isObstacle(kind))
    return { ...item, radius: isClick ? Math.max(width, height) / 2 : Math.round(distance(from, to)) };
  if (isClick) return centredOn({ ...item, width, height }, from);
  const thin = Math.min(width, height, 2 * GRID);
  const box = { ...from, width: to.x - from.x, height: to.y - from.y };
  return centredOn(
    changed<Item>(item, { width: Math.abs(box.width) || thin, height: Math.abs(box.height) || thin }),
    centreOf(box),
  );
}

export function drawing(kind: Kind, from: Point, to?: Point): Step {
  const items = [newItem(kind, snapPoint(from), to && snapPoint(to))];
  return adding(items, symmetry.value ? mirrored(items, symmetry.value, settled.value.draft.size) : []);
}
