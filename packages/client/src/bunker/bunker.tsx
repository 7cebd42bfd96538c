import './bunker.css';
import type { Content } from '@guncircle/shared';
import { Fragment, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { PillBox } from '../crucible/pill-box.tsx';
import { profile, refreshProfile, trouble } from '../profiles/store.ts';
import { Problem } from '../ui/problem.tsx';
import { useFetched } from '../ui/use-fetched.ts';
import { ArenaHistory, Ratings } from './arena-history.tsx';
import { Keepsakes, SavedNotes } from './belongings.tsx';
import { Champions } from './champions.tsx';
import { Collection } from './collection.tsx';
import { Decks } from './decks.tsx';
import { Dossier } from './dossier.tsx';
import { MatchHistory } from './match-history.tsx';
import { Shop } from './shop.tsx';
import { YourData } from './your-data.tsx';

/** Each tab's sections, from the top. They take `SectionProps`. */
const TABS = [
  { id: 'locker', label: 'Locker', sections: [Shop, SavedNotes, Keepsakes, Champions] },
  { id: 'cards', label: 'Cards', sections: [Collection] },
  { id: 'decks', label: 'Decks', sections: [Decks] },
  { id: 'matches', label: 'Matches', sections: [ArenaHistory, Ratings, MatchHistory] },
] as const;

export function Bunker(): JSX.Element {
  useEffect(() => void refreshProfile(), []);
  // Asked for again when the server comes back.
  const { value: content, error } = useFetched<Content>('content', trouble.value);
  const owner = profile.value;
  const { path, query } = useLocation();
  const tab = TABS.find(({ id }) => id === query.tab) ?? TABS[0];
  return (
    <main class="bunker">
      <h1 class="unseen">The Bunker</h1>
      {owner && content ? (
        <Fragment key={owner.id}>
          <Dossier profile={owner} content={content} />
          <div class="bunker-tabs">
            <nav aria-label="Sections">
              {TABS.map(({ id, label }) => (
                <a key={id} href={`${path}?tab=${id}`} aria-current={id === tab.id ? 'page' : undefined}>
                  {label}
                </a>
              ))}
            </nav>
            <PillBox pills={owner.pills} unsaved={owner.unsaved.pills} />
          </div>
          {tab.sections.map((Part, index) => (
            <Part key={`${tab.id} ${index}`} profile={owner} content={content} />
          ))}
        </Fragment>
      ) : (
        <div class="shut">
          {trouble.value || error ? (
            <Problem text={`The Bunker is shut for now. ${trouble.value ? '' : error}`} />
          ) : (
            <p role="status">Opening the Bunker…</p>
          )}
        </div>
      )}
      {(tab === TABS[0] || !owner) && <YourData profile={owner} />}
    </main>
  );
}
