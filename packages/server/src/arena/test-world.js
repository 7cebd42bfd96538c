import { createRules, FULL_TURN, maxHp } from '@guncircle/shared';
import { loadContent } from '../content/load-content.ts';
import { NEW_MODE } from '../modes/modes.ts';
import { stepWorld } from './game-loop.ts';
import { addPlayer } from './spawning.ts';
import { createWorld } from './world.ts';

export const [EAST, WEST] = [0, FULL_TURN / 2];

export const content = loadContent();
export const builtInRules = createRules(content);

/** The built-in rules with a starting gun that leaves nothing to chance, changed by `gun`. */
export function steadyRules(gun = {}) {
  const [first, ...others] = content.guns;
  const steady = { ...first, pellets: 1, spread: 0, recoil: 0, kickback: 0, critChance: 0, ...gun };
  return createRules({ ...content, guns: [steady, ...others] });
}

export const box = (kind, x, y, width, height) => ({ kind, x, y, width, height });

/** Has no orbs unless asked, so that nobody gains XP by accident. */
export function makeWorld({
  size = 3000,
  obstacles = [],
  posts = [],
  rules = builtInRules,
  seed = 1,
  orbs = false,
  zombies = 0,
  mode = 'ffa',
} = {}) {
  const map = { size, obstacles: obstacles.map((obstacle, id) => ({ npc: 0, ...obstacle, id })), posts };
  const world = createWorld(rules, NEW_MODE[mode](), map, seed, zombies);
  if (!orbs) {
    world.orbGrid.clear();
    world.grownOrbs = Infinity;
  }
  return world;
}

/** Adds a player with no shield, who has always stood at this place. */
export function place(world, x, y, changes = {}) {
  const player = addPlayer(world, 'Tester');
  for (const grid of [world.bodyGrid, world.playerGrid]) grid.remove(player, player);
  Object.assign(player, { x, y, shielded: false }, changes);
  player.maxHp = maxHp(world.rules, player);
  player.hp = changes.hp ?? player.maxHp;
  player.history.reset(player);
  for (const grid of [world.bodyGrid, world.playerGrid]) grid.add(player, player);
  return player;
}

/** Queues one input. Whatever `intent` leaves out is as for a player with no lag who does nothing. */
export function feed(world, player, intent = {}) {
  const viewTick = world.tick + 1;
  player.inputs.push({ move: null, aim: player.aim, shooting: false, choice: null, viewTick, ...intent });
}

/** Gives every player one input a tick, from `intents` (by player id) or else idle. Gives what happened. */
export function run(world, ticks, intents = {}) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (const player of world.players) feed(world, player, intents[player.id]);
    events.push(...stepWorld(world));
  }
  return events;
}

/** Runs ticks in which one player holds an intent and the others idle. */
export const act = (world, player, intent, ticks = 1) => run(world, ticks, { [player.id]: intent });

/** Fires once, and runs until no bullet is in the air. */
export function shoot(world, player, intent = {}) {
  while (player.cooldown >= 1 || player.reloading > 0) run(world, 1);
  const events = act(world, player, { shooting: true, ...intent });
  while (world.bullets.length > 0) events.push(...run(world, 1));
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
export const orbsOf = (world) => world.orbGrid.inBox(0, 0, world.terrain.size, world.terrain.size);
export const totalXp = (holders) => holders.reduce((total, { xp }) => total + xp, 0);
