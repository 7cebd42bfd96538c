import './server-notice.css';
import type { Connection } from '@guncircle/sdk';
import type { Notice } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

function wordsFor(notice: Notice): string {
  if (notice.type === 'idle') return `Still there? Move, or you leave the room in ${notice.seconds} s.`;
  return notice.type === 'shutdown' ? 'The server is stopping. You will rejoin as soon as you can.' : '';
}

/** Over everything, since one can be idle in a conversation or a menu too. */
export function ServerNotice({ connection }: { connection: Connection }): JSX.Element | null {
  const [words, setWords] = useState('');
  useEffect(() => {
    const stops = [
      connection.notices.add((notice) => setWords(wordsFor(notice))),
      connection.statusChanges.add(() => setWords('')),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [connection]);
  if (!words) return null;
  return (
    <p class="server-notice" role="alert">
      {words}
    </p>
  );
}
