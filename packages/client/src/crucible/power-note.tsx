import { type Faction, powerOf } from '@guncircle/shared';
import type { JSX } from 'preact';
import { rich } from '../language/rich.ts';
import { useContent } from './content.ts';
import { effectsText } from './effect-words.ts';

export function PowerNote({ faction }: { faction: Faction }): JSX.Element | null {
  const content = useContent();
  const power = content && powerOf(content, faction);
  return power ? (
    <span class="power-note">
      {rich('<name>{power}.</name> {effects}', {
        name: (words) => <strong>{words}</strong>,
        power: power.name,
        effects: effectsText(power),
      })}
    </span>
  ) : null;
}
