import { byFaction, FACTIONS, magnitude, playFault, seededRandom } from '@guncircle/shared';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { choosePlay } from './bot.ts';
import { composeHeadline, drawHeadline, drawStub } from './headlines.ts';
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
    const all = whos.flatMap((who) => doings.map((does) => composeHeadline(rules, who, does)));
    expect(all.filter(({ lean }) => !(Math.abs(magnitude(lean) - 5.5) <= 2.5 + 1e-9))).toEqual([]);
    expect(all.filter(({ text }) => text.length > 90)).toEqual([]);
  });

  it('leans as what is done does, if its parts cancel', () => {
    const { lean } = composeHeadline(rules, { ...whos[0], lean: [-1, 0, 0] }, { ...doings[0], lean: [1, 0, 0] });
    expect(lean).toEqual([3, 0, 0]);
  });

  it('repeats a part only when there is no other', () => {
    const parts = [whos[0], doings[0], doings[1]];
    const earlier = [composeHeadline(rules, whos[0], doings[0]).text];
    for (const seed of seeds) {
      expect(drawHeadline(rules, parts, earlier, seededRandom(seed)).text).toBe(`${whos[0].text} ${doings[1].text}`);
    }
  });

  it('gets a draw that spans 2 either way on each axis, and no more', () => {
    const random = seededRandom(1);
    const stubs = Array.from({ length: 500 }, () => drawStub(rules, { text: '', lean: [5, 5, 5] }, random));
    for (const axis of [0, 1, 2]) {
      const values = stubs.map((stub) => stub[axis]);
      expect([Math.ceil(Math.min(...values) * 10), Math.floor(Math.max(...values) * 10)]).toEqual([31, 69]);
    }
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
      const purses = byFaction(() => 3);
      for (;;) {
        const plays = byFaction((faction) => choosePlay(content, match.knowledgeOf(faction)));
        const result = match.score(plays);
        for (const faction of FACTIONS) {
          const means = match.meansOf(faction);
          expect([means.hand.length, means.currency]).toEqual([8, purses[faction]]);
          expect(playFault(content, means, plays[faction])).toBeNull();
          purses[faction] += 2 - result.outcomes[faction].cost;
        }
        match.finishRound(result);
        if (match.isLastRound) break;
        match.nextRound();
      }
      expect(match.history.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5]);
    }
  });

  it('tells a bot nothing of the draw', () => {
    expect(matchOf(1, 2).knowledgeOf('LIB_LEFT')).toEqual(matchOf(1, 3).knowledgeOf('LIB_LEFT'));
  });
});
