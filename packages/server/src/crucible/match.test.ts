import { BOT_LEVELS, byFaction, FACTIONS, magnitude, playFault, project, seededRandom } from '@guncircle/shared';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { botPlay } from './bots/levels.ts';
import { drawHeadline, leanOf, Secrets } from './headlines.ts';
import { Match } from './match.ts';
import { Pile } from './pile.ts';

const { content, headlines } = loadPack();
const rules = content.crucible;
const [whos, doings] = ['who', 'does'].map((kind) => headlines.filter(({ part }) => part === kind));
const seeds = Array.from({ length: 20 }, (_, index) => index + 1);

describe('a pile', () => {
  it('draws every card before it reshuffles its discards, and loses none', () => {
    for (const seed of seeds) {
      const pile = new Pile([...'abcdef'], 2, seededRandom(seed));
      const seen = [...pile.hand];
      for (let turn = 0; turn < 8; turn++) {
        pile.discard(pile.hand[1]);
        pile.refill();
        expect(new Set(pile.hand).size).toBe(2);
        seen.push(pile.hand[1]);
      }
      expect(seen.slice(0, 6).sort().join('')).toBe('abcdef');
      expect(new Set(seen.slice(6)).size).toBe(4);
    }
  });

  it('deals what there is when it has too few', () => {
    expect(new Pile(['a'], 3, seededRandom(1)).hand).toEqual(['a']);
  });
});

describe('a headline', () => {
  it('has a lean of 3 to 8, and fits the Stub, whichever parts it has', () => {
    const all = whos.flatMap((who) =>
      doings.map((does) => ({ lean: leanOf(rules, who.lean, does.lean), text: `${who.text} ${does.text}` })),
    );
    expect(all.filter(({ lean }) => !(Math.abs(magnitude(lean) - 5.5) <= 2.5 + 1e-9))).toEqual([]);
    expect(all.filter(({ text }) => text.length > 90)).toEqual([]);
  });

  it('leans as what is done does, if its parts cancel', () => {
    const [who, does] = [{ lean: [-1, 0, 0] }, { lean: [1, 0, 0] }];
    expect(leanOf(rules, who.lean, does.lean)).toEqual([3, 0, 0]);
    for (const seed of seeds)
      expect(new Secrets({ ...rules, mood: 0, draw: 0 }, seededRandom(seed)).drawStub({ who, does })[0]).toBeCloseTo(3);
  });

  it('repeats a part only when there is no other', () => {
    const parts = [whos[0], doings[0], doings[1]];
    const earlier = [{ who: whos[0], does: doings[0] }];
    for (const seed of seeds) {
      expect(drawHeadline(parts, earlier, seededRandom(seed)).text).toBe(`${whos[0].text} ${doings[1].text}`);
    }
  });
  const headline = { who: { lean: [2, 2, 2] }, does: { lean: [2, 0, 0] } };
  const span = (stubs, axis) => [Math.min, Math.max].map((end) => Math.round(end(...stubs.map((stub) => stub[axis]))));
  const matches = (changes) =>
    Array.from(
      { length: 500 },
      (_, seed) => new Secrets({ ...rules, strength: [1, 1], mood: 0, draw: 0, ...changes }, seededRandom(seed)),
    );

  it.each([
    [{ strength: [0.5, 1.5] }, [1, 3]],
    [{ mood: 4 }, [-2, 6]],
  ])('is changed by %j from match to match, and not within one', (changes, expected) => {
    const [first, second] = [[], []];
    for (const secrets of matches(changes)) for (const stubs of [first, second]) stubs.push(secrets.drawStub(headline));
    expect([span(first, 1), second]).toEqual([expected, first]);
  });

  it('gets a fresh draw in each round', () => {
    const [secrets] = matches({ draw: 1 });
    expect(
      span(
        Array.from({ length: 500 }, () => secrets.drawStub(headline)),
        2,
      ),
    ).toEqual([1, 3]);
  });
});

function matchOf(seed, drawSeed = seed) {
  const [random, draw] = [seededRandom(seed), seededRandom(-drawSeed)];
  const decks = byFaction((faction) => content.decks.filter((deck) => deck.faction === faction)[seed % 2].cards);
  return new Match({ content, headlines, chance: (purpose) => (purpose === 'draw' ? draw : random) }, decks);
}

describe('a match', () => {
  it('runs five rounds of legal plays by bots, with full hands and honest accounts', () => {
    for (const seed of seeds) {
      const match = matchOf(seed);
      const ask = () => byFaction((faction) => botPlay(match, faction, BOT_LEVELS[seed % 3], seededRandom(seed)));
      let total = 4 * rules.startingCurrency;
      for (;;) {
        match.openings = ask();
        const plays = ask();
        const result = match.score(plays);
        expect(FACTIONS.reduce((sum, faction) => sum + match.positions[faction].currency, 0)).toBe(total);
        for (const faction of FACTIONS) {
          const means = match.meansOf(faction);
          expect(means.hand.length).toBeGreaterThanOrEqual(faction === 'LIB_LEFT' && match.round > 1 ? 10 : 9);
          expect(playFault(content, means, plays[faction])).toBeNull();
          expect(plays[faction]).toMatchObject({
            meme: match.openings[faction].meme,
            raise: match.openings[faction].raise,
          });
          total += rules.currencyPerRound - project(content, means, plays[faction]).cost;
        }
        for (const { effect, amount } of result.acts) if (['income', 'interest'].includes(effect.kind)) total += amount;
        match.finishRound(result);
        if (match.isLastRound) break;
        match.nextRound();
      }
      expect(match.history.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5]);
    }
  });

  it('tells a bot nothing of the secrets', () => {
    expect(matchOf(1, 2).knowledgeOf('LIB_LEFT')).toEqual(matchOf(1, 3).knowledgeOf('LIB_LEFT'));
  });
});
