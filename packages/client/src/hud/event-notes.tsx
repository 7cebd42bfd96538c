import './event-notes.css';
import { t } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { rich } from '../language/rich.ts';
import { Bar } from './bar.tsx';
import type { HudModel } from './hud-model.ts';

/** A screen reader would read out each second. */
const unspoken = (words: ComponentChildren): JSX.Element => <span aria-hidden="true">{words}</span>;

/** Says what is worth crossing the arena for: a boss, with its health, and a supply drop. */
export function EventNotes({ hud }: { hud: HudModel }): JSX.Element {
  const { rules } = hud;
  const { markers } = hud.match.value;
  const boss = markers.find(({ kind }) => kind === 'boss');
  const drop = markers.findLast(({ kind }) => kind === 'supply');
  const name = (boss && rules.zombies[boss.id]?.name) ?? '';
  const supply = drop && rules.supplies[drop.id]?.name;
  const seconds = drop && Math.round((1 - drop.progress) * rules.arena.supplyDrop.warning);
  return (
    <>
      {boss && (
        <section class="boss-note" aria-label={t('Boss')}>
          <span>
            {rich('{boss} <small>at the {mark} on your map</small>', {
              boss: <bdi>{name}</bdi>,
              mark: 'B',
              small: (words) => <small>{words}</small>,
            })}
          </span>
          <Bar
            kind="boss"
            label={t("{boss}'s health", { boss: name })}
            value={Math.round(100 * boss.progress)}
            max={100}
          />
        </section>
      )}
      <p class="supply-note" aria-live="polite">
        {drop &&
          (seconds
            ? rich('Supply drop at the {mark} on your map: {supply}<clock>, in {seconds} s</clock>', {
                mark: 'S',
                supply,
                seconds,
                clock: unspoken,
              })
            : rich('Supply drop at the {mark} on your map: {supply}', { mark: 'S', supply }))}
      </p>
    </>
  );
}
