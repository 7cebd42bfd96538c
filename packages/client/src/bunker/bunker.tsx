import './bunker.css';
import type { Content } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { profile, refreshProfile, trouble } from '../profiles/store.ts';
import { Problem } from '../ui/problem.tsx';
import { Keepsakes, SavedNotes } from './belongings.tsx';
import { Champions } from './champions.tsx';
import { Dossier } from './dossier.tsx';
import { Shop } from './shop.tsx';
import { useFetched } from './use-fetched.ts';
import { YourData } from './your-data.tsx';

/** The sections that need a profile, from the top. Each takes `SectionProps`. */
const SECTIONS = [Dossier, Shop, SavedNotes, Keepsakes, Champions];

export function Bunker(): JSX.Element {
  useEffect(() => void refreshProfile(), []);
  // Asked for again when the server comes back.
  const { value: content, error } = useFetched<Content>('content', trouble.value);
  const owner = profile.value;
  return (
    <main class="bunker">
      <h1 class="unseen">The Bunker</h1>
      {owner && content ? (
        SECTIONS.map((Part, place) => <Part key={`${owner.id} ${place}`} profile={owner} content={content} />)
      ) : (
        <div class="shut">
          {trouble.value || error ? (
            <Problem text={`The Bunker is shut for now. ${trouble.value ? '' : error}`} />
          ) : (
            <p role="status">Opening the Bunker…</p>
          )}
        </div>
      )}
      <YourData profile={owner} />
    </main>
  );
}
