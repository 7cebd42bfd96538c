import { MISSION, type ModeListing } from '@guncircle/shared';
import { t, translateContent } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import { callApi } from '../api.ts';

const listings = signal<ModeListing[]>([]);
let isAsked = false;

/** The server's modes. They are fetched when first wanted, and whatever read them is drawn again when they come. */
export function modes(): ModeListing[] {
  // A report's viewer is opened from a folder, with no server to ask.
  if (!isAsked && location.protocol !== 'file:') {
    isAsked = true;
    callApi<ModeListing[]>('GET', 'modes').then(
      (answer) => {
        listings.value = translateContent(answer);
      },
      () => {
        isAsked = false;
      },
    );
  }
  return listings.value;
}

/** A replay's own words for its mode, which this server may not have. */
let lent: Pick<ModeListing, 'id' | 'name' | 'unit'> | undefined;

export function lendMode(mode: typeof lent): void {
  lent = mode;
}

export const modeCalled = (id: string): ModeListing =>
  modes().find((mode) => mode.id === id) ?? {
    id,
    name: id === MISSION ? t('Mission') : '',
    blurb: id === MISSION ? t('Play through a story together.') : '',
    sides: id === MISSION ? 'together' : 'solo',
    base: id,
    fixed: [],
    mostTeams: 2,
    objective: null,
    unit: '',
    minutes: 0,
    scoreLimit: 0,
    ...(lent?.id === id && id !== MISSION && lent),
  };
