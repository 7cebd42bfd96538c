import './belongings.css';
import { formatNumber, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Notes } from '../notepad/notes.tsx';
import { Section, type SectionProps } from './section.tsx';

export function SavedNotes(): JSX.Element {
  return (
    <Section title={t('Notepad')} half>
      <Notes />
    </Section>
  );
}

export function Keepsakes({ profile, content }: SectionProps): JSX.Element {
  const held = content.items.filter(({ id }) => (profile.items[id] ?? 0) > 0);
  return (
    <Section title={t('Keepsakes')} half>
      {held.length === 0 && <p class="hint">{t('Nothing yet. The people at the outposts have things to give.')}</p>}
      <dl class="keepsakes">
        {held.map(({ id, name, description }) => (
          <div key={id}>
            <dt>
              <bdi>{name}</bdi>{' '}
              {profile.items[id] !== 1 && <bdi dir="ltr">×{formatNumber(profile.items[id] ?? 0)}</bdi>}
            </dt>
            <dd class="hint">{description}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
