import { site } from '../site/site.ts';
import './shop.css';
import { SKIN_SLOTS, type Skin, type SkinSlot, skinsFor } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { outfitFrom } from '../skins/outfit.ts';
import { Counter } from './counter.tsx';
import { Preview } from './preview.tsx';
import { Section, type SectionProps } from './section.tsx';
import { SkinTile } from './skin-tile.tsx';

const SLOT_NAMES: Record<SkinSlot, string> = {
  body: tContext('kind of skin', 'Circle'),
  gun: t('Gun'),
  tag: t('Name tag'),
};

export function Shop({ profile, content }: SectionProps): JSX.Element {
  const worn = outfitFrom(content.skins, profile.worn);
  const [chosen, setChosen] = useState<Skin | null>(null);
  const tried = chosen ?? worn.body;
  // The second gun is longer than the starting one, and shows more of a skin.
  const gun = content.guns[1] ?? content.guns[0];
  // Only the Crucible pays Pills.
  const offered = content.skins.filter(
    ({ id, currency }) => site.hasCrucible || currency !== 'pills' || profile.skins.includes(id),
  );
  // A theme's picture of a gun takes no skin.
  const slots = SKIN_SLOTS.filter((slot) => slot !== 'gun' || !site.theme.pictures?.guns?.default);
  return (
    <Section title={t('Shop')} note={t('Pick a skin to try it on. Skins change only how you look.')}>
      <div class="shop">
        <div class="shelves">
          {slots.map((slot) => (
            <fieldset key={slot}>
              <legend>{SLOT_NAMES[slot]}</legend>
              {skinsFor(offered, slot).map((skin) => (
                <SkinTile
                  key={skin.id}
                  skin={skin}
                  profile={profile}
                  outfit={{ ...worn, [slot]: skin }}
                  gun={gun}
                  tried={skin.id === tried.id}
                  onTry={() => setChosen(skin)}
                />
              ))}
            </fieldset>
          ))}
        </div>
        <div class="fitting-room">
          <Preview outfit={{ ...worn, [tried.slot]: tried }} gun={gun} name={profile.name} />
          <Counter key={tried.id} skin={tried} profile={profile} />
        </div>
      </div>
    </Section>
  );
}
