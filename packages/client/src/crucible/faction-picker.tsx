import './faction-picker.css';
import { FACTION_NAMES, FACTIONS, type Faction } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Emblem, FACTION_COLOURS } from './emblem.tsx';
import { PowerNote } from './power-note.tsx';

const MOTTOES: Record<Faction, string> = {
  AUTH_LEFT: t('There is a plan. You are in it.'),
  AUTH_RIGHT: t('It was better before, by decree.'),
  LIB_LEFT: t('Nobody is in charge of the dishes.'),
  LIB_RIGHT: t('This motto is available to rent.'),
};

export function FactionPicker({ value, onChange }: { value: Faction; onChange(faction: Faction): void }): JSX.Element {
  return (
    <div class="faction-picker" role="radiogroup" aria-label={t('Faction')}>
      {FACTIONS.map((faction) => (
        <label key={faction} style={{ '--tint': FACTION_COLOURS[faction] }}>
          <input
            type="radio"
            name="faction"
            aria-label={FACTION_NAMES[faction].name}
            checked={faction === value}
            onChange={() => onChange(faction)}
          />
          {faction === value && <span class="faction-badge">{t('SELECTED')}</span>}
          <Emblem faction={faction} />
          <b>{FACTION_NAMES[faction].name}</b>
          <i>{MOTTOES[faction]}</i>
          <small>{t('Pays in {currency}', { currency: FACTION_NAMES[faction].currency })}</small>
          <PowerNote faction={faction} />
        </label>
      ))}
    </div>
  );
}
