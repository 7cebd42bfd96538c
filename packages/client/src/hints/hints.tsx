import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';

export function Hints(_: { game: Game }): JSX.Element | null {
  return null;
}
