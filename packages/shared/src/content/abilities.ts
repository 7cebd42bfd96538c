import type { Blast, BulletType } from './guns.ts';

/** `push` is how far the victim is thrown. */
export interface Strike {
  damage: number;
  push: number;
}

/** What each kind takes. Distances are in world units, and times in seconds. */
interface AbilityKinds {
  dash: { distance: number };
  ram: Strike & { distance: number };
  shove: Strike & { radius: number };
  pull: { range: number; width: number; damage: number };
  cloak: { seconds: number; speed: number };
  scan: { seconds: number; radius: number };
  heal: { seconds: number; radius: number; health: number };
  grenade: { range: number; fuse: number; blast: Blast };
  mine: { seconds: number; count: number; trigger: number; fuse: number; blast: Blast };
  wall: { seconds: number; posts: number; hp: number };
  turret: { seconds: number; hp: number; interval: number; bullet: BulletType };
  drones: { seconds: number; count: number; hp: number; range: number; speed: number; damage: number };
}

export type AbilityKind = keyof AbilityKinds;

export type Ability<Kind extends AbilityKind = AbilityKind> = {
  [Each in Kind]: AbilityKinds[Each] & {
    kind: Each;
    id: string;
    name: string;
    description: string;
    /** From one use to the next. */
    cooldown: number;
    /** From the press to the effect. Others see it coming, and the gun holds its fire. */
    windUp: number;
  };
}[Kind];
