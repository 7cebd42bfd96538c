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
  removed: 'Removed from the room',
  expired: 'Disconnected',
  stranger: 'Profile not found',
  storage: 'Profiles are out of reach',
};

export function App(): JSX.Element {
  const current = screen.value;
  if (current.name === 'menu') return <Shell />;
  if (current.name === 'connecting') return <Notice title="Connecting…" text="Finding you a fight." busy />;
  if (current.name === 'arena') return <Arena connection={current.connection} reconnecting={current.reconnecting} />;
  const { failure, message } = current.error;
  return (
    <Notice title={TITLES[failure]} text={message}>
      {failure !== 'removed' && (
        <button type="button" class="primary" onClick={failure === 'outdated' ? () => location.reload() : playAgain}>
          {failure === 'outdated' ? 'Reload' : 'Try again'}
        </button>
      )}
      {(failure === 'storage' || failure === 'stranger') && (
        <button type="button" onClick={playWithoutSaving}>
          Play without saving
        </button>
      )}
      <button type="button" onClick={failure === 'removed' ? () => leaveFor('.') : showMenu}>
        Menu
      </button>
    </Notice>
  );
}
