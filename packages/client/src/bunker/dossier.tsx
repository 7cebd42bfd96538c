import './dossier.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rename } from '../profiles/store.ts';
import { outfitFrom } from '../skins/outfit.ts';
import { Portrait } from '../skins/portrait.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { NameField } from '../ui/name-field.tsx';
import type { SectionProps } from './section.tsx';

const VIEW = { x: -32, y: -40, width: 72, height: 72 };

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${Math.floor(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Who the player is, and their lifetime stats. */
export function Dossier({ profile, content }: SectionProps): JSX.Element {
  const [newName, setNewName] = useState<string | null>(null);
  const { stats } = profile;
  const figures = {
    'Best score': stats.bestScore,
    Kills: stats.kills,
    Zombies: stats.zombies,
    'Best level': stats.bestLevel,
    'Best combo': stats.bestCombo,
    'Best wave': stats.bestWave,
    'Time played': duration(stats.secondsPlayed),
  };
  return (
    <section class="section dossier" aria-label="Profile">
      <div class="identity">
        <Portrait
          outfit={outfitFrom(content.skins, profile.worn)}
          gun={content.guns[0]}
          aimAngle={-Math.PI / 4}
          view={VIEW}
        />
        <div>
          <p>The Bunker of</p>
          <h2>
            <bdi>{profile.name}</bdi>
          </h2>
        </div>
        <button type="button" onClick={() => setNewName(profile.name)}>
          Rename
        </button>
      </div>
      <dl>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value.toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
      {stats.bestScore === 0 && stats.bestLevel > 0 && (
        <p class="hint">Best score counts only public rooms, since it ranks you on the all-time leaderboard.</p>
      )}
      {newName !== null && (
        <FormDialog
          title="Change your name"
          action="Save"
          onSubmit={() => rename(newName)}
          onClose={() => setNewName(null)}
        >
          <NameField label="New name" value={newName} onChange={setNewName} />
        </FormDialog>
      )}
    </section>
  );
}
