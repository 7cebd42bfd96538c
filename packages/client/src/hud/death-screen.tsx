import './death-screen.css';
import { TICK_RATE } from '@guncircle/shared';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import { FollowBar } from '../rooms/follow-bar.tsx';
import { showMenu } from '../seat.ts';
import { causeOf } from './causes.ts';
import type { HudModel } from './hud-model.ts';

function clockTime(ticks: number): string {
  const seconds = Math.round(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** For whoever has no living body. It keeps low, so that the followed player can be seen. */
export function DeathScreen({ hud }: { hud: HudModel }): JSX.Element | null {
  if (hud.build.value.alive) return null;
  const Card = hud.isWatcher ? Watching : hud.match.value.respawns ? Dead : Down;
  return (
    <div class="aftermath">
      <FollowBar hud={hud} />
      <Card hud={hud} />
    </div>
  );
}

function Watching({ hud }: { hud: HudModel }): JSX.Element {
  return (
    <section class="card death">
      {hud.followedName.value === null && <p>Nobody is playing yet.</p>}
      <div class="actions">
        <button type="button" class="primary" onClick={() => hud.act({ type: 'confirm' })}>
          Join the fight <ControlKey control="confirm" />
        </button>
        <button type="button" onClick={showMenu}>
          Menu
        </button>
      </div>
    </section>
  );
}

function Down({ hud }: { hud: HudModel }): JSX.Element {
  const { phase, wave } = hud.match.value;
  return (
    <section class="card death" role="alert">
      <h2>{phase === 'over' ? 'Overrun' : 'You are down'}</h2>
      {phase !== 'over' && hud.death.value?.killer === null && (
        <p>You took the place of a player who left this wave while down.</p>
      )}
      <p>
        {phase === 'over'
          ? `Everyone fell in wave ${wave}.`
          : 'An ally who stands by you revives you, and so does the end of the wave.'}
      </p>
    </section>
  );
}

function Dead({ hud }: { hud: HudModel }): JSX.Element {
  const death = hud.death.value;
  const cause = death && causeOf(hud.rules, death.means);
  const figures = death && { 'Time alive': clockTime(death.ticksAlive), Kills: death.kills, Level: death.level };
  return (
    <section class="card death" role="alert">
      <header>
        <h2>You died</h2>
        {death && (death.killer || cause) && (
          <p>
            Killed by <bdi>{death.killer ? death.killerName || hud.nameOf(death.killer) : cause}</bdi>
            {death.killer && cause && ` (${cause})`}
          </p>
        )}
      </header>
      <dl>
        {Object.entries(figures ?? {}).map(([label, value]) => (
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
          Respawn <ControlKey control="confirm" />
        </button>
        {/* It waits too, or a click meant as a shot could land on it. */}
        <button type="button" disabled={!hud.canRespawn.value} onClick={showMenu}>
          Menu
        </button>
      </div>
    </section>
  );
}
