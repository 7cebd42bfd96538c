import './how-to-play.css';
import type { JSX } from 'preact';
import { useContent } from './content.ts';
import { DEFENSE, IMPACT } from './terms.ts';

export function HowToPlay(): JSX.Element | null {
  const rules = useContent()?.crucible;
  if (!rules) return null;
  return (
    <ol class="how-to-play">
      <li>
        <b>Read the headline.</b> It hides a lean: left or right, libertarian or authoritarian, elitist or populist.
      </li>
      <li>
        <b>Push against it.</b> In {rules.debateSeconds} seconds, play a Meme that points the other way, with up to{' '}
        {rules.maxItems} Items. {IMPACT.name} is how far it pushes.
      </li>
      <li>
        <b>Mind your rivals.</b>{' '}
        {rules.rivalPull < 0
          ? 'Their pushes cause a backlash, which pulls you the opposite way.'
          : 'Their pushes pull you along.'}{' '}
        {DEFENSE.name} blocks up to {rules.maxDefense}% of that.
      </li>
      <li>
        <b>Land nearest the centre</b> to win the round and a Pill. Places score {rules.points.join(', ')}, over{' '}
        {rules.rounds} rounds.
      </li>
    </ol>
  );
}
