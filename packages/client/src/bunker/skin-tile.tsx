import type { Gun, Outfit, Profile, Skin, SkinSlot } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import type { Pose } from '../skins/draw-portrait.ts';
import { Portrait } from '../skins/portrait.tsx';
import { Coins } from '../ui/coins.tsx';
import { Pills } from '../ui/pills.tsx';

interface SkinTileProps {
  skin: Skin;
  profile: Profile;
  /** With the skin on. */
  outfit: Outfit;
  gun?: Gun;
  tried: boolean;
  onTry(): void;
}

const CLOSE_UPS: Record<SkinSlot, Partial<Pose>> = {
  body: { gun: undefined, view: { x: -25, y: -25, width: 50, height: 50 } },
  gun: { view: { x: -26, y: -25, width: 84, height: 50 } },
  tag: { gun: undefined, name: tContext('sample nickname', 'Ace'), view: { x: -38, y: -64, width: 76, height: 26 } },
};

/** All tiles are one radio group, so the arrow keys go through them and Tab goes on to the counter. */
export function SkinTile({ skin, profile, outfit, gun, tried, onTry }: SkinTileProps): JSX.Element {
  return (
    <label class="tile">
      <input type="radio" name="skin" checked={tried} onChange={onTry} />
      <Portrait outfit={outfit} gun={gun} isBare {...CLOSE_UPS[skin.slot]} />
      <b>{skin.name}</b> <Standing skin={skin} profile={profile} />
    </label>
  );
}

function Standing({ skin, profile }: Pick<SkinTileProps, 'skin' | 'profile'>): JSX.Element {
  if (profile.worn[skin.slot] === skin.id) return <small class="worn">{tContext('of a skin', 'Worn')}</small>;
  if (profile.skins.includes(skin.id)) return <small>{t('Owned')}</small>;
  if (skin.price === null) return <small class="found">{t('Found in the arena')}</small>;
  return (
    <small class={skin.price <= profile[skin.currency] ? 'affordable' : undefined}>
      {skin.currency === 'pills' ? <Pills amount={skin.price} /> : <Coins amount={skin.price} />}
    </small>
  );
}
