import {
  type Branch,
  type Gun,
  MAX_BARREL_LENGTH,
  MAX_BODY_RADIUS,
  MAX_BRANCHES,
  MAX_GUNS,
  MAX_LEVEL,
  MAX_SKINS,
  MAX_SPREAD,
  PLAYER_RADIUS,
  SKIN_STYLES,
  type Skin,
  TRAITS,
  type ZombieKind,
} from '@guncircle/shared';
import { z } from 'zod';

const id = z.string().regex(/^[a-z0-9_-]{1,32}$/, 'must be up to 32 lower-case letters, digits, _ or -');
const label = z.string().trim().min(1).max(24);
const range = (low: number, high: number): z.ZodNumber => z.number().min(low).max(high);
const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #ffcc00');

const gun: z.ZodType<Gun> = z.strictObject({
  id,
  name: label,
  category: id,
  damage: range(0.1, 1000),
  cooldown: range(0.03, 10),
  magazine: range(1, 500).int(),
  reloadTime: range(0.1, 20),
  pellets: range(1, 16).int(),
  spread: range(0, MAX_SPREAD),
  range: range(50, 3000),
  bulletSpeed: range(100, 5000),
  bulletSize: range(1, 20),
  bulletColor: colour,
  critChance: range(0, 1),
  recoil: range(0, 30),
  kickback: range(0, 600),
  barrelLength: range(PLAYER_RADIUS, MAX_BARREL_LENGTH),
  barrelWidth: range(2, 30),
});

const branch: z.ZodType<Branch> = z.strictObject({
  id,
  name: label,
  description: z.string().max(120),
  level: range(2, MAX_LEVEL).int(),
  parent: id.nullable(),
  multipliers: z.partialRecord(z.enum(TRAITS), range(0.1, 5)),
  unlocks: z.array(id).max(MAX_GUNS),
});

const zombie: z.ZodType<ZombieKind> = z.strictObject({
  id,
  name: label,
  weight: range(0.01, 1000),
  hp: range(1, 10_000),
  speed: range(10, 600),
  radius: range(12, MAX_BODY_RADIUS),
  damage: range(0.1, 1000),
  biteCooldown: range(0.1, 10),
  notice: range(0, 1000),
  xp: range(0, 1000).int(),
  coins: range(0, 1000).int(),
  color: colour,
  spikes: range(3, 24).int(),
});

const skinIn = (slot: Skin['slot']) =>
  z.strictObject({
    id,
    name: label,
    slot: z.literal(slot),
    price: range(0, 1_000_000).int().nullable(),
    style: z.enum(SKIN_STYLES[slot]),
    colour: colour.nullable(),
    accent: colour,
  });

const skin: z.ZodType<Skin> = z.discriminatedUnion('slot', [skinIn('body'), skinIn('gun'), skinIn('tag')]);

export const skinsFile = z.object({ skins: z.array(skin).max(MAX_SKINS) });
export const zombiesFile = z.object({ zombies: z.array(zombie).min(1).max(32) });
export const gunsFile = z.object({ guns: z.array(gun).min(1).max(MAX_GUNS) });
export const branchesFile = z.object({ branches: z.array(branch).max(MAX_BRANCHES) });
