import './server-notice.css';
import { NO_TEAM, type Notice, teamName } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../arena/game.ts';
import type { HudModel } from './hud-model.ts';

const NEWS_MS = 8000;

function warningIn(notice: Notice): string | null {
  if (notice.type === 'idle')
    return t('Still there? Move, or you leave the room in {seconds} s.', { seconds: notice.seconds });
  if (notice.type === 'shutdown') return t('The server is stopping. You will rejoin as soon as you can.');
  return notice.type === 'clear' ? '' : null;
}

/** Calls `tell` when the player's own side changes. Gives a function that stops it. */
function onTeamMove(hud: HudModel, tell: (words: string) => void): () => void {
  let last = NO_TEAM;
  return hud.team.subscribe((team) => {
    const { sides } = hud.match.peek();
    if (last !== NO_TEAM && team !== NO_TEAM && !hud.isWatcher && !hud.lobby.peek() && sides === 'teams')
      tell(t('You were moved to {team}, to even the sides.', { team: teamName(sides, team) }));
    last = team;
  });
}

/** What the room has done to the player, or is about to. Empty when there is nothing to say. */
export function useServerNotice(game: Game, loss: string | null): string {
  const [warning, setWarning] = useState('');
  const [news, setNews] = useState('');
  useEffect(() => {
    const { notices, statusChanges } = game.connection;
    const stops = [
      notices.add((notice) => setWarning((last) => warningIn(notice) ?? last)),
      statusChanges.add(() => setWarning('')),
      onTeamMove(game.hud, setNews),
      notices.add(({ type }) => type === 'key' && setNews(t('You are now in charge of this room.'))),
      notices.add(({ type }) => type === 'tooFast' && setNews(t('That was too much at once. Wait a moment.'))),
      notices.add((notice) => notice.type === 'refused' && setNews(notice.message)),
      game.hud.chat.announcement.subscribe((it) => it && setNews(t('From the host: {text}', { text: it.text }))),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [game]);
  useEffect(() => setNews(loss ? t('Your circle was lost, so you start again. {why}', { why: loss }) : ''), [loss]);
  useEffect(() => {
    // Counted in frames, so that it waits for a player who is in another tab.
    let left = NEWS_MS;
    let last = performance.now();
    if (!news) return undefined;
    return game.hud.frames.add(() => {
      const now = performance.now();
      left -= Math.min(now - last, 100);
      last = now;
      if (left <= 0) setNews('');
    });
  }, [game, news]);
  return warning || news;
}

export function ServerNotice({ text }: { text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="server-notice" role="alert" data-kept>
      {text}
    </p>
  );
}
