import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { guardHistory } from '../../shell/history-guard.ts';

interface LeaveGuard {
  /** Set while a move to another page is held up. It makes the move. */
  proceed: (() => void) | null;
  /** Holds up a move to this address, whether or not the guard is on. */
  ask(address: string): void;
  cancel(): void;
}

/** The link that a click would follow in this tab. */
function linkOf(event: MouseEvent): HTMLAnchorElement | null {
  const link = (event.target as Element).closest('a');
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link?.target;
  return link?.origin === location.origin && !opensElsewhere ? link : null;
}

/** While it is on, holds up links, Back and Forward, which the router would follow at once. */
export function useLeaveGuard(isOn: boolean): LeaveGuard {
  const { route } = useLocation();
  const [proceed, setProceed] = useState<(() => void) | null>(null);
  const isAllowed = useRef(false);
  const holdUp = (move: () => void): void =>
    setProceed(() => () => {
      isAllowed.current = true;
      move();
    });
  const ask = (address: string): void => holdUp(() => route(address));
  useLayoutEffect(() => {
    if (!isOn) return;
    const here = location.pathname + location.search;
    const onClick = (event: MouseEvent): void => {
      const link = linkOf(event);
      if (!link) return;
      event.preventDefault();
      event.stopPropagation();
      ask(link.pathname + link.search);
    };
    // The browser has already moved. The table goes back on top, so that the page that was wanted is one step back.
    const onPopState = (event: Event): void => {
      if (isAllowed.current || location.pathname + location.search === here) return;
      event.stopImmediatePropagation();
      history.pushState(null, '', here);
      holdUp(() => history.back());
    };
    addEventListener('click', onClick, true);
    const stopGuarding = guardHistory(onPopState);
    return () => {
      removeEventListener('click', onClick, true);
      stopGuarding();
    };
  }, [isOn]);
  return { proceed, ask, cancel: () => setProceed(null) };
}
