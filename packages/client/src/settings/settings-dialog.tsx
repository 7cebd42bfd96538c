import { LanguagePicker } from '../language/language-picker.tsx';
import './settings-dialog.css';
import { formatPercent, t, tContext } from '@guncircle/shared/words';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { KeyBindings } from '../controls/key-bindings.tsx';
import { Sheet } from '../ui/sheet.tsx';
import {
  colourBlind,
  followedHints,
  HUD_SCALE_RANGE,
  hudScale,
  muted,
  noKillCam,
  northUp,
  type Range,
  VOLUME_RANGE,
  volume,
} from './preferences.ts';

/** Open for as long as it is rendered. Each change applies at once. */
export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Sheet title={t('Settings')} class="settings" onClose={onClose}>
      <div class="settings-body">
        <LanguagePicker />
        <div class="settings-groups">
          <fieldset>
            <legend>{t('Sound and hints')}</legend>
            <Slider label={t('Volume')} setting={volume} range={VOLUME_RANGE} />
            <Switch label={tContext('the sound', 'Mute')} setting={muted} />
            <HintsReset />
          </fieldset>
          <fieldset>
            <legend>{tContext('settings of the screen', 'Display')}</legend>
            <Slider label={t('HUD size')} setting={hudScale} range={HUD_SCALE_RANGE} />
            <Switch label={t('Mini-map: north up')} detail={t('Otherwise it turns with your aim')} setting={northUp} />
            <Switch label={t('No kill-cam')} detail={t('A death is not played again')} setting={noKillCam} />
            <Switch
              label={t('Colour-blind mode')}
              detail={t('Sides differ by shape and pattern')}
              setting={colourBlind}
            />
          </fieldset>
        </div>
        <KeyBindings />
      </div>
    </Sheet>
  );
}

function Slider({ label, setting, range }: { label: string; setting: Signal<number>; range: Range }): JSX.Element {
  const percent = Math.round(setting.value * 100);
  return (
    <label class="setting">
      {label}
      <input
        type="range"
        min={Math.round(range.min * 100)}
        max={Math.round(range.max * 100)}
        step={5}
        value={percent}
        aria-valuetext={formatPercent(percent / 100)}
        onInput={({ currentTarget }) => (setting.value = currentTarget.valueAsNumber / 100)}
      />
      <span class="reading" aria-hidden="true">
        {formatPercent(percent / 100)}
      </span>
    </label>
  );
}

function Switch({ label, detail, setting }: { label: string; detail?: string; setting: Signal<boolean> }): JSX.Element {
  return (
    <label class="setting">
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        checked={setting.value}
        onChange={({ currentTarget }) => (setting.value = currentTarget.checked)}
      />
    </label>
  );
}

function HintsReset(): JSX.Element {
  const allToCome = followedHints.value.length === 0;
  return (
    <div class="setting">
      <span role="status">
        {t('Hints')} {allToCome && <small>{t('Shown as you play')}</small>}
      </span>
      <button type="button" aria-disabled={allToCome} onClick={() => (followedHints.value = [])}>
        {t('Show the hints again')}
      </button>
    </div>
  );
}
