import { bySlot, noise, packOutfit, type Skin, skinsFor } from '@guncircle/shared';
import type { Player } from '../world/entity-types.ts';

/** Bots show off what the shop sells. It goes by the bot's id, so that another shop changes no draw of chance. */
export function botOutfit(skins: readonly Skin[], { id }: Player): number {
  const worn = bySlot((slot, index) => {
    const sold = skinsFor(skins, slot).filter(({ price }) => price !== null);
    return (sold[Math.floor(noise(id, index) * sold.length)] as Skin).id;
  });
  return packOutfit(skins, worn);
}
