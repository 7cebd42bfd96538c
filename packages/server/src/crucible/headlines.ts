import {
  between,
  type CrucibleRules,
  clamp,
  magnitude,
  pick,
  type Random,
  stretched,
  sumOf,
  type Vector,
} from '@guncircle/shared';

/** Half a headline. Its lean never leaves the server. */
export interface HeadlinePart {
  id: string;
  part: 'who' | 'does';
  text: string;
  lean: Vector;
}

export interface Headline {
  text: string;
  lean: Vector;
}

/** The parts' leans add up, and the sum is brought to a length that the rules allow. */
export function composeHeadline(
  { lean: [least, most] }: CrucibleRules,
  who: HeadlinePart,
  does: HeadlinePart,
): Headline {
  const sum = sumOf(who.lean, does.lean);
  // Where the two cancel, what is done counts for more than who does it.
  const direction = magnitude(sum) > 0 ? sum : does.lean;
  return { text: `${who.text} ${does.text}`, lean: stretched(direction, clamp(magnitude(sum), least, most)) };
}

/** Avoids the parts of `earlier` headlines, while there are others. */
export function drawHeadline(rules: CrucibleRules, parts: HeadlinePart[], earlier: string[], random: Random): Headline {
  const draw = (part: HeadlinePart['part']): HeadlinePart => {
    const all = parts.filter((candidate) => candidate.part === part);
    const fresh = all.filter(({ text }) => !earlier.some((headline) => headline.includes(text)));
    return pick(random, fresh.length > 0 ? fresh : all) as HeadlinePart;
  };
  return composeHeadline(rules, draw('who'), draw('does'));
}

export function drawStub({ draw }: CrucibleRules, { lean }: Headline, random: Random): Vector {
  const luck = (): number => between(random, -draw, draw);
  return sumOf(lean, [luck(), luck(), luck()]);
}
