import { stored } from '../storage.ts';

const picked = stored('localStorage', 'language');
/** A link's language holds for its tab, through pages whose addresses no longer name it. */
const linked = stored('sessionStorage', 'language');

/** The languages that the player wants, the best first. */
export function wantedLanguages(): string[] {
  linked.set(new URLSearchParams(location.search).get('lang') ?? linked.get());
  return [linked.get(), picked.get(), ...navigator.languages].filter((tag): tag is string => Boolean(tag));
}

/** Loads the page again, which keeps a seat in the arena or at a table. */
export function pickLanguage(tag: string): void {
  picked.set(tag);
  linked.set(null);
  const address = new URL(location.href);
  // Where the browser blocks storage, only the address can carry it.
  if (picked.isKept()) address.searchParams.delete('lang');
  else address.searchParams.set('lang', tag);
  history.replaceState(history.state, '', address);
  location.reload();
}
