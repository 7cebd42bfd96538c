import {
  distance,
  MISSION,
  type Mission,
  markersOf,
  PICKUP_RADIUS,
  type Point,
  secondsToTicks,
  standingPoint,
  TEAM_PASSES,
} from '@guncircle/shared';
import type { Pickup } from '../entities/pickup.ts';
import { peopleIn } from '../match/sides.ts';
import { fallenMarkers, nearest, rallyAt, rescueFor, stepRevival } from '../modes/revival.ts';
import { addEntity } from '../world/entities.ts';
import { randomOpenPoint } from '../world/open-ground.ts';
import type { Mode, World } from '../world/world.ts';
import { bossMarkers } from '../zombies/bosses.ts';
import { stepGroups } from './groups.ts';
import { openObjectives, stepObjectives } from './objectives.ts';
import { addToBag, createParty, type Party } from './party.ts';
import { concludeMission } from './progress.ts';

/** Someone whom nobody revives gets up at the checkpoint after the first, and a party that is all down after the second. */
const DOWN_TICKS = secondsToTicks(15);
const WIPE_TICKS = secondsToTicks(3);
/** The result waits for the last lines to be read, and without a lobby for someone to ask for another run. */
const RESULT_TICKS = { lobby: secondsToTicks(20), alone: secondsToTicks(600) };
/** A bot keeps this near to a person. */
const ESCORT = 220;

const missionIn = ({ mission }: World): Mission => mission as Mission;

const startOf = ({ map, players }: World, { checkpoint }: Party): Point =>
  checkpoint ?? (map.spawns[players.length % map.spawns.length] as Point);

/** A party works through a mission's objectives. */
export const mission: Mode<Party> = {
  id: MISSION,
  sides: 'together',
  hasOutposts: true,
  respawns: false,
  droppedShare: 0,
  start(world) {
    const plan = missionIn(world);
    const party = createParty(plan, world.random);
    if (world.map.spawns.length === 0) party.checkpoint = randomOpenPoint(world, world.random);
    for (const { item, ...at } of markersOf(plan.map, 'pickup'))
      addEntity<Pickup>(world, {
        kind: 'pickup',
        alive: true,
        ...standingPoint(at, world.map.size),
        radius: PICKUP_RADIUS,
        item,
      });
    openObjectives(world, plan, party);
    return party;
  },
  startOf,
  passes: ({ doors }) => doors | TEAM_PASSES,
  dutyOf(world, { revival }, bot) {
    const leader = nearest(bot, peopleIn(world));
    return rescueFor(world, revival, bot) ?? (leader && distance(bot, leader) > ESCORT ? leader : undefined);
  },
  step(world, party) {
    const plan = missionIn(world);
    for (const event of world.events) if (event.type === 'pickup') addToBag(party, event.item, 1, event.player);
    stepFallen(world, party);
    stepGroups(world, plan, party);
    stepObjectives(world, plan, party);
    for (const player of world.players) player.doors = party.doors | TEAM_PASSES;
    if (party.outcome || world.tick >= (world.round?.endsAt ?? 0) || world.round?.isStopped)
      for (const zombie of world.zombies) zombie.alive = false;
  },
  isOver: (_, { outcome }) => outcome !== null,
  conclude: (world, party) => concludeMission(world, missionIn(world), party),
  resultTicks: ({ hasLobby }) => RESULT_TICKS[hasLobby ? 'lobby' : 'alone'],
  status: (world, { revival }) => ({ markers: [...fallenMarkers(revival, 1), ...bossMarkers(world)] }),
};

function stepFallen(world: World, party: Party): void {
  const { players, tick } = world;
  stepRevival(world, party.revival);
  const isWiped = players.length > 0 && players.every(({ alive }) => !alive);
  if (isWiped && !party.isWiped && ++party.wipes === missionIn(world).lives) party.outcome ??= 'lost';
  party.isWiped = isWiped;
  if (party.revival.down.length === 0 || party.outcome) return;
  const isOverdue = isWiped && players.every(({ diedAt }) => diedAt <= tick - WIPE_TICKS);
  rallyAt(world, party.revival, startOf(world, party), isOverdue ? tick : tick - DOWN_TICKS);
}
