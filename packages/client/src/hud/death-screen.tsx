import './death-screen.css';
import { TICK_RATE } from '@guncircle/shared';
import { formatNumber, isolate, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import { rich } from '../language/rich.ts';
import { clockTime } from '../match/words.ts';
import { FollowBar } from '../rooms/follow-bar.tsx';
import { isPlayTest, showMenu } from '../seat.ts';
import { causeOf } from './causes.ts';
import type { HudModel } from './hud-model.ts';

/** For whoever has no living body. It keeps low, so that the followed player can be seen. */
export function DeathScreen({ hud }: { hud: HudModel }): JSX.Element | null {
  const { phase, respawns, sides } = hud.match.value;
  if (hud.build.value.alive || phase === 'over' || (phase === 'lobby' && !hud.isWatcher)) return null;
  const Card = hud.isWatcher ? Watching : respawns ? Dead : sides === 'together' ? Down : Out;
  return (
    <div class="aftermath">
      {hud.aftermath.isKillCam.value ? <KillCamBar hud={hud} /> : <FollowBar hud={hud} />}
      <Card hud={hud} />
    </div>
  );
}

function KillCamBar({ hud }: { hud: HudModel }): JSX.Element {
  return (
    <section class="kill-cam" aria-label={t('Kill-cam')}>
      <b>{t('Kill-cam')}</b>
      <button type="button" onClick={() => hud.act({ type: 'follow', step: 1 })}>
        {t('Skip')} <ControlKey control="followNext" />
      </button>
    </section>
  );
}

function Damage({ hud }: { hud: HudModel }): JSX.Element | null {
  const rows = hud.aftermath.damage.value;
  if (rows.length === 0 || !hud.death.value) return null;
  return (
    <ul class="damage-taken" aria-label={t('Damage taken')}>
      {rows.map(({ by, means, amount }, index) => (
        <li key={index}>
          <b>{formatNumber(amount)}</b> <bdi>{typeof by === 'number' ? hud.rules.zombies[by]?.name : by}</bdi>{' '}
          <span>{causeOf(hud.rules, means)}</span>
        </li>
      ))}
    </ul>
  );
}

function Watching({ hud }: { hud: HudModel }): JSX.Element {
  return (
    <section class="card death">
      {hud.followedName.value === null && <p>{t('Nobody is playing yet.')}</p>}
      <div class="actions">
        <button type="button" class="primary" onClick={() => hud.act({ type: 'confirm' })}>
          {t('Join the fight')} <ControlKey control="confirm" />
        </button>
        <button type="button" onClick={showMenu}>
          {t('Menu')}
        </button>
      </div>
    </section>
  );
}

function Down({ hud }: { hud: HudModel }): JSX.Element {
  return (
    <section class="card death" role="alert">
      <h2>{t('You are down')}</h2>
      <Damage hud={hud} />
      {hud.death.value?.killer === null && !hud.death.value.means && (
        <p>{t('You took the place of a player who left this wave while down.')}</p>
      )}
      <p>
        {hud.mission.progress.value
          ? t('An ally who stands by you revives you. Or you soon get up where the last objective was done.')
          : t('An ally who stands by you revives you, and so does the end of the wave.')}
      </p>
    </section>
  );
}

function Out({ hud }: { hud: HudModel }): JSX.Element {
  const { markers, sides } = hud.match.value;
  const isDown = markers.some(({ kind, id }) => kind === 'fallen' && id === hud.playerId);
  const isLate = !hud.scoreboard.value.some(({ id }) => id === hud.playerId);
  return (
    <section class="card death" role="alert">
      <h2>
        {isLate
          ? t('This round has begun')
          : isDown
            ? t('You are down')
            : sides === 'solo'
              ? t('You are out')
              : t('Your squad is out')}
      </h2>
      <Killer hud={hud} />
      <Damage hud={hud} />
      <p>{isDown ? t('An ally who stands by you revives you.') : t('You play in the next one.')}</p>
    </section>
  );
}

function Killer({ hud }: { hud: HudModel }): JSX.Element | null {
  const death = hud.death.value;
  const cause = death && causeOf(hud.rules, death.means);
  if (!death || !(death.killer || cause)) return null;
  const { killer, killerName } = death;
  const name = <bdi>{killer ? killerName || hud.nameOf(killer) : cause}</bdi>;
  return (
    <p>
      {!killer?.zombie
        ? rich('Killed by {name}', { name })
        : hud.rules.zombies[killer.id]?.boss
          ? rich('Killed by the {boss}', { boss: name })
          : rich('Killed by a {zombie}', { zombie: name })}
      {killer && cause && ` (${isolate(cause)})`}
    </p>
  );
}

function Dead({ hud }: { hud: HudModel }): JSX.Element {
  const death = hud.death.value;
  const figures = death && [
    [t('Time alive'), clockTime(Math.round(death.ticksAlive / TICK_RATE))],
    [t('Kills'), formatNumber(death.kills)],
    [t('Level'), formatNumber(death.level)],
  ];
  return (
    <section class="card death" role="alert">
      <header>
        <h2>{t('You died')}</h2>
        <Killer hud={hud} />
      </header>
      <Damage hud={hud} />
      <dl>
        {figures?.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="actions">
        <button
          type="button"
          class="primary"
          disabled={!hud.canRespawn.value}
          onClick={() => hud.act({ type: 'confirm' })}
        >
          {t('Respawn')} <ControlKey control="confirm" />
        </button>
        {/* It waits too, or a click meant as a shot could land on it. */}
        <button type="button" disabled={!hud.canRespawn.value} onClick={showMenu}>
          {isPlayTest() ? t('Editor') : t('Menu')}
        </button>
        {!hud.match.value.isScored && (
          <button
            type="button"
            disabled={!hud.canRespawn.value || !hud.aftermath.keep.value}
            onClick={() => hud.aftermath.keep.value?.()}
          >
            {t('Keep replay')}
          </button>
        )}
      </div>
    </section>
  );
}
