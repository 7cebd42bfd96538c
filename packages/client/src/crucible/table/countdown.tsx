import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const URGENT_SECONDS = 5;

const secondsUntil = (deadline: number): number => Math.max(0, Math.ceil((deadline - performance.now()) / 1000));

interface CountdownProps {
  label: string;
  deadline: number;
  /** Whether the player loses something when it runs out. */
  pressing?: boolean;
}

export function Countdown({ label, deadline, pressing }: CountdownProps): JSX.Element {
  const [seconds, setSeconds] = useState(() => secondsUntil(deadline));
  useLayoutEffect(() => {
    const update = (): void => setSeconds(secondsUntil(deadline));
    update();
    const timer = setInterval(update, 200);
    return () => clearInterval(timer);
  }, [deadline]);
  return (
    <p class="countdown" role="timer" aria-label={label} data-urgent={pressing && seconds <= URGENT_SECONDS}>
      <span>{label}</span> <b>{t('{seconds} s', { seconds })}</b>
    </p>
  );
}
