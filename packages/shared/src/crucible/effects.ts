import type { Axis } from './vector.ts';

/** What a card or a faction's power does beyond a push and a defence. The target is the rival that a stack faces. */
export type Effect =
  /** One's Meme pushes this much harder, or below 0 softer. */
  | { kind: 'amplify'; percent: number }
  /** One's Meme pushes the other way on this axis. */
  | { kind: 'flip'; axis: Axis }
  /** Adds this much of the target's Meme to one's push. */
  | { kind: 'copy'; percent: number }
  /** Takes this much off the target's Meme. */
  | { kind: 'muffle'; percent: number }
  /** The target's costliest Item is paid for, and does nothing. An Item that cancels is safe. */
  | { kind: 'cancel' }
  /** Takes this much off one's result on this axis. */
  | { kind: 'damp'; axis: Axis; percent: number }
  /** So many more points for first place, and as many fewer for third or fourth. */
  | { kind: 'wager'; points: number }
  /** Takes currency from the target, after the round. */
  | { kind: 'tax'; amount: number }
  | { kind: 'income'; amount: number }
  /** This much of one's unspent currency is added to it, rounded down. */
  | { kind: 'interest'; percent: number }
  /** The next hand is refilled to so many more Memes. */
  | { kind: 'draw'; count: number }
  /** This much of one's Items' push and defence acts again in the next round. */
  | { kind: 'linger'; percent: number }
  /** One sees the rivals' Memes, and not only their directions, while choosing Items. */
  | { kind: 'peek' };

type EffectKind = Effect['kind'];

export const hasEffect = ({ effects }: { effects: readonly Effect[] }, kind: EffectKind): boolean =>
  effects.some((effect) => effect.kind === kind);
