import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { clockTime } from '../match/words.ts';
import type { ReplayPlayer, View } from './replay-player.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP_TICKS = 300;
/** In CSS pixels. */
const PAN = 80;
const PANS = [
  ['←', tContext('direction', 'Left'), -1, 0],
  ['↑', tContext('direction', 'Up'), 0, -1],
  ['↓', tContext('direction', 'Down'), 0, 1],
  ['→', tContext('direction', 'Right'), 1, 0],
] as const;

function listenForKeys(player: ReplayPlayer): () => void {
  const shift = (by: number): void => {
    player.speed.value = SPEEDS[SPEEDS.indexOf(player.speed.value) + by] ?? player.speed.value;
  };
  const keys: Record<string, () => void> = {
    Space: () => player.toggle(),
    KeyK: () => player.toggle(),
    Comma: () => player.step(-1),
    Period: () => player.step(1),
    ArrowLeft: () => player.seek(player.tick - SKIP_TICKS),
    ArrowRight: () => player.seek(player.tick + SKIP_TICKS),
    Minus: () => shift(-1),
    Equal: () => shift(1),
  };
  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    const isTheirs =
      target.matches('input:not([type="range"]), select, :modal *') ||
      (event.code === 'Space' && target.matches('button, a, summary'));
    if (isTheirs || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, event.code)) return;
    event.preventDefault();
    keys[event.code]?.();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

function Slider({ player }: { player: ReplayPlayer }): JSX.Element {
  const { firstTick, lastTick, timeline } = player.tape;
  const length = player.secondsAt(lastTick);
  const seconds = player.secondsAt(player.frame.value.tick);
  const marks = useMemo(() => {
    const path = (isKill: boolean): string =>
      timeline.happenings
        .map(({ type, tick }) => ((type === 'death') === isKill ? `M${tick - firstTick} ${isKill ? 5 : 0}V10` : ''))
        .join('');
    return (
      <svg viewBox={`0 0 ${lastTick - firstTick || 1} 10`} preserveAspectRatio="none" aria-hidden="true">
        <path d={path(true)} />
        <path class="objectives" d={path(false)} />
      </svg>
    );
  }, [player]);
  return (
    <div class="replay-time">
      <div>
        {marks}
        <input
          type="range"
          aria-label={t('Time')}
          aria-valuetext={clockTime(seconds)}
          min={0}
          max={Math.ceil(length)}
          step={1}
          value={seconds}
          onInput={({ currentTarget }) => player.seek(player.tickAt(currentTarget.valueAsNumber))}
        />
      </div>
      <output aria-live="off">
        {clockTime(seconds)} / {clockTime(length)}
      </output>
    </div>
  );
}

/** The time, the speed and the camera. */
export function Transport({ player }: { player: ReplayPlayer }): JSX.Element {
  const { view, speed, camera, showsHeat, tape } = player;
  useEffect(() => listenForKeys(player), [player]);
  const views: [View, string][] = [
    ['whole', t('Whole map')],
    ['free', t('Free camera')],
    ...Array.from(tape.members.values(), ({ id, name }): [View, string] => [id, name]),
  ];
  const small = (symbol: string, label: string, onClick: () => void): JSX.Element => (
    <button key={label} type="button" aria-label={label} title={label} onClick={onClick}>
      {symbol}
    </button>
  );
  return (
    <div class="replay-transport">
      <Slider player={player} />
      {small('‹', t('A frame back'), () => player.step(-1))}
      <button type="button" class="primary" onClick={() => player.toggle()}>
        {player.isPlaying.value ? t('Pause') : tContext('a replay', 'Play')}
      </button>
      {small('›', t('A frame on'), () => player.step(1))}
      <select
        aria-label={t('Speed')}
        value={speed.value}
        onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {formatNumber(value)}×
          </option>
        ))}
      </select>
      <select
        aria-label={t('Camera')}
        value={view.value}
        onChange={({ currentTarget }) => (view.value = views[currentTarget.selectedIndex]?.[0] ?? 'whole')}
      >
        {views.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      <button type="button" aria-pressed={showsHeat.value} onClick={() => (showsHeat.value = !showsHeat.value)}>
        {t('Heat map')}
      </button>
      {view.value === 'free' && [
        ...PANS.map(([symbol, label, right, down]) => small(symbol, label, () => camera.pan(PAN * right, PAN * down))),
        small('+', t('Zoom in'), () => camera.zoom(1.4)),
        small('−', t('Zoom out'), () => camera.zoom(1 / 1.4)),
      ]}
    </div>
  );
}
