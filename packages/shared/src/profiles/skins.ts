export const SKIN_SLOTS = ['body', 'gun', 'tag'] as const;
export type SkinSlot = (typeof SKIN_SLOTS)[number];

/** What the page knows how to draw in each slot. */
export const SKIN_STYLES = {
  body: ['plain', 'stripes', 'rings', 'dots', 'slashes', 'camo', 'honeycomb', 'stars', 'sunburst', 'terminal'],
  gun: ['plain', 'bands', 'checks', 'vents', 'core', 'inlay'],
  tag: ['plain', 'plate', 'brackets', 'glow', 'ribbon', 'poster'],
} as const;

export const MAX_SKINS = 255;

/** Cosmetic only. The first of each slot is free, and is worn by whoever has chosen nothing. */
export interface Skin {
  id: string;
  name: string;
  slot: SkinSlot;
  /** Everyone owns a skin that costs 0. One that costs null is not sold, and can only be given. */
  price: number | null;
  currency: 'coins' | 'pills';
  style: (typeof SKIN_STYLES)[SkinSlot][number];
  /** Null is the side's colour: blue for oneself, red for an enemy. */
  colour: string | null;
  accent: string;
}

/** A skin's id for each slot. */
export type Worn = Record<SkinSlot, string>;
export type Outfit = Record<SkinSlot, Skin>;

export const skinsFor = (skins: readonly Skin[], slot: SkinSlot): Skin[] => skins.filter((skin) => skin.slot === slot);

export const bySlot = <T>(valueFor: (slot: SkinSlot, order: number) => T): Record<SkinSlot, T> =>
  Object.fromEntries(SKIN_SLOTS.map((slot, order) => [slot, valueFor(slot, order)])) as Record<SkinSlot, T>;

/** A byte for each slot, so that 0 is the plain outfit. */
export const packOutfit = (skins: readonly Skin[], worn: Worn): number =>
  SKIN_SLOTS.reduce((packed, slot, order) => {
    const index = skinsFor(skins, slot).findIndex(({ id }) => id === worn[slot]);
    return packed | (Math.max(0, index) << (8 * order));
  }, 0);

export const unpackOutfit = (skins: readonly Skin[], packed: number): Outfit =>
  bySlot((slot, order) => {
    const choices = skinsFor(skins, slot);
    return (choices[(packed >> (8 * order)) & 255] ?? choices[0]) as Skin;
  });
