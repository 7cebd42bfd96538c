import {
  between,
  type CrucibleRules,
  clamp,
  type Halves,
  magnitude,
  pick,
  plus,
  type Random,
  scaled,
  stretched,
  sumOf,
  times,
  type Vector,
} from '@guncircle/shared';

/** Half a headline. */
export interface HeadlinePart {
  id: string;
  part: 'who' | 'does';
  text: string;
  lean: Vector;
}

export interface Headline {
  text: string;
  who: HeadlinePart;
  does: HeadlinePart;
}

export const halvesOf = ({ who, does }: Headline): Halves => ({ who: who.text, does: does.text });

const drawVector = (random: Random, least: number, most: number): Vector => [
  between(random, least, most),
  between(random, least, most),
  between(random, least, most),
];

/** Two parts' leans add up, and the sum is brought to a length that the rules allow. */
export function leanOf({ lean: [least, most] }: CrucibleRules, who: Vector, does: Vector): Vector {
  const sum = plus(who, does);
  // Where the two cancel, what is done counts for more than who does it.
  return stretched(magnitude(sum) > 0 ? sum : does, clamp(magnitude(sum), least, most));
}

/** Avoids the parts of `earlier` headlines, while there are others. */
export function drawHeadline(parts: HeadlinePart[], earlier: Headline[], random: Random): Headline {
  const draw = (part: HeadlinePart['part']): HeadlinePart => {
    const all = parts.filter((candidate) => candidate.part === part);
    const fresh = all.filter((candidate) => !earlier.some((headline) => headline[part] === candidate));
    return pick(random, fresh.length > 0 ? fresh : all) as HeadlinePart;
  };
  const [who, does] = [draw('who'), draw('does')];
  return { text: `${who.text} ${does.text}`, who, does };
}

/** What one match makes of its headlines. Nothing here leaves the server but the Stubs, once they are resolved. */
export class Secrets {
  private readonly rules: CrucibleRules;
  private readonly random: Random;
  private readonly mood: Vector;
  private readonly leans = new Map<HeadlinePart, Vector>();

  constructor(rules: CrucibleRules, random: Random) {
    this.rules = rules;
    this.random = random;
    this.mood = drawVector(random, -rules.mood, rules.mood);
  }

  drawStub({ who, does }: Headline): Vector {
    const { rules, random, mood } = this;
    // Halves that cancel as written must not leave a lean of pure chance.
    const cancels = magnitude(plus(who.lean, does.lean)) === 0;
    const own = this.leanInThisMatch(does);
    const lean = leanOf(rules, cancels ? scaled(own, -1) : this.leanInThisMatch(who), own);
    return sumOf(lean, mood, drawVector(random, -rules.draw, rules.draw));
  }

  private leanInThisMatch(part: HeadlinePart): Vector {
    const lean = this.leans.get(part) ?? times(part.lean, drawVector(this.random, ...this.rules.strength));
    this.leans.set(part, lean);
    return lean;
  }
}
