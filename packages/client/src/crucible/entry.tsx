import './entry.css';
import { BOT_LEVELS, FACTIONS, type Faction } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { pathTo } from '../api.ts';
import { rich } from '../language/rich.ts';
import { stored } from '../storage.ts';
import { Chips } from '../ui/chips.tsx';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { useContent } from './content.ts';
import { DeckPicker, decksFor } from './deck-picker.tsx';
import { FactionPicker } from './faction-picker.tsx';
import { heldTable } from './held-seat.ts';
import { HowToPlay } from './how-to-play.tsx';
import { LeaveDialog, SEAT_IS_LOST } from './leave-dialog.tsx';
import { sitDown, standUp } from './sit-down.ts';
import { LEVEL_NAMES } from './terms.ts';

type Way = 'bots' | 'lesson' | 'quick' | 'private' | 'draft';

const WAYS: [way: Way, label: string, note: string][] = [
  ['bots', t('Play against bots'), t('Starts at once')],
  ['lesson', t('Learn to play'), t('Three easy rounds')],
  ['quick', t('Quick match'), t('Rated, with people')],
  ['private', t('Private table'), t('Invite by link')],
  ['draft', t('Draft table'), t('Pick from passed hands')],
];

const lastFaction = stored('localStorage', 'faction');
const lastLevel = stored('localStorage', 'botLevel');
const lastDeck = stored('localStorage', 'deck');

export function Entry(): JSX.Element {
  const content = useContent();
  const { route } = useLocation();
  const task = useTask();
  const [faction, setFaction] = useState(FACTIONS.find((id) => id === lastFaction.get()) ?? FACTIONS[0]);
  const [wantedDeck, setWantedDeck] = useState(lastDeck.get);
  /** The kind of table that is wanted in place of the one where a seat is held. */
  const [instead, setInstead] = useState<Way | null>(null);
  const [bots, setBots] = useState(BOT_LEVELS.find((id) => id === lastLevel.get()) ?? 'normal');
  // The wanted deck may be another faction's, or deleted.
  const decks = content ? decksFor(content, faction) : [];
  const deck = (decks.find(({ id }) => id === wantedDeck) ?? decks[0])?.id;

  const chooseFaction = (chosen: Faction): void => {
    lastFaction.set(chosen);
    setFaction(chosen);
  };
  const chooseDeck = (chosen: string): void => {
    lastDeck.set(chosen);
    setWantedDeck(chosen);
  };
  const sit = async (way: Way, chosen: string): Promise<void> => {
    const id = await sitDown({
      kind: way === 'draft' ? 'private' : way,
      options: { bots, draft: way === 'draft' },
      faction,
      deck: chosen,
    });
    // The player may have gone to another page meanwhile.
    if (location.pathname.replace(/\/$/, '') === pathTo('crucible')) route(pathTo(`crucible/${id}`));
    else standUp();
  };

  return (
    <main class="entry">
      <header>
        <h1>{rich('The <glow>Crucible</glow>', { glow: (words) => <span>{words}</span> })}</h1>
        <p>{t('Four factions, one headline. Spin it back to the centre.')}</p>
      </header>
      <FactionPicker value={faction} onChange={chooseFaction} />
      <section class="entry-panel entry-seat" aria-labelledby="entry-deck">
        <header>
          <h2 id="entry-deck">{t('Your deck')}</h2>
          <a href={`${pathTo('bunker')}?tab=decks`}>{t('Build your own')}</a>
        </header>
        {deck ? (
          <>
            <DeckPicker faction={faction} value={deck} onChange={chooseDeck} />
            <div class="entry-ways">
              <Chips
                legend={t('Bots')}
                names={LEVEL_NAMES}
                value={bots}
                onChange={(level) => {
                  lastLevel.set(level);
                  setBots(level);
                }}
              />
              {WAYS.map(([kind, label, note]) => (
                <button
                  key={kind}
                  type="button"
                  class={kind === 'bots' ? 'primary' : undefined}
                  aria-label={label}
                  aria-describedby={`entry-${kind}`}
                  aria-disabled={task.busy}
                  onClick={() => (heldTable.value ? setInstead(kind) : task.run(() => sit(kind, deck)))}
                >
                  {label}
                  <small id={`entry-${kind}`}>{note}</small>
                </button>
              ))}
            </div>
          </>
        ) : (
          <p role="status">{t('Fetching the cards…')}</p>
        )}
        <Problem text={task.error} />
      </section>
      <section class="entry-panel entry-rules" aria-labelledby="entry-rules">
        <h2 id="entry-rules">{t('How to play')}</h2>
        <HowToPlay />
      </section>
      {instead && deck && (
        <LeaveDialog
          text={`${t('You already sit at a private table.')} ${SEAT_IS_LOST}`}
          onLeave={() => sit(instead, deck)}
          onClose={() => setInstead(null)}
        />
      )}
    </main>
  );
}
