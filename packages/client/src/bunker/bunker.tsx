import { site } from '../site/site.ts';
import './bunker.css';
import type { Content } from '@guncircle/shared';
import { t, tContext, translateContent } from '@guncircle/shared/words';
import { type ComponentType, Fragment, type JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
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
import type { SectionProps } from './section.tsx';
import { Shop } from './shop.tsx';
import { YourData } from './your-data.tsx';

interface Tab {
  id: string;
  label: string;
  /** From the top. */
  sections: ComponentType<SectionProps>[];
}

const LOCKER: Tab = {
  id: 'locker',
  label: tContext('tab of belongings', 'Locker'),
  sections: [Shop, SavedNotes, Keepsakes, Champions],
};
const MATCHES: Tab = { id: 'matches', label: t('Matches'), sections: [ArenaHistory, Ratings] };
const TABS: Tab[] = site.hasCrucible
  ? [
      LOCKER,
      { id: 'cards', label: t('Cards'), sections: [Collection] },
      { id: 'decks', label: t('Decks'), sections: [Decks] },
      { ...MATCHES, sections: [...MATCHES.sections, MatchHistory] },
    ]
  : [LOCKER, MATCHES];

export function Bunker(): JSX.Element {
  useEffect(() => void refreshProfile(), []);
  // Asked for again when the server comes back.
  const { value: fetched, error } = useFetched<Content>('content', trouble.value);
  const content = useMemo(() => translateContent(fetched), [fetched]);
  const owner = profile.value;
  const { path, query } = useLocation();
  const tab = TABS.find(({ id }) => id === query.tab) ?? LOCKER;
  return (
    <main class="bunker">
      <h1 class="unseen">{t('The Bunker')}</h1>
      {owner && content ? (
        <Fragment key={owner.id}>
          <Dossier profile={owner} content={content} />
          <div class="bunker-tabs">
            <nav aria-label={t('Sections')}>
              {TABS.map(({ id, label }) => (
                <a key={id} href={`${path}?tab=${id}`} aria-current={id === tab.id ? 'page' : undefined}>
                  {label}
                </a>
              ))}
            </nav>
            {site.hasCrucible && <PillBox pills={owner.pills} unsaved={owner.unsaved.pills} />}
          </div>
          {tab.sections.map((Part, index) => (
            <Part key={`${tab.id} ${index}`} profile={owner} content={content} />
          ))}
        </Fragment>
      ) : (
        <div class="shut">
          {trouble.value || error ? (
            <Problem text={`${t('The Bunker is shut for now.')} ${trouble.value ? '' : error}`} />
          ) : (
            <p role="status">{t('Opening the Bunker…')}</p>
          )}
        </div>
      )}
      {(tab === LOCKER || !owner) && <YourData profile={owner} />}
    </main>
  );
}
