import './upgrade-panel.css';
import {
  canUpgrade,
  classOf,
  MAX_RANK,
  offeredBranches,
  type PlayerState,
  perksIn,
  RANKS_PER_PERK,
  STATS,
  type Stat,
  unspentPoints,
} from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ErrorBoundary } from 'preact-iso/lazy';
import { ClassGains, signedPercent, TRAIT_NAMES } from '../classes/class-gains.tsx';
import { ControlKey } from '../controls/control-key.tsx';
import { device } from '../controls/device.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { optionalPart } from '../ui/on-demand.ts';
import type { HudModel } from './hud-model.ts';
import { IconButton } from './icon-button.tsx';

/** Few first visits get as far as a class. */
const ClassDemo = optionalPart(async () => (await import('../classes/class-demo.tsx')).ClassDemo);

/** On a touch screen the panel would take the thumbs' room, so it waits to be asked for. */
const isOpened = signal(false);

const choicesLeft = ({ build, rules, perkOffers }: HudModel): number =>
  build.value.alive
    ? unspentPoints(build.value) +
      Math.sign(offeredBranches(rules, build.value).length) +
      Math.sign(perkOffers.value.length)
    : 0;

export function UpgradeButton({ hud }: { hud: HudModel }): JSX.Element {
  const count = choicesLeft(hud);
  const isIdle = count === 0;
  const hasPerks = hud.perkOffers.value.length > 0;
  // The next level must not open the panel by itself. A perk may, since it comes between waves.
  useLayoutEffect(() => {
    isOpened.value = hasPerks;
  }, [isIdle, hasPerks]);
  return (
    <IconButton
      icon="upgrade"
      label={t('Upgrade: {count} to choose', { count })}
      caption={tContext('a small button: 8 letters fit', 'Upgrade')}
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
    <section class="upgrades" aria-label={t('Upgrades')}>
      {points > 0 && (
        <div class={`stats${givesWay}`}>
          <h2>{t('{points, plural, one {# upgrade point} other {# upgrade points}}', { points })}</h2>
          {STATS.map((stat, slot) => (
            <button
              key={stat}
              type="button"
              disabled={!canUpgrade(state, slot)}
              onMouseDown={keepFocus}
              onClick={() => hud.act({ type: 'upgrade', slot })}
            >
              <ControlKey control="upgrade" slot={slot} />
              <span class="stat">{TRAIT_NAMES[stat]}</span>
              <span
                class="ranks"
                role="img"
                aria-label={t('{rank} of {most}', { rank: state.ranks[slot] ?? 0, most: MAX_RANK })}
                style={{ '--rank': state.ranks[slot], '--ranks': MAX_RANK }}
              />
            </button>
          ))}
        </div>
      )}
      {branches.length > 0 && (
        <div class={`branches${givesWay}`}>
          <h2>{hud.perkOffers.value.length > 0 ? t('Pick a class, then a perk') : t('Pick a class')}</h2>
          {branches.map((branch, slot) => (
            <BranchCard key={branch} hud={hud} state={state} branch={branch} slot={slot} />
          ))}
        </div>
      )}
      {branches.length === 0 && hud.perkOffers.value.length > 0 && (
        <div class={`branches perks${givesWay}`}>
          <h2>{t('Pick a perk for this run')}</h2>
          {hud.perkOffers.value.map((stat, slot) => (
            <PerkCard key={stat} hud={hud} state={state} stat={stat} slot={slot} />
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

/** A perk takes a class's keys, and waits while a class is on offer. */
function PerkCard({ hud, state, stat, slot }: Omit<BranchCardProps, 'branch'> & { stat: number }): JSX.Element {
  const id = STATS[stat] as Stat;
  const owned = perksIn(state, stat);
  const gain = signedPercent(RANKS_PER_PERK * hud.rules.arena.stats[id]);
  return (
    <button type="button" onMouseDown={keepFocus} onClick={() => hud.act({ type: 'branch', slot })}>
      <strong>
        <ControlKey control="branch" slot={slot} /> {TRAIT_NAMES[id]}
      </strong>
      <span>{owned > 0 ? t('{gain}, on top of {perks}', { gain, perks: owned }) : <bdi>{gain}</bdi>}</span>
    </button>
  );
}

function BranchCard({ hud, state, branch, slot }: BranchCardProps): JSX.Element {
  const { rules } = hud;
  const offered = classOf(rules, { branch });
  return (
    <button type="button" onMouseDown={keepFocus} onClick={() => hud.act({ type: 'branch', slot })}>
      <strong>
        <ControlKey control="branch" slot={slot} /> {offered.branch?.name}
      </strong>
      <ErrorBoundary>
        <ClassDemo rules={rules} branch={branch} />
      </ErrorBoundary>
      <span class="pitch">
        <bdi>{offered.branch?.description}</bdi>
      </span>
      <ClassGains rules={rules} branch={branch} from={state.branch} />
    </button>
  );
}
