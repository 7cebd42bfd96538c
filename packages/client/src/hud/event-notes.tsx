import './event-notes.css';
import type { JSX } from 'preact';
import { Bar } from './bar.tsx';
import type { HudModel } from './hud-model.ts';

/** Says what is worth crossing the arena for: a boss, with its health, and a supply drop. */
export function EventNotes({ hud }: { hud: HudModel }): JSX.Element {
  const { rules } = hud;
  const { markers } = hud.match.value;
  const boss = markers.find(({ kind }) => kind === 'boss');
  const drop = markers.findLast(({ kind }) => kind === 'supply');
  const name = boss && rules.zombies[boss.id]?.name;
  const seconds = drop && Math.round((1 - drop.progress) * rules.arena.supplyDrop.warning);
  return (
    <>
      {boss && (
        <section class="boss-note" aria-label="Boss">
          <span>
            <bdi>{name}</bdi> <small>at the B on your map</small>
          </span>
          <Bar kind="boss" label={`${name}'s health`} value={Math.round(100 * boss.progress)} max={100} />
        </section>
      )}
      <p class="supply-note" aria-live="polite">
        {drop && (
          <>
            Supply drop at the S on your map: <bdi>{rules.supplies[drop.id]?.name}</bdi>
            <span aria-hidden="true">{seconds ? `, in ${seconds} s` : ''}</span>
          </>
        )}
      </p>
    </>
  );
}
