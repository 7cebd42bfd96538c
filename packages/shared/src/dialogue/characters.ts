export const MAX_NPCS = 24;
/** The side of one frame of a sprite sheet, in pixels. Frames count from 0, along each row in turn. */
export const SPRITE_SIZE = 64;
/** How near a player must stand to talk, in world units. */
export const TALK_DISTANCE = 110;

interface SpriteAnimation {
  frames: number[];
  fps: number;
}

/** What everyone may know of a character. Its sprite sheet is at `api/sprites/ID.png`, and its story stays secret. */
export interface Npc {
  id: string;
  /** Stands for the id in its sprite sheet's address, for a mission's own character. */
  sheet?: string;
  name: string;
  /** A few words on what it is good for. */
  role: string;
  idle: SpriteAnimation;
  talk: SpriteAnimation | null;
  /** The locked room beside its outpost. */
  door: { id: string; name: string } | null;
}

/** A keepsake, which lasts and gives no help in a fight. */
export interface Item {
  id: string;
  name: string;
  description: string;
}

/** What a story can give beside items and skins. */
export const COINS = 'coins';
export const MEDKIT = 'medkit';
