import { breedOf, distance, type Mission, markersOf, type Point, standingPoint } from '@guncircle/shared';
import { MOST_ZOMBIES_AT_ONCE } from '../modes/horde.ts';
import { nearest } from '../modes/revival.ts';
import type { Zombie } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';
import { alert } from '../zombies/behaviour.ts';
import { addZombie } from '../zombies/population.ts';
import { type Group, isDone, type Party } from './party.ts';

/** They come one by one, so that they do not begin inside each other. */
const ARRIVAL_TICKS = 8;
const LEASH = 250;
/** How often zombies are told where to go. */
const HUNT_TICKS = 8 * ARRIVAL_TICKS;

/** What a group's numbers, or a boss's health, are multiplied by. */
const strengthOf = ({ players }: World): number => 0.5 + players.length / 2;

const breedCalled = ({ rules }: World, id: string | undefined): number =>
  Math.max(
    0,
    rules.zombies.findIndex((it) => it.id === id),
  );

export const zombiesLeftIn = ({ members, waiting }: Group): number => members.length + waiting.length;

function muster(world: World, mission: Mission, id: string): Group {
  const waiting = markersOf(mission.map, 'group').flatMap((marker, index) => {
    const { zombie, count = 1 } = marker;
    const isBoss = breedOf(world.rules, { breed: breedCalled(world, zombie) }).boss;
    return marker.id === id ? Array<number>(isBoss ? count : Math.round(count * strengthOf(world))).fill(index) : [];
  });
  return { id, members: [], waiting, size: waiting.length, lastKiller: null };
}

/** A group comes when its marker says, or else when an objective that names it opens, or else at the start. */
function isDue({ map, objectives }: Mission, party: Party, id: string): boolean {
  const waitsFor = markersOf(map, 'group').flatMap((marker) => (marker.id === id && marker.after) || []);
  if (waitsFor.length > 0) return waitsFor.every((objective) => isDone(party, objective));
  const users = objectives.filter(({ clear, against }) => clear === id || against === id);
  return users.length === 0 || users.some((user) => party.objectives.some((opened) => opened.id === user.id));
}

export function stepGroups(world: World, mission: Mission, party: Party): void {
  const { tick } = world;
  for (const group of party.groups) {
    const living = group.members.filter(({ alive }) => alive);
    const bounty = living.length < group.members.length && world.events.findLast(({ type }) => type === 'bounty');
    if (bounty && bounty.type === 'bounty') group.lastKiller = bounty.hunter;
    // What a member splits into or summons belongs to its group.
    const offspring = world.zombies.filter(
      (it) => it.alive && group.members.includes(it.parent as Zombie) && !living.includes(it),
    );
    group.members = [...living, ...offspring];
  }
  if (tick % ARRIVAL_TICKS !== 0) return;
  for (const { id } of markersOf(mission.map, 'group'))
    if (!party.groups.some((group) => group.id === id) && isDue(mission, party, id))
      party.groups.push(muster(world, mission, id));
  for (const group of party.groups) {
    const isSiege = mission.objectives.some(
      ({ id, against }) => against === group.id && party.objectives.some((it) => it.id === id && it.doneAt === null),
    );
    if (isSiege && zombiesLeftIn(group) === 0) Object.assign(group, muster(world, mission, group.id));
    if (tick % HUNT_TICKS === 0) steer(world, mission, group, isSiege);
    if (group.waiting.length > 0 && world.zombies.length < MOST_ZOMBIES_AT_ONCE) admit(world, mission, group);
  }
}

function admit(world: World, { map }: Mission, group: Group): void {
  const [index] = group.waiting.splice(Math.floor(world.random() * group.waiting.length), 1);
  const marker = markersOf(map, 'group')[index as number];
  if (!marker) return;
  const zombie = addZombie(world, breedCalled(world, marker.zombie), standingPoint(marker, world.terrain.size));
  if (breedOf(world.rules, zombie).boss) zombie.hp = zombie.maxHp *= strengthOf(world);
  group.members.push(zombie);
}

/** Those that besiege go for the party. The rest keep to their markers, so that nobody has to search the map for one. */
function steer(world: World, { map }: Mission, { id, members }: Group, isSiege: boolean): void {
  const goals: Point[] = isSiege
    ? world.players.filter(({ alive }) => alive)
    : markersOf(map, 'group').filter((it) => it.id === id);
  for (const zombie of members) {
    const goal = nearest(zombie, goals);
    if (goal && (isSiege || (!zombie.prey && distance(zombie, goal) > LEASH))) alert(world, zombie, goal);
  }
}
