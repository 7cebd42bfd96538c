import './belongings.css';
import type { JSX } from 'preact';
import { Notes } from '../notepad/notes.tsx';
import { Section, type SectionProps } from './section.tsx';

export function SavedNotes(): JSX.Element {
  return (
    <Section title="Notepad" half>
      <Notes />
    </Section>
  );
}

export function Keepsakes({ profile, content }: SectionProps): JSX.Element {
  const held = content.items.filter(({ id }) => (profile.items[id] ?? 0) > 0);
  return (
    <Section title="Keepsakes" half>
      {held.length === 0 && <p class="hint">Nothing yet. The people at the outposts have things to give.</p>}
      <dl class="keepsakes">
        {held.map(({ id, name, description }) => (
          <div key={id}>
            <dt>
              <bdi>{name}</bdi> {profile.items[id] !== 1 && `×${profile.items[id]}`}
            </dt>
            <dd class="hint">{description}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
