import './upgrade-panel.css';
import {
  canUpgrade,
  classOf,
  gunOf,
  MAX_RANK,
  offeredBranches,
  type PlayerState,
  STATS,
  type Trait,
  unspentPoints,
} from '@guncircle/shared';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ControlKey } from '../controls/control-key.tsx';
import { device } from '../controls/device.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import type { HudModel } from './hud-model.ts';
import { IconButton } from './icon-button.tsx';

const LABELS: Record<Trait, string> = {
  health: 'Health',
  regen: 'Regeneration',
  speed: 'Speed',
  damage: 'Damage',
  bulletSpeed: 'Bullet speed',
  reload: 'Reload',
  recoilControl: 'Recoil control',
  crit: 'Critical chance',
  magazine: 'Magazine',
  range: 'Range',
  accuracy: 'Accuracy',
  pickup: 'Pickup',
};

/** On a touch screen the panel would take the thumbs' room, so it waits to be asked for. */
const isOpened = signal(false);

const choicesLeft = ({ build, rules }: HudModel): number =>
  build.value.alive ? unspentPoints(build.value) + Math.sign(offeredBranches(rules, build.value).length) : 0;

export function UpgradeButton({ hud }: { hud: HudModel }): JSX.Element {
  const count = choicesLeft(hud);
  const isIdle = count === 0;
  // The next level must not open the panel by itself.
  useLayoutEffect(() => {
    isOpened.value = false;
  }, [isIdle]);
  return (
    <IconButton
      icon="upgrade"
      label={`Upgrade: ${count} to choose`}
      caption="Upgrade"
      count={count}
      disabled={isIdle}
      expanded={isOpened.value}
      onPress={() => (isOpened.value = !isOpened.value)}
    />
  );
}

export function UpgradePanel({ hud }: { hud: HudModel }): JSX.Element | null {
  const state = hud.build.value;
  const points = unspentPoints(state);
  const branches = offeredBranches(hud.rules, state);
  const isTouch = device.value === 'touch';
  if (choicesLeft(hud) === 0 || (isTouch && !isOpened.value)) return null;
  // A panel that was asked for must take the next tap, wherever the player stands.
  const givesWay = isTouch ? '' : ' gives-way';
  return (
    <section class="upgrades" aria-label="Upgrades">
      {points > 0 && (
        <div class={`stats${givesWay}`}>
          <h2>{points === 1 ? '1 upgrade point' : `${points} upgrade points`}</h2>
          {STATS.map((stat, slot) => (
            <button
              key={stat}
              type="button"
              disabled={!canUpgrade(state, slot)}
              onMouseDown={keepFocus}
              onClick={() => hud.act({ type: 'upgrade', slot })}
            >
              <ControlKey control="upgrade" slot={slot} />
              <span class="stat">{LABELS[stat]}</span>
              <span
                class="ranks"
                role="img"
                aria-label={`${state.ranks[slot]} of ${MAX_RANK}`}
                style={{ '--rank': state.ranks[slot], '--ranks': MAX_RANK }}
              />
            </button>
          ))}
        </div>
      )}
      {branches.length > 0 && (
        <div class={`branches${givesWay}`}>
          <h2>Pick a class</h2>
          {branches.map((branch, slot) => (
            <BranchCard key={branch} hud={hud} state={state} branch={branch} slot={slot} />
          ))}
        </div>
      )}
    </section>
  );
}

interface BranchCardProps {
  hud: HudModel;
  state: PlayerState;
  branch: number;
  slot: number;
}

function BranchCard({ hud, state, branch, slot }: BranchCardProps): JSX.Element {
  const { rules } = hud;
  const offered = classOf(rules, { branch });
  const newGuns = offered.guns.slice(classOf(rules, state).guns.length);
  const effects = Object.entries(offered.branch?.multipliers ?? {}) as [Trait, number][];
  return (
    <button type="button" onMouseDown={keepFocus} onClick={() => hud.act({ type: 'branch', slot })}>
      <strong>
        <ControlKey control="branch" slot={slot} /> {offered.branch?.name}
      </strong>
      <span class="pitch">{offered.branch?.description}</span>
      <span class="effects">
        {newGuns.map((gun) => (
          <b key={gun}>+ {gunOf(rules, { gun }).name}</b>
        ))}
        {effects.map(([trait, factor]) => (
          <span key={trait} class={factor < 1 ? 'loss' : 'gain'}>
            {LABELS[trait]} {factor < 1 ? '−' : '+'}
            {Math.round(Math.abs(factor - 1) * 100)}%
          </span>
        ))}
      </span>
    </button>
  );
}
