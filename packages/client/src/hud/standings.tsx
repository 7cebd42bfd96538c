import './standings.css';
import type { Standing } from '@guncircle/sdk';
import { areAllies } from '@guncircle/shared';
import { formatNumber, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { rich } from '../language/rich.ts';
import type { HudModel } from './hud-model.ts';
import { useWholeRows } from './use-whole-rows.ts';

const ROWS = 10;

/** By XP in an endless arena, and by score in a match. */
export function Leaderboard({ hud }: { hud: HudModel }): JSX.Element {
  const ownId = hud.playerId;
  const side = { team: hud.team.value };
  const scores = hud.scoreboard.value.map((row, index) => ({ ...row, xp: row.score, rank: index + 1 }));
  const isScored = scores.length > 0;
  const rows: (Standing & { rank: number })[] = isScored
    ? scores.slice(0, ROWS)
    : hud.leaderboard.value.map((row, index) => ({ ...row, rank: index + 1 }));
  const own = isScored ? scores.find(({ id }) => id === ownId) : hud.ownStanding.value;
  if (own && !rows.some(({ id }) => id === ownId)) rows.push(own);
  const box = useWholeRows<HTMLOListElement>('end');
  return (
    <ol ref={box} class="leaderboard gives-way" aria-label={t('Leaderboard')}>
      {rows.map(({ id, name, bot, team, xp, rank }) => (
        <li key={id} class={id === ownId ? 'own' : undefined} data-kept={id === ownId || undefined}>
          <span class="place">{rank || '–'}</span>
          {areAllies({ team }, side) && <span class="ally-mark" role="img" aria-label={t('Your side')} />}
          <bdi>{name}</bdi>
          {bot && <span class="bot">{t('BOT')}</span>}
          <span class="score">{formatNumber(xp)}</span>
        </li>
      ))}
    </ol>
  );
}

export function KillFeed({ hud }: { hud: HudModel }): JSX.Element {
  const box = useWholeRows<HTMLUListElement>('start');
  return (
    <ul ref={box} class="feed gives-way" aria-label={t('Kill feed')}>
      {hud.feed.value.map(({ key, killer, victim, own, cause, assist }) => (
        <li key={key} class={own ? 'own' : undefined}>
          {rich('{killer} <dim>killed</dim> {victim}', {
            killer: <bdi>{killer}</bdi>,
            victim: <bdi>{victim}</bdi>,
            dim: (words) => <span>{words}</span>,
          })}
          {cause && (
            <>
              {' '}
              <bdi class="cause">{cause}</bdi>
            </>
          )}
          {assist !== undefined && (
            <>
              {' '}
              <b>{t('Assist +{xp} XP', { xp: assist })}</b>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
