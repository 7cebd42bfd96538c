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
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { BRANCH_KEYS } from '../arena/input.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { Key } from '../ui/key.tsx';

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

export function UpgradePanel({ game }: { game: Game }): JSX.Element | null {
  const state = game.hud.build.value;
  const points = unspentPoints(state);
  const branches = offeredBranches(game.connection.rules, state);
  if (!state.alive || (points === 0 && branches.length === 0)) return null;
  return (
    <section class="upgrades" aria-label="Upgrades">
      {points > 0 && (
        <div class="stats gives-way">
          <h2>{points === 1 ? '1 upgrade point' : `${points} upgrade points`}</h2>
          {STATS.map((stat, slot) => (
            <button
              key={stat}
              type="button"
              disabled={!canUpgrade(state, slot)}
              onMouseDown={keepFocus}
              onClick={() => game.act({ type: 'upgrade', slot })}
            >
              <kbd>{slot + 1}</kbd>
              <span>{LABELS[stat]}</span>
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
        <div class="branches gives-way">
          <h2>Pick a class</h2>
          {branches.map((branch, slot) => (
            <BranchCard key={branch} game={game} state={state} branch={branch} slot={slot} />
          ))}
        </div>
      )}
    </section>
  );
}

interface BranchCardProps {
  game: Game;
  state: PlayerState;
  branch: number;
  slot: number;
}

function BranchCard({ game, state, branch, slot }: BranchCardProps): JSX.Element {
  const { rules } = game.connection;
  const offered = classOf(rules, { branch });
  const newGuns = offered.guns.slice(classOf(rules, state).guns.length);
  const effects = Object.entries(offered.branch?.multipliers ?? {}) as [Trait, number][];
  return (
    <button type="button" onMouseDown={keepFocus} onClick={() => game.act({ type: 'branch', slot })}>
      <strong>
        {BRANCH_KEYS[slot] && <Key name={BRANCH_KEYS[slot]} />} {offered.branch?.name}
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
