import type { Failure } from '@guncircle/sdk';
import type { JSX } from 'preact';
import { Arena } from './arena/arena.tsx';
import { leaveFor, playAgain, playWithoutSaving, screen, showMenu } from './seat.ts';
import { Shell } from './shell/shell.tsx';
import { Notice } from './ui/notice.tsx';

const TITLES: Record<Failure, string> = {
  unreachable: 'Server gone',
  gone: 'Server gone',
  full: 'Server full',
  outdated: 'The game was updated',
  refused: 'The server said no',
  removed: 'Sent away',
  idle: 'Still there?',
  rateLimited: 'Too much at once',
  expired: 'Room closed',
  unauthorized: 'Profile not found',
  storage: 'Profiles are out of reach',
};

export function App(): JSX.Element {
  const current = screen.value;
  if (current.name === 'menu') return <Shell />;
  if (current.name === 'connecting') return <Notice title="Connecting…" text="Finding you a fight." busy />;
  if (current.name === 'arena') {
    const { connection, reconnecting, loss } = current;
    return <Arena key={current.seat} connection={connection} reconnecting={reconnecting} loss={loss} />;
  }
  if (current.name === 'waiting') {
    return (
      <Notice
        title="Server gone"
        text={`${current.why} You will rejoin as soon as it is back, with a new circle.`}
        busy
      >
        <button type="button" onClick={showMenu}>
          Menu
        </button>
      </Notice>
    );
  }
  if (current.name === 'lost') {
    return (
      <Notice title="Your circle was lost" text={current.why}>
        <button type="button" class="primary" onClick={playAgain}>
          Play again
        </button>
        <button type="button" onClick={showMenu}>
          Menu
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
          {failure === 'outdated' ? 'Reload' : failure === 'idle' ? 'Rejoin' : 'Try again'}
        </button>
      )}
      {(failure === 'storage' || failure === 'unauthorized') && (
        <button type="button" onClick={playWithoutSaving}>
          Play without saving
        </button>
      )}
      <button type="button" onClick={isFinal || failure === 'removed' ? () => leaveFor('.') : showMenu}>
        Menu
      </button>
    </Notice>
  );
}
