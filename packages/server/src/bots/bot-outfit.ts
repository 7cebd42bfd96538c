import { bySlot, noise, type Skin, skinsFor, type Worn } from '@guncircle/shared';
import type { Player } from '../arena/world.ts';

/** Bots show off what the shop sells. It goes by the bot's id, so that dressing takes no chance from the world. */
export const botOutfit = (skins: readonly Skin[], { id }: Player): Worn =>
  bySlot((slot, place) => {
    const sold = skinsFor(skins, slot).filter(({ price }) => price !== null);
    return (sold[Math.floor(noise(id, place) * sold.length)] as Skin).id;
  });
