import { type CrucibleContent, cardCalled, cardsIn, type Play } from '@guncircle/shared';

/** A stack as places in the hand, the Meme's first. A card's id would not tell two copies apart. */
export type Picks = readonly number[];

export function picksOf(hand: string[], play: Play | null): Picks {
  const picks: number[] = [];
  for (const id of play ? cardsIn(play) : []) {
    picks.push(hand.findIndex((held, place) => held === id && !picks.includes(place)));
  }
  return picks;
}

export function playOf(hand: string[], picks: Picks): Play | null {
  const [meme, ...items] = picks.flatMap((place) => hand[place] ?? []);
  return meme === undefined ? null : { meme, items };
}

/** The stack after a click on the card at `place`. Another Meme keeps the Items, and no Meme drops them. */
export function toggled(content: CrucibleContent, hand: string[], picks: Picks, place: number): Picks {
  if (place === picks[0]) return [];
  if (picks.includes(place)) return picks.filter((other) => other !== place);
  const isMeme = cardCalled(content, hand[place] ?? '')?.type === 'meme';
  return isMeme ? [place, ...picks.slice(1)] : [...picks, place];
}
