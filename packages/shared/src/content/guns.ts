export interface Blast {
  radius: number;
  /** At its centre. It falls to half at the edge. */
  damage: number;
}

/** What a gun, a turret or a zombie fires. Its effects combine. */
export interface BulletType {
  /** Per pellet. */
  damage: number;
  /** World units from the barrel's tip. */
  range: number;
  /** World units a second. */
  bulletSpeed: number;
  /** A bullet's radius. */
  bulletSize: number;
  bulletColor: string;
  /** How many bodies it passes through. */
  pierce: number;
  /** How often it comes off a wall. */
  bounces: number;
  /** It explodes wherever it stops. */
  blast: Blast | null;
  /** Degrees a second that it turns towards an enemy ahead. */
  homing: number;
  /** Seconds for which its victim is slowed. */
  slow: number;
  /** `damage` is for each second. */
  burn: { damage: number; seconds: number } | null;
}

export interface Gun extends BulletType {
  id: string;
  name: string;
  /** Branches unlock categories. The first gun's category is always unlocked. */
  category: string;
  /** Seconds between shots, or between bursts. */
  cooldown: number;
  magazine: number;
  /** Seconds. */
  reloadTime: number;
  /** From each barrel. */
  pellets: number;
  /** The width of the cone, in degrees. */
  spread: number;
  /** From 0 to 1. */
  critChance: number;
  /** Degrees that a shot turns the gun. */
  recoil: number;
  /** The backward speed that a shot gives the shooter, in world units a second. */
  kickback: number;
  /** From the player's centre to the tip. */
  barrelLength: number;
  barrelWidth: number;
  /** The angle of each from the aim, in degrees. All fire at once. */
  barrels: number[];
  /** One pull of the trigger fires so many shots, `gap` seconds apart. */
  burst: { shots: number; gap: number } | null;
  /** Seconds for which the trigger is held for a shot of full power. */
  charge: number;
}
