import type { JSX } from 'preact';
import { site } from '../site/site.ts';

/** The built-in one is part of the page and not a file, so that it still shows when the server is gone. */
export function Logo({ size }: { size: number }): JSX.Element {
  if (site.theme.logo) return <img class="logo" src={site.theme.logo} width={size} height={size} alt="" />;
  return (
    <svg class="logo" viewBox="0 0 64 64" width={size} height={size} aria-hidden="true">
      <circle cx="26" cy="38" r="22" fill="#3498db" stroke="#21689a" stroke-width="4" />
      <g transform="rotate(-45 26 38)" fill="#c4cad8" stroke="#565c73" stroke-width="2">
        <rect x="38" y="33" width="30" height="10" />
        <rect x="30" y="29" width="18" height="18" />
      </g>
    </svg>
  );
}
