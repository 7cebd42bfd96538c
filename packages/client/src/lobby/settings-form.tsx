import {
  MAX_LEVEL,
  MAX_SQUAD,
  type MatchSettings,
  MISSION,
  type MissionListing,
  type Rules,
  SETTING_RANGES,
  sidesIn,
} from '@guncircle/shared';
import { formatNumber, t, tContext, translateContent } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { modeCalled, modes } from '../rooms/modes.ts';
import { SKILL_NAMES } from '../rooms/words.ts';
import { Chips } from '../ui/chips.tsx';
import { useFetched } from '../ui/use-fetched.ts';
import { MapChoice } from './map-choice.tsx';

/** How long the owner's change is shown on trust, before the server's word is. */
const ECHO_MS = 1200;
const SIZES: Record<number, string> = {
  1600: tContext('size of a map', 'Small'),
  2200: tContext('size of a map', 'Medium'),
  3000: tContext('size of a map', 'Large'),
  4500: tContext('size of a map', 'Huge'),
};
const MINUTES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];
const KILLS = {
  values: [0, 5, 10, 20, 30, 50, 100],
  words: (count: number) => t('{count, plural, one {# kill} other {# kills}}', { count }),
};
/** By a mode's `unit`. */
const LIMITS: Record<string, typeof KILLS> = {
  captures: {
    values: [0, 1, 2, 3, 5, 10],
    words: (count) => t('{count, plural, one {# capture} other {# captures}}', { count }),
  },
  points: {
    values: [0, 30, 60, 100, 200, 300],
    words: (count) => t('{count, plural, one {# point} other {# points}}', { count }),
  },
  waves: {
    values: [0, 3, 5, 10, 15, 20],
    words: (count) => t('{count, plural, one {# wave} other {# waves}}', { count }),
  },
};

type Value = string | number | boolean;

interface Field {
  name: keyof MatchSettings;
  label: string;
  values: Value[];
  words(value: never): string;
}

const upTo = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);
const orNone =
  (words: (count: number) => string) =>
  (count: number): string =>
    count > 0 ? words(count) : tContext('no limit, or none of them', 'None');

/** Only what means something in this mode, and is left to the room. */
function fieldsFor(settings: MatchSettings, rules: Rules, mission: MissionListing | undefined): Field[] {
  const mode = modeCalled(settings.mode);
  const { sides, unit, mostTeams } = mode;
  const limit = LIMITS[unit] ?? KILLS;
  const levels = [1, ...rules.branches.map(({ level }) => level), MAX_LEVEL];
  const fields: (Field | false)[] = [
    sides === 'teams' &&
      mostTeams > 2 && { name: 'teams', label: t('Teams'), values: upTo(2, mostTeams), words: formatNumber },
    sides === 'squads' && {
      name: 'squad',
      label: t('Squads'),
      values: upTo(1, MAX_SQUAD),
      words: (size: number) =>
        size > 1 ? tContext('size of a squad', 'Of {size}', { size }) : tContext('size of a squad', 'Alone'),
    },
    settings.map === '' && {
      name: 'size',
      label: t('Map size'),
      values: Object.keys(SIZES).map(Number),
      words: (size: number) =>
        SIZES[size] ?? tContext('length', '{size, plural, one {# unit} other {# units}}', { size }),
    },
    {
      name: 'minutes',
      label: t('Time limit'),
      values: unit || mission ? [0, ...MINUTES] : MINUTES,
      words: orNone((count) => t('{minutes} min', { minutes: Math.round(count * 100) / 100 })),
    },
    unit !== '' && {
      name: 'scoreLimit',
      label: t('Score limit'),
      values: limit.values,
      words: orNone(limit.words),
    },
    { name: 'bots', label: t('Bots'), values: upTo(...SETTING_RANGES.bots), words: orNone(formatNumber) },
    settings.bots > 0 && {
      name: 'skill',
      label: t('Bots’ skill'),
      values: Object.keys(SKILL_NAMES),
      words: (skill: MatchSettings['skill']) => SKILL_NAMES[skill],
    },
    sides !== 'together' && {
      name: 'zombies',
      label: t('Zombies'),
      values: [0, 5, 10, 20, 40, 60],
      words: orNone(formatNumber),
    },
    { name: 'level', label: t('Starting level'), values: levels, words: formatNumber },
    sidesIn(mode, settings) !== 'solo' && {
      name: 'friendlyFire',
      label: t('Friendly fire'),
      values: [false, true],
      words: (isOn: boolean) => (isOn ? tContext('a setting', 'On') : tContext('a setting', 'Off')),
    },
  ];
  // A mission has its own map, zombies and level.
  const kept = ['minutes', ...(mission?.guns ? ['bots', 'skill'] : [])];
  return fields
    .filter((field) => field !== false)
    .filter(({ name }) => (settings.mode === MISSION ? kept.includes(name) : !mode.fixed.includes(name)));
}

interface SettingsFormProps {
  settings: MatchSettings;
  rules: Rules;
  /** Only the owner has it. */
  onChange: ((changes: Partial<MatchSettings>) => void) | null;
}

export function SettingsForm({ settings: confirmed, rules, onChange }: SettingsFormProps): JSX.Element {
  const [draft, setDraft] = useState<Partial<MatchSettings> | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setDraft(null), ECHO_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const settings = { ...confirmed, ...draft };
  const change = (changes: Partial<MatchSettings>): void => {
    setDraft(changes.mode ? changes : { ...draft, ...changes });
    onChange?.(changes);
  };
  const missions = translateContent(useFetched<MissionListing[]>('missions').value ?? []);
  const mission = settings.mode === MISSION ? missions.find(({ id }) => id === settings.mission) : undefined;
  const { name, blurb } = mission ?? modeCalled(settings.mode);
  const offered = [...modes(), ...(missions.length > 0 ? [modeCalled(MISSION)] : [])];
  return (
    <section class="match-settings" aria-label={t('Match settings')}>
      {onChange ? (
        <Chips
          legend={t('Mode')}
          names={Object.fromEntries(offered.map((mode) => [mode.id, mode.name]))}
          value={settings.mode}
          onChange={(mode) => change({ mode })}
        />
      ) : (
        <h3>{name}</h3>
      )}
      {mission && onChange && (
        <select
          aria-label={t('Mission')}
          value={mission.id}
          onChange={({ currentTarget }) => change({ mission: currentTarget.value })}
        >
          {missions.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
        </select>
      )}
      <p>
        <bdi>{blurb}</bdi>
      </p>
      {settings.mode !== MISSION && <MapChoice settings={settings} onChange={onChange && ((map) => change({ map }))} />}
      <div class="fields">
        {fieldsFor(settings, rules, mission).map((field) => (
          <Setting
            key={field.name}
            field={field}
            value={settings[field.name]}
            onChange={onChange && ((value) => change({ [field.name]: value }))}
          />
        ))}
      </div>
    </section>
  );
}

interface SettingProps {
  field: Field;
  value: Value;
  onChange: ((value: Value) => void) | null;
}

function Setting({ field: { label, values, words }, value, onChange }: SettingProps): JSX.Element {
  const offered = [...new Set([...values, value])].sort((a, b) => Number(a) - Number(b) || 0);
  if (!onChange) {
    return (
      <div>
        <span>{label}</span> <b>{words(value as never)}</b>
      </div>
    );
  }
  return (
    <label>
      <span>{label}</span>
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(offered[currentTarget.selectedIndex] as Value)}
      >
        {offered.map((each) => (
          <option key={String(each)} value={String(each)}>
            {words(each as never)}
          </option>
        ))}
      </select>
    </label>
  );
}
