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
        <b>Read the headline.</b> It leans left or right, libertarian or authoritarian, and elitist or populist. A
        hidden mood shifts every headline of a match the same way.
      </li>
      <li>
        <b>Push against it</b> with a Meme. {IMPACT.name} is how far it pushes. Once a match you can raise the stakes
        with it.
      </li>
      <li>
        <b>Face a rival, and add Items.</b> You see which way each Meme points. The two rivals whom you do not face{' '}
        {rules.rivalPull < 0 ? 'drag you the opposite way to their pushes' : 'pull you along'}, and {DEFENSE.name}{' '}
        blocks up to {rules.maxDefense}% of that.
      </li>
      <li>
        <b>Land nearest the centre</b> to win the round and a Pill. Places score {rules.points.join(', ')}, times the
        stakes{rules.topStakes > 1 && `, which climb to ×${rules.topStakes}. So save some currency`}.
      </li>
    </ol>
  );
}
