import { z } from 'zod';
import { readAction } from './action.ts';
import type * as api from './api.ts';
import { Contest, type ContestState, DECISION_TICKS, SKILLS } from './contest.ts';
import { observe } from './observation.ts';
import { loadStage } from './stage.ts';

export { OBSERVATION_LENGTH } from './observation.ts';

const optionsSchema = z.strictObject({
  agents: z.int().min(1).max(50).default(1),
  bots: z.array(z.enum(SKILLS)).default([]),
  mode: z.string().default('ffa'),
  map: z.string().optional(),
  mission: z.string().optional(),
  seconds: z.number().optional(),
  content: z.union([z.string(), z.array(z.string())]).optional(),
  frameSkip: z.int().min(1).max(60).default(DECISION_TICKS),
  observation: z.boolean().default(false),
});

export const createMatch: typeof api.createMatch = (options = {}) => {
  const { data, error } = optionsSchema.safeParse(options);
  if (error) throw new TypeError(z.prettifyError(error));
  const stage = loadStage(data);
  const agents = Array.from({ length: data.agents }, (_, seat) => seat);
  const contestants = [
    ...agents.map((seat) => ({ name: `agent ${seat + 1}`, skill: null })),
    ...data.bots.map((skill, index) => ({ name: `${skill} ${index + 1}`, skill })),
  ];
  let contest = new Contest(stage, contestants, 1);

  const netOf = (seat: number): number => {
    const { score, deaths } = contest.totalsOf(seat);
    return score - deaths;
  };
  const report = (before: number[] = agents.map(netOf)): api.AgentStep[] =>
    agents.map((seat) => {
      const [view, totals] = [contest.viewOf(seat), contest.totalsOf(seat)];
      const reward = totals.score - totals.deaths - (before[seat] as number);
      const observation = data.observation ? observe(view, contest.world.terrain) : null;
      return { view, reward, done: contest.isDone(seat), totals, observation };
    });

  return {
    reset(seed = 1) {
      if (!Number.isSafeInteger(seed)) throw new TypeError('A seed is a whole number.');
      contest = new Contest(stage, contestants, seed);
      return report();
    },
    step(actions) {
      if (!Array.isArray(actions) || actions.length !== agents.length)
        throw new TypeError(`A step takes a list of ${agents.length}: an action for each agent.`);
      if (contest.isOver) throw new Error('The match is over. Call reset.');
      const orders = actions.map((action) => readAction(stage.rules, action));
      const before = agents.map(netOf);
      for (const [seat, order] of orders.entries()) contest.obey(seat, order);
      contest.advance(data.frameSkip);
      return report(before);
    },
    save: () => ({ seed: contest.seed, state: contest.save() }),
    restore({ seed, state }) {
      if (seed !== contest.seed) contest = new Contest(stage, contestants, seed);
      contest.restore(state as ContestState);
      return report();
    },
    hash: () => contest.hash(),
    get tick() {
      return contest.world.tick;
    },
    get results() {
      return contest.results();
    },
  };
};
