import {
  between,
  type CrucibleContent,
  cardCalled,
  type Means,
  magnitude,
  type Play,
  project,
  type Random,
  type RoundResult,
  sumOf,
  type Vector,
} from '@guncircle/shared';

const READING_NOISE = 3;

/** Its own hand, the public history and a guess at the headline's lean: never the round's secret. */
export interface BotKnowledge extends Means {
  reading: Vector;
  history: readonly RoundResult[];
}

export function readHeadline(lean: Vector, random: Random, noise: number = READING_NOISE): Vector {
  const slip = (): number => between(random, -noise, noise);
  return sumOf(lean, [slip(), slip(), slip()]);
}

export function choosePlay(content: CrucibleContent, { hand, reading }: BotKnowledge): Play {
  const plays = hand.filter((id) => cardCalled(content, id)?.type === 'meme').map((meme) => ({ meme, items: [] }));
  const miss = (play: Play): number => magnitude(sumOf(reading, project(content, play).push));
  return plays.sort((a, b) => miss(a) - miss(b))[0] as Play;
}
