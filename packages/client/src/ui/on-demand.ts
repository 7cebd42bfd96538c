import type { ComponentType } from 'preact';
import lazy from 'preact-iso/lazy';

/** A part whose code is fetched when it is first shown. It is left out if that fails. Wrap it in an `ErrorBoundary`. */
export const optionalPart = <Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> =>
  lazy(() => load().catch(() => () => null));
