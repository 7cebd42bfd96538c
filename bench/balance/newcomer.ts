import { botInput, canSee, createBot } from '@guncircle/engine';
import { DEFAULT_SETTINGS } from '@guncircle/server';
import { FIGHT_TICKS, secondsToTicks, TICK_RATE, viewAround } from '@guncircle/shared';
import { adjust } from '../virtual-room/staging.ts';
import { RULES, VirtualRoom } from '../virtual-room/virtual-room.ts';

const GIVE_UP_TICKS = secondsToTicks(180);
const FIRST_CHOICE_LEVEL = Math.min(...RULES.branches.map(({ level }) => level));

/** Seconds from joining. Infinity for what never happened. */
export interface FirstVisit {
  metOpponent: number;
  died: number;
  offeredClass: number;
}

/** A clumsy player joins a room with the default settings: the worst bot's aim, and still for half of the time. */
export function firstVisit(seed: number, roomAgeSeconds: number): FirstVisit {
  const room = new VirtualRoom({ ...DEFAULT_SETTINGS, seed });
  const { world, simulation } = room;
  room.run(roomAgeSeconds);
  const joinedAt = world.tick;
  // Half begin by an outpost, as a new profile does, and half anywhere, as one with no profile does.
  const player = simulation.apply({ type: 'join', name: 'Newcomer', isNewcomer: seed % 4 < 2 });
  const hands = createBot(player, 0);
  const visit = { metOpponent: Infinity, died: Infinity, offeredClass: Infinity };
  for (let tick = 0; tick < GIVE_UP_TICKS && (tick <= secondsToTicks(60) || visit.offeredClass === Infinity); tick++) {
    const input = botInput(hands, world);
    // A bot cannot find its way out of an outpost, so this one is kept out like the others.
    adjust(room, player, { fighting: FIGHT_TICKS });
    simulation.apply({ type: 'input', player: player.id, input: tick % 120 < 60 ? { ...input, move: null } : input });
    room.tick();
    const now = (world.tick - joinedAt) / TICK_RATE;
    const view = viewAround(player, world.terrain.size);
    if (world.players.some((other) => canSee(world, player, view, other)))
      visit.metOpponent = Math.min(visit.metOpponent, now);
    if (!player.alive) visit.died = Math.min(visit.died, now);
    if (player.level >= FIRST_CHOICE_LEVEL) visit.offeredClass = Math.min(visit.offeredClass, now);
  }
  return visit;
}
