import { STATS } from '../content/types.ts';
import type { Point } from '../math/geometry.ts';

/** Speeds are in world units a tick. */
export interface Mover extends Point {
  vx: number;
  vy: number;
}

/** A body that can be thrown or slowed. */
export interface Walker extends Mover {
  /** For so many ticks it flies along this angle, in steps of a turn, and cannot steer. */
  thrustTicks: number;
  thrustAngle: number;
  /** Ticks. */
  slowed: number;
}

/** All that `stepPlayer` reads and writes, and so all that a client can predict. */
export interface PlayerState extends Walker {
  alive: boolean;
  /** The spawn shield. */
  shielded: boolean;
  /** In steps of a turn. */
  aim: number;
  /** How many steps the gun is turned away from the aim. */
  recoil: number;
  /** An index into the content's list of guns. */
  gun: number;
  /** Ticks until the gun can fire. */
  cooldown: number;
  /** Ticks until the magazine is full, or 0. */
  reloading: number;
  /** For how many ticks the gun has been charging. */
  charge: number;
  /** Shots that are left of a burst. */
  burst: number;
  /** Ticks until the ability can be used. */
  abilityCooldown: number;
  /** From the press until the ability is over, for as long as it goes with the player. */
  usingAbility: boolean;
  /** From supply drops: 1 more than the index of a gun, and than that of a supply that boosts. 0 for none. */
  gift: number;
  boost: number;
  /** Ticks for which the player can only aim and choose, before a round or after it. */
  frozen: number;
  /** How many perks of each stat, for `perksIn`. */
  perks: number;
  /** Rounds left in each gun. */
  ammo: number[];
  /** With `shots`, decides recoil and spread. The server draws one for each life. */
  seed: number;
  /** Shots fired in this life. */
  shots: number;
  level: number;
  /** Points spent on each stat. */
  ranks: number[];
  /** An index into the rules' list of classes. 0 until a branch is chosen. */
  branch: number;
  /** Ticks until outposts let the player in again. */
  fighting: number;
  /** The doors that open, as bits from `passFor`. They outlast a death. */
  doors: number;
}

/** What only the server decides, and tells only the player concerned. */
export interface Vitals {
  hp: number;
  xp: number;
  /** On the leaderboard, from 1. It is 0 in and near an outpost. */
  rank: number;
  /** Players killed in this life. */
  kills: number;
  /** These outlast a death. With a profile, they are only those that its database holds. */
  coins: number;
  /** Earned, and on their way to the database. */
  unsavedCoins: number;
  /** Zombies killed in quick succession, and the tick at which that run ends. */
  combo: number;
  comboEndsAt: number;
  medkits: number;
  /** 1 while on fire. */
  burning: number;
  /** Perks that have been earned, and not yet picked. */
  perkPicks: number;
  /** The rooms whose chest is empty, as bits from `doorPass`. */
  looted: number;
}

export const CHOICE_KINDS = ['reload', 'gun', 'upgrade', 'branch', 'respawn', 'medkit', 'perk'] as const;

export interface Choice {
  kind: (typeof CHOICE_KINDS)[number];
  /** Which gun, stat or class. For a perk, which stat. */
  index: number;
}

/** What a player wants during one tick. Angles are in steps of a turn. */
export interface Input {
  move: number | null;
  aim: number;
  shooting: boolean;
  ability: boolean;
  choice: Choice | null;
  /** The moment of the world that was on the player's screen, in ticks. */
  viewTick: number;
}

/** With every number at 0. */
export const blankState = (guns: number): PlayerState => ({
  x: 0,
  y: 0,
  vx: 0,
  vy: 0,
  alive: false,
  shielded: false,
  aim: 0,
  recoil: 0,
  gun: 0,
  cooldown: 0,
  reloading: 0,
  charge: 0,
  burst: 0,
  abilityCooldown: 0,
  usingAbility: false,
  gift: 0,
  boost: 0,
  frozen: 0,
  perks: 0,
  thrustTicks: 0,
  thrustAngle: 0,
  slowed: 0,
  ammo: Array.from({ length: guns }, () => 0),
  seed: 0,
  shots: 0,
  level: 0,
  ranks: Array.from(STATS, () => 0),
  branch: 0,
  fighting: 0,
  doors: 0,
});

export const copyState = (state: PlayerState): PlayerState => ({
  ...state,
  ammo: state.ammo.slice(),
  ranks: state.ranks.slice(),
});
