import './replay-links.css';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { pathTo } from '../api.ts';
import type { HudModel } from '../hud/hud-model.ts';
import { highlightWords } from '../replay/highlight-words.ts';

/** To the latest match's replay and its best moment. They open in another tab, so that the seat is kept. */
export function ReplayLinks({ hud }: { hud: HudModel }): JSX.Element | null {
  const offer = hud.aftermath.replay.value;
  if (!offer) return null;
  const { id, best } = offer;
  const link = pathTo(`replay/${id}`);
  return (
    <p class="replay-links">
      {best && (
        <a href={`${link}?t=${best.seconds}&p=${best.player}`} target="_blank" rel="noreferrer">
          ▶ {highlightWords(hud.rules, best)}
        </a>
      )}
      <a href={link} target="_blank" rel="noreferrer">
        {t('Watch the replay')}
      </a>
    </p>
  );
}
