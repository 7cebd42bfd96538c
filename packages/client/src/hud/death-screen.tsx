import { TICK_RATE } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { showMenu } from '../seat.ts';

function clockTime(ticks: number): string {
  const seconds = Math.round(ticks / TICK_RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function DeathScreen({ game }: { game: Game }): JSX.Element | null {
  if (game.hud.build.value.alive) return null;
  // A player who died while disconnected was not told how.
  const death = game.hud.death.value;
  const figures = death && { 'Time alive': clockTime(death.ticksAlive), Kills: death.kills, Level: death.level };
  return (
    <div class="veil">
      <section class="card death" role="alert">
        <h2>You died</h2>
        {death?.killerName && (
          <p>
            Killed by <bdi>{death.killerName}</bdi>
          </p>
        )}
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
            disabled={!game.hud.canRespawn.value}
            onClick={() => game.act({ type: 'confirm' })}
          >
            Respawn <kbd>Space</kbd>
          </button>
          {/* It waits too, or a click meant as a shot could land on it. */}
          <button type="button" disabled={!game.hud.canRespawn.value} onClick={showMenu}>
            Menu
          </button>
        </div>
      </section>
    </div>
  );
}
