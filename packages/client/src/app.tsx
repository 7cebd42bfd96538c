import type { Failure } from '@guncircle/sdk';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Arena } from './arena/arena.tsx';
import { leaveFor, playAgain, playWithoutSaving, screen, showMenu } from './seat.ts';
import { Shell } from './shell/shell.tsx';
import { Notice } from './ui/notice.tsx';

const TITLES: Record<Failure, string> = {
  unreachable: t('Server gone'),
  gone: t('Server gone'),
  full: t('Server full'),
  outdated: t('The game was updated'),
  refused: t('The server said no'),
  removed: t('Sent away'),
  idle: t('Still there?'),
  rateLimited: t('Too much at once'),
  expired: t('Room closed'),
  unauthorized: t('Profile not found'),
  storage: t('Profiles are out of reach'),
};

export function App(): JSX.Element {
  const current = screen.value;
  if (current.name === 'menu') return <Shell />;
  if (current.name === 'connecting') return <Notice title={t('Connecting…')} text={t('Finding you a fight.')} busy />;
  if (current.name === 'arena') {
    const { connection, reconnecting, loss } = current;
    return <Arena key={current.seat} connection={connection} reconnecting={reconnecting} loss={loss} />;
  }
  if (current.name === 'waiting') {
    return (
      <Notice
        title={t('Server gone')}
        text={t('{why} You will rejoin as soon as it is back, with a new circle.', { why: current.why })}
        busy
      >
        <button type="button" onClick={showMenu}>
          {t('Menu')}
        </button>
      </Notice>
    );
  }
  if (current.name === 'lost') {
    return (
      <Notice title={t('Your circle was lost')} text={current.why}>
        <button type="button" class="primary" onClick={playAgain}>
          {t('Play again')}
        </button>
        <button type="button" onClick={showMenu}>
          {t('Menu')}
        </button>
      </Notice>
    );
  }
  const { failure, message } = current.error;
  const isFinal = failure === 'expired';
  return (
    <Notice title={TITLES[failure]} text={message}>
      {!isFinal && (
        <button type="button" class="primary" onClick={failure === 'outdated' ? () => location.reload() : playAgain}>
          {failure === 'outdated' ? tContext('the page', 'Reload') : failure === 'idle' ? t('Rejoin') : t('Try again')}
        </button>
      )}
      {(failure === 'storage' || failure === 'unauthorized') && (
        <button type="button" onClick={playWithoutSaving}>
          {t('Play without saving')}
        </button>
      )}
      <button type="button" onClick={isFinal || failure === 'removed' ? () => leaveFor('.') : showMenu}>
        {t('Menu')}
      </button>
    </Notice>
  );
}
