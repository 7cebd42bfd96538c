import { t } from '@guncircle/shared/words';
import './sounds.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../arena/game.ts';
import { muted } from '../settings/preferences.ts';
import { Cues } from './cues.ts';
import { Speaker } from './speaker.ts';

const NOTE_MS = 1500;

/** Plays the arena's sounds, and says so for a moment when they are turned off or on. */
export function Sounds({ game }: { game: Game }): JSX.Element {
  useEffect(() => listenTo(game), [game]);
  const isMuted = muted.value;
  const [told, setTold] = useState({ isMuted, text: '' });
  useEffect(() => {
    if (isMuted === told.isMuted) return;
    setTold({ isMuted, text: isMuted ? t('Sound off') : t('Sound on') });
    const timer = setTimeout(() => setTold({ isMuted, text: '' }), NOTE_MS);
    return () => clearTimeout(timer);
  }, [isMuted]);
  return (
    <p class="sound-note" aria-live="polite">
      {told.text}
    </p>
  );
}

function listenTo({ connection, hud: { frames } }: Game): () => void {
  const stopped = new AbortController();
  const cues = new Cues(connection, new Speaker(stopped.signal));
  const subscriptions = [connection.events.add((event) => cues.note(event)), frames.add((frame) => cues.update(frame))];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    stopped.abort();
  };
}
