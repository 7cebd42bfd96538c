import { type Outfit, packOutfit, type Skin, unpackOutfit, type Worn } from '@guncircle/shared';

/** An id that the content lacks gives the slot's first skin. */
export const outfitFrom = (skins: readonly Skin[], worn: Worn): Outfit => unpackOutfit(skins, packOutfit(skins, worn));
