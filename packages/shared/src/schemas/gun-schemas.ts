import { z } from 'zod';
import {
  type Gun,
  MAX_BARREL_LENGTH,
  MAX_BLAST_RADIUS,
  MAX_FUSE_SECONDS,
  MAX_SPREAD,
  PLAYER_RADIUS,
} from '../index.ts';
import { colour, id, label, ownId, range } from './fields.ts';

export const blastFields = {
  radius: range(20, MAX_BLAST_RADIUS).describe('World units.'),
  damage: range(0.1, 1000).describe('At its centre. It falls to half at the edge.'),
};

export const blast = z.strictObject(blastFields).describe('The explosion. Walls stop it.');

export const fuse = range(0.2, MAX_FUSE_SECONDS).describe('Seconds from the warning to the blast.');

const bulletFields = {
  damage: range(0.1, 1000).describe('Per pellet.'),
  range: range(50, 3000).describe("World units from the barrel's tip."),
  bulletSpeed: range(100, 5000).describe('World units a second.'),
  bulletSize: range(1, 20).describe("A bullet's radius."),
  bulletColor: colour.describe("A bullet's colour, such as #ffcc00."),
  pierce: range(0, 8).int().default(0).describe('How many bodies a bullet passes through.'),
  bounces: range(0, 8).int().default(0).describe('How often a bullet comes off a wall.'),
  blast: blast.nullable().default(null).describe('A bullet explodes wherever it stops.'),
  homing: range(0, 720).default(0).describe('Degrees a second that a bullet turns towards an enemy ahead.'),
  slow: range(0, 5).default(0).describe('Seconds for which its victim is slowed.'),
  burn: z
    .strictObject({
      damage: range(0.1, 200).describe('For each second.'),
      seconds: range(0.5, 10).describe('A second hit starts them again.'),
    })
    .nullable()
    .default(null)
    .describe('Sets its victim on fire.'),
};

export const bullet = z.strictObject(bulletFields).describe('What it fires.');

export const gun: z.ZodType<Gun> = z.strictObject({
  id: ownId,
  name: label,
  category: id.describe("Branches unlock categories. The first gun's category is always unlocked."),
  ...bulletFields,
  cooldown: range(0.03, 10).describe('Seconds between shots, or between bursts.'),
  magazine: range(1, 500).int().describe('Shots between reloads.'),
  reloadTime: range(0.1, 20).describe('Seconds.'),
  pellets: range(1, 16).int().describe('Bullets from each barrel in one shot.'),
  spread: range(0, MAX_SPREAD).describe('The width of the cone, in degrees.'),
  critChance: range(0, 1).describe('The chance of a critical hit, from 0 to 1.'),
  recoil: range(0, 30).describe('Degrees that a shot turns the gun.'),
  kickback: range(0, 600).describe('The backward speed that a shot gives the shooter, in world units a second.'),
  barrelLength: range(PLAYER_RADIUS, MAX_BARREL_LENGTH).describe("From the player's centre to the tip."),
  barrelWidth: range(2, 30).describe('World units.'),
  barrels: z
    .array(range(-180, 180))
    .min(1)
    .max(8)
    .default([0])
    .describe('The angle of each from the aim, in degrees. All fire at once.'),
  burst: z
    .strictObject({
      shots: range(2, 10).int().describe('Each takes a round.'),
      gap: range(0.03, 1).describe('Seconds between them.'),
    })
    .nullable()
    .default(null)
    .describe('One pull of the trigger fires several shots.'),
  charge: range(0, 5).default(0).describe('Seconds for which the trigger is held for a shot of full power.'),
});
