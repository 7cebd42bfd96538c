import { createRules, FULL_TURN, maxHp, STATS, secondsToTicks, unpackMeans } from '@guncircle/shared';
import { loadContent } from '../../server/src/content/load-content.ts';
import { modeCalled } from './modes/modes.ts';
import { Simulation } from './simulation/simulation.ts';
import { isBody } from './world/entity-types.ts';

export const [EAST, WEST] = [0, FULL_TURN / 2];

export const content = loadContent();
export const builtInRules = createRules(content);
const { arena } = content;
export const RESPAWN_TICKS = secondsToTicks(arena.player.respawn);
export const SHIELD_TICKS = secondsToTicks(arena.player.shield);
export const REGEN_DELAY_TICKS = secondsToTicks(arena.player.regenDelay);
export const COMBO_TICKS = secondsToTicks(arena.combo.seconds);
export const BREATHER_TICKS = secondsToTicks(arena.waves.breather);
export const PICKUP_RADIUS = arena.orbs.pickup;

/** The built-in rules with a starting gun that leaves nothing to chance, changed by `gun`. */
export function steadyRules(gun = {}) {
  const [first, ...others] = content.guns;
  const steady = { ...first, pellets: 1, spread: 0, recoil: 0, kickback: 0, critChance: 0, ...gun };
  return createRules({ ...content, guns: [steady, ...others] });
}

export const box = (kind, x, y, width, height) => ({ kind, x, y, width, height });

const simulations = new WeakMap();
export const simulationOf = (world) => simulations.get(world);

/** Takes a map's fields, and a simulation's options. It has no orbs unless asked, so that nobody gains XP by accident. */
export function makeWorld({ size = 3000, obstacles, markers, spawns, mode = 'ffa', orbs = false, ...options } = {}) {
  const simulation = new Simulation({
    rules: builtInRules,
    seed: 1,
    map: { size, obstacles, markers, spawns },
    mode: modeCalled(mode),
    orbs: orbs ? undefined : 0,
    ...options,
  });
  simulations.set(simulation.world, simulation);
  return simulation.world;
}

export const apply = (world, command) => simulationOf(world).apply(command);
export const join = (world, name = 'Tester') => apply(world, { type: 'join', name });
export const leave = (world, { id }) => apply(world, { type: 'leave', player: id });
export const kill = (world, { id }, by) => apply(world, { type: 'kill', player: id, by });
export const giveXp = (world, { id }, xp) => apply(world, { type: 'giveXp', player: id, xp });
export const step = (world) => simulationOf(world).step();

export function adjust(world, entity, changes) {
  apply(world, { type: 'adjust', target: { kind: entity.kind, id: entity.id }, changes });
  return entity;
}

/** The ranks of a player who has spent points on one stat. */
export const ranksIn = (stat, points) => STATS.map((each) => (each === stat ? points : 0));

/** Adds a player with no shield, who has always stood at this position. */
export function place(world, x, y, changes = {}) {
  const player = join(world);
  apply(world, { type: 'teleport', player: player.id, x, y });
  const health = maxHp(world.rules, { ...player, ...changes });
  return adjust(world, player, { shielded: false, maxHp: health, hp: health, ...changes });
}

export const placeZombie = (world, x, y, breed = 0) => apply(world, { type: 'addZombie', breed, x, y });

/** Queues one input. Whatever `intent` leaves out is as for a player with no lag who does nothing. */
export function feed(world, player, intent = {}) {
  const input = {
    move: null,
    aim: player.aim,
    shooting: false,
    ability: false,
    choice: null,
    viewTick: world.tick + 1,
    ...intent,
  };
  apply(world, { type: 'input', player: player.id, input });
}

/** Gives every person one input a tick, from `intents` (by player id) or else idle. Gives what happened. */
export function run(world, ticks, intents = {}) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (const player of world.players) if (!player.bot) feed(world, player, intents[player.id]);
    events.push(...step(world));
  }
  return events;
}

/** Runs ticks in which one player holds an intent and the others idle. */
export const act = (world, player, intent, ticks = 1) => run(world, ticks, { [player.id]: intent });

/** Fires once, and runs until no bullet is in the air. */
export function shoot(world, player, intent = {}) {
  while (player.cooldown >= 1 || player.reloading > 0) run(world, 1);
  const events = act(world, player, { shooting: true, ...intent });
  while (world.entities.bullet.length > 0) events.push(...run(world, 1));
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
/** The harm that was done to bodies, or that a shield stopped. */
export const hitsIn = (events) => ofType(events, 'damage').filter(({ target }) => isBody(target));
export const orbsOf = (world) => world.entities.orb.filter(({ alive }) => alive);
export const totalXp = (holders) => holders.reduce((total, { xp }) => total + xp, 0);

export const indexOf = (rows, id) => rows.findIndex((row) => row.id === id);
export const abilityCalled = (id) => content.abilities[indexOf(content.abilities, id)];

/** A class's fields for `place`, with its newest gun in hand. */
export function inClass(id) {
  const branch = 1 + indexOf(content.branches, id);
  return { branch, gun: builtInRules.classes[branch].guns.at(-1) };
}

export const harmTo = (target, events) =>
  hitsIn(events).reduce((total, event) => total + (event.target === target ? event.amount : 0), 0);

/** The id of the gun or the ability that ended a player's last life, or else the kind of harm. */
export function causeOfDeath({ death }) {
  const { kind, item } = unpackMeans(content, death.means);
  return item?.id ?? kind;
}
