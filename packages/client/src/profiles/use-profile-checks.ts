import { useEffect } from 'preact/hooks';
import { checkProfile } from './store.ts';

/** Keeps up with other devices and windows, of which no event tells: so often, and whenever the player comes back. */
export function useProfileChecks(seconds: number): void {
  useEffect(() => {
    const check = (): void => {
      if (!document.hidden) void checkProfile();
    };
    const timer = setInterval(check, seconds * 1000);
    addEventListener('focus', check);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', check);
    };
  }, [seconds]);
}
