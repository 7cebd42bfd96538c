import './dossier.css';
import { formatNumber, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rich } from '../language/rich.ts';
import { rename } from '../profiles/store.ts';
import { outfitFrom } from '../skins/outfit.ts';
import { Portrait } from '../skins/portrait.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { NameField } from '../ui/name-field.tsx';
import type { SectionProps } from './section.tsx';

const VIEW = { x: -32, y: -40, width: 72, height: 72 };

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return t('{seconds} s', { seconds: Math.floor(seconds) });
  return minutes < 60
    ? t('{minutes} min', { minutes })
    : t('{hours} h {minutes} min', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Who the player is, and their lifetime stats. */
export function Dossier({ profile, content }: SectionProps): JSX.Element {
  const [newName, setNewName] = useState<string | null>(null);
  const { stats } = profile;
  const figures = [
    [t('Best score'), formatNumber(stats.bestScore)],
    [t('Kills'), formatNumber(stats.kills)],
    [t('Zombies'), formatNumber(stats.zombies)],
    [t('Best level'), formatNumber(stats.bestLevel)],
    [t('Best combo'), formatNumber(stats.bestCombo)],
    [t('Best wave'), formatNumber(stats.bestWave)],
    [t('Time played'), duration(stats.secondsPlayed)],
  ];
  return (
    <section class="section dossier" aria-label={t('Profile')}>
      <div class="identity">
        <Portrait
          outfit={outfitFrom(content.skins, profile.worn)}
          gun={content.guns[0]}
          aimAngle={-Math.PI / 4}
          view={VIEW}
        />
        <div>
          {rich('<lead>The Bunker of</lead>{name}', {
            lead: (words) => <p>{words}</p>,
            name: (
              <h2>
                <bdi>{profile.name}</bdi>
              </h2>
            ),
          })}
        </div>
        <button type="button" onClick={() => setNewName(profile.name)}>
          {t('Rename')}
        </button>
      </div>
      <dl>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {stats.bestScore === 0 && stats.bestLevel > 0 && (
        <p class="hint">{t('Best score counts only public rooms, since it ranks you on the all-time leaderboard.')}</p>
      )}
      {newName !== null && (
        <FormDialog
          title={t('Change your name')}
          action={t('Save')}
          onSubmit={() => rename(newName)}
          onClose={() => setNewName(null)}
        >
          <NameField label={t('New name')} value={newName} onChange={setNewName} />
        </FormDialog>
      )}
    </section>
  );
}
