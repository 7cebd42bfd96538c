// Shorthands for the commands with which tests and benchmarks set a scene.

import type { Player, Simulation, Zombie } from '@guncircle/engine';
import type { MapDocument, Point } from '@guncircle/shared';
import { classOf, isBreakable } from '@guncircle/shared';

interface Host {
  simulation: Simulation;
}

export const adjust = (
  { simulation }: Host,
  { kind, id }: Player | Zombie,
  changes: Partial<Player> | Partial<Zombie>,
): void => simulation.apply({ type: 'adjust', target: { kind, id }, changes });

/** The player stands there at rest, with no shield. */
export function place(host: Host, player: Player, x: number, y: number): void {
  host.simulation.apply({ type: 'teleport', player: player.id, x, y });
  adjust(host, player, { shielded: false });
}

/** Puts a player in a class, with its newest gun in hand. */
export function equip(host: Host, player: Player, id: string): void {
  const { rules } = host.simulation.world;
  const branch = 1 + rules.branches.findIndex((row) => row.id === id);
  adjust(host, player, {
    branch,
    gun: classOf(rules, { branch }).guns.at(-1),
    abilityCooldown: 0,
    usingAbility: false,
  });
}

export const join = ({ simulation }: Host, name: string): Player => simulation.apply({ type: 'join', name });

export const giveXp = ({ simulation }: Host, { id }: Player, xp: number): void =>
  simulation.apply({ type: 'giveXp', player: id, xp });

export const kill = ({ simulation }: Host, { id }: Player, by?: Player | Zombie): void =>
  simulation.apply({ type: 'kill', player: id, by: by && { kind: by.kind, id: by.id } });

export const harm = ({ simulation }: Host, target: Player | Zombie, amount: number, by: Player | Zombie): void =>
  simulation.apply({
    type: 'damage',
    target: { kind: target.kind, id: target.id },
    amount,
    by: { kind: by.kind, id: by.id },
  });

export const addZombie = ({ simulation }: Host, breed: number, { x, y }: Point): Zombie =>
  simulation.apply({ type: 'addZombie', breed, x, y });

export const adjustMode = ({ simulation }: Host, changes: object): void =>
  simulation.apply({ type: 'adjustMode', changes });

export const adjustRound = (
  { simulation }: Host,
  changes: { startsAt?: number; endsAt?: number; scores?: number[] },
): void => simulation.apply({ type: 'adjustRound', changes });

export const pauseBots = ({ simulation }: Host, isPaused: boolean = true): void =>
  simulation.apply({ type: 'pauseBots', isPaused });

export const dropOrbs = ({ simulation }: Host, { x, y }: Point, xp: number): void =>
  simulation.apply({ type: 'dropOrbs', x, y, xp });

export const clear = ({ simulation }: Host, kind: string): void => simulation.apply({ type: 'clear', kind });

/** A crate or a barrel that breaks is news that no client can predict, so each becomes a wall. */
export const withoutCrates = (map: MapDocument): MapDocument => ({
  ...map,
  obstacles: map.obstacles?.map((shape) => (isBreakable(shape) ? { ...shape, kind: 'wall' } : shape)),
});
