import './champions.css';
import type { Champion } from '@guncircle/shared';
import { formatNumber, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { colourBlind } from '../settings/preferences.ts';
import { outfitFrom } from '../skins/outfit.ts';
import { Portrait } from '../skins/portrait.tsx';
import { Problem } from '../ui/problem.tsx';
import { useFetched } from '../ui/use-fetched.ts';
import { Section, type SectionProps } from './section.tsx';

const VIEW = { x: -23, y: -23, width: 46, height: 46 };
const MARKED_VIEW = { x: -34, y: -34, width: 68, height: 68 };

export function Champions({ profile, content }: SectionProps): JSX.Element {
  const { value: champions, error } = useFetched<Champion[]>('leaderboard', profile.stats.bestScore);
  // The player's own row follows a rename or a new skin without another request.
  const rows = champions?.map((row) =>
    row.id === profile.id ? { ...row, name: profile.name, worn: profile.worn } : row,
  );
  const marked = colourBlind.value;
  return (
    <Section title={t('All-time leaderboard')} note={t('Most XP in one life, in a public room')} half>
      <Problem text={error ?? null} />
      {rows?.length === 0 && <p class="hint">{t('Nobody has scored yet. The top place is yours for the taking.')}</p>}
      <ol class="champions">
        {rows?.map(({ id, name, worn, bestScore }, index) => (
          <li key={id} aria-current={id === profile.id}>
            <span class="rank">{index + 1}</span>
            <Portrait
              outfit={outfitFrom(content.skins, worn)}
              enemy={id !== profile.id}
              marked={marked}
              view={marked ? MARKED_VIEW : VIEW}
            />
            <bdi>{name}</bdi>
            <b>{formatNumber(bestScore)}</b>
          </li>
        ))}
      </ol>
    </Section>
  );
}
