import type { JSX } from 'preact';
import { HowToPlay } from './how-to-play.tsx';

export function Entry(): JSX.Element {
  return <HowToPlay />;
}
