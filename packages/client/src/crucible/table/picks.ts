import { type CrucibleContent, cardCalled, cardsIn, type Stack } from '@guncircle/shared';

/** A stack as indexes in the hand, the Meme's first. A card's id would not tell two copies apart. */
export type Picks = readonly number[];

export function picksOf(hand: string[], play: Stack | null): Picks {
  const picks: number[] = [];
  for (const id of play ? cardsIn(play) : []) {
    picks.push(hand.findIndex((held, index) => held === id && !picks.includes(index)));
  }
  return picks;
}

export function stackOf(hand: string[], picks: Picks): Stack | null {
  const [meme, ...items] = picks.flatMap((index) => hand[index] ?? []);
  return meme === undefined ? null : { meme, items };
}

/** The stack after a click on the card at `index`. Another Meme keeps the Items, and no Meme drops them. */
export function toggled(content: CrucibleContent, hand: string[], picks: Picks, index: number): Picks {
  if (index === picks[0]) return [];
  if (picks.includes(index)) return picks.filter((other) => other !== index);
  const isMeme = cardCalled(content, hand[index] ?? '')?.type === 'meme';
  return isMeme ? [index, ...picks.slice(1)] : [...picks, index];
}
