import { PHRASES } from '@guncircle/shared';

/** Gives the focus to the wheel's phrase that lies at this angle. */
export function pointAtPhrase(angle: number): void {
  const index = Math.round((angle / (2 * Math.PI) + 1.25) * PHRASES.length) % PHRASES.length;
  document.querySelectorAll<HTMLElement>('.wheel .spoke')[index]?.focus();
}
