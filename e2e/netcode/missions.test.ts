import { botInput, createBot, modeCalled, planMission, Simulation } from '@guncircle/engine';
import { angleTo, distance, markersOf, npcInReach, TICK_RATE, toSteps } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { RULES } from '../../bench/virtual-room/virtual-room.ts';
import { tell } from '../../packages/engine/src/missions/party.ts';
import { progressOf } from '../../packages/engine/src/missions/progress.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { StoryRunner } from '../../packages/server/src/dialogue/story-runner.ts';
import { PartyConversation } from '../../packages/server/src/missions/party-conversation.ts';
import { converse, WALKTHROUGHS } from '../support/walkthroughs.js';

const pack = loadPack();
const runners = new Map();
const stories = {
  async play(story, { save, move, facts }) {
    if (!runners.has(story)) runners.set(story, new StoryRunner(story));
    return runners.get(story).play(save, move, facts);
  },
};

/** People who walk every step and fight every fight, with a bot's hands. */
function partyOf(size, id, seed) {
  const { mission } = pack.missions.get(id);
  let goal = null;
  const mode = { ...modeCalled('mission'), dutyOf: (_, { revival }) => revival.down[0]?.player ?? goal };
  const simulation = new Simulation({
    rules: RULES,
    seed,
    ...planMission(mission, { minutes: mission.minutes, bots: 0 }, false),
    mode,
  });
  const { world } = simulation;
  const people = Array.from({ length: size }, (_, index) =>
    createBot(simulation.apply({ type: 'join', name: `P${index}` }), 0.6),
  );
  function playUntil(isDone, aim, what) {
    for (let ticks = 0; !isDone(); ticks++) {
      if (world.round.result || ticks > 400 * TICK_RATE)
        throw new Error(`${what}: ${world.round.result?.mission.ending ?? 'stuck'}`);
      if (ticks % 30 === 0) goal = aim();
      for (const person of people) {
        const input = botInput(person, world);
        // A bot stops short of a pick-up, and keeps its distance from a straggler that it cannot see.
        if (goal && !person.target && distance(person.player, goal) < 60)
          input.move = toSteps(angleTo(person.player, goal));
        simulation.apply({ type: 'input', player: person.player.id, input });
      }
      simulation.step();
    }
  }
  return {
    world,
    follow(id, item) {
      const objective = () => progressOf(world, mission, world.modeState).objectives.find((it) => it.id === id);
      const aim = () =>
        item ? markersOf(mission.map, 'pickup').find((it) => it.item === item) : (objective()?.at ?? undefined);
      playUntil(() => world.modeState.objectives.some((it) => it.id === id && it.doneAt !== null), aim, id);
    },
    async talk(id, ...replies) {
      const npc = mission.npcs.findIndex((it) => it.id === id);
      const near = () => people.find(({ player }) => player.alive && npcInReach(world.terrain, player)?.npc === npc);
      playUntil(near, () => world.terrain.npcSpawns.find((it) => it.npc === npc), id);
      const conversation = new PartyConversation({ pack, stories }, simulation, npc, near().player);
      const said = await converse(Object.assign(conversation, { talk: () => conversation.open() }), id, replies);
      // A line that no entry of the catalogue matches would be English in every language.
      expect(
        said.split('\n').filter((line) => /[a-z]/i.test(line) && pack.languages.best(['en-XA']).text(line) === line),
      ).toEqual([]);
      simulation.step();
      return said;
    },
  };
}

test.each([
  ['first-day', 1, undefined, 'Hired'],
  ['clockwork', 2, undefined, 'Out before midnight'],
  ['waterworks', 3, 'cure', 'Clean water'],
  ['waterworks', 4, 'flood', 'Flooded'],
])('%s can be walked and fought through by %i (%s)', async (id, size, plan, ending) => {
  const party = partyOf(size, id, 1);
  await WALKTHROUGHS[id](party, plan);
  expect(party.world.round.result).toMatchObject({ ending: 'won', mission: { ending } });
});

test("the house's clues give its codes, whatever is drawn", async () => {
  const draws = new Set();
  for (let seed = 0; seed < 24; seed++) {
    const party = partyOf(1, 'clockwork', seed);
    await WALKTHROUGHS.clockwork(party);
    expect(party.world.round.result.ending).toBe('won');
    for (const name of ['order', 'word', 'riddle']) draws.add(`${name} ${party.world.modeState.variables[name]}`);
  }
  expect(draws.size).toBe(6 + 8 + 4);
});

test('items that are handed over before their objectives open still count', async () => {
  const party = partyOf(1, 'clockwork', 3);
  const { world } = party;
  for (const count of [1, -1])
    tell(world, world.players[0], { items: ['pendulum', 'spring', 'gear'].map((id) => ({ id, count })) });
  await party.talk('tock', 'Thank you');
  await party.follow('gear');
  expect(progressOf(world, world.mission, world.modeState).bag).toEqual([]);
});
