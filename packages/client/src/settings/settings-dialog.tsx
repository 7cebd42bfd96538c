import './settings-dialog.css';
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
    <Sheet title="Settings" class="settings" onClose={onClose}>
      <div class="settings-body">
        <div class="settings-groups">
          <fieldset>
            <legend>Sound and hints</legend>
            <Slider label="Volume" setting={volume} range={VOLUME_RANGE} />
            <Switch label="Mute" setting={muted} />
            <HintsReset />
          </fieldset>
          <fieldset>
            <legend>Display</legend>
            <Slider label="HUD size" setting={hudScale} range={HUD_SCALE_RANGE} />
            <Switch label="Mini-map: north up" detail="Otherwise it turns with your aim" setting={northUp} />
            <Switch label="No kill-cam" detail="A death is not played again" setting={noKillCam} />
            <Switch label="Colour-blind mode" detail="Sides differ by shape and pattern" setting={colourBlind} />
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
        aria-valuetext={`${percent}%`}
        onInput={({ currentTarget }) => (setting.value = currentTarget.valueAsNumber / 100)}
      />
      <span class="reading" aria-hidden="true">
        {percent}%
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
      <span role="status">Hints {allToCome && <small>Shown as you play</small>}</span>
      <button type="button" aria-disabled={allToCome} onClick={() => (followedHints.value = [])}>
        Show the hints again
      </button>
    </div>
  );
}
