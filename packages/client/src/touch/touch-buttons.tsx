import './touch-buttons.css';
import { classOf } from '@guncircle/shared';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { IconButton } from '../hud/icon-button.tsx';
import { UpgradeButton } from '../hud/upgrade-panel.tsx';

/** What the keys do, for the right thumb. All four are always there, so that none moves when another is needed. */
export function TouchButtons({ game }: { game: Game }): JSX.Element | null {
  const state = game.hud.build.value;
  const medkits = useComputed(() => game.hud.self.value.vitals.medkits).value;
  if (!state.alive) return null;
  return (
    <div class="touch-buttons">
      <UpgradeButton game={game} />
      <IconButton
        icon="medkit"
        label={`Medkit ×${medkits}`}
        caption="Medkit"
        count={medkits}
        disabled={medkits === 0}
        onPress={() => game.actions.act({ type: 'medkit' })}
      />
      <IconButton
        icon="gun"
        label="Switch gun"
        caption="Gun"
        disabled={classOf(game.connection.rules, state).guns.length < 2}
        onPress={() => game.actions.act({ type: 'cycleGun', step: 1 })}
      />
      <IconButton icon="reload" label="Reload" caption="Reload" onPress={() => game.actions.act({ type: 'reload' })} />
    </div>
  );
}
