// Serves guncircle/sim over the line protocol, for a trainer in another language: node bridge.js '{"agents":2}'
// It says "start". To {"type":"reset","seed":N}, or to an action for each agent, it answers with a "tick" for each.
import { createInterface } from 'node:readline';
import { createMatch, OBSERVATION_LENGTH } from 'guncircle/sim';

const options = { agents: 2, ...JSON.parse(process.argv[2] ?? '{}'), observation: true };
const match = createMatch(options);
const send = (message) => console.log(JSON.stringify(message));
const actions = [];

send({ type: 'start', agents: options.agents, observationLength: OBSERVATION_LENGTH });
for await (const line of createInterface(process.stdin)) {
  const message = JSON.parse(line);
  if (message.type !== 'reset' && actions.push(message) < options.agents) continue;
  const steps = message.type === 'reset' ? match.reset(message.seed) : match.step(actions);
  actions.length = 0;
  for (const step of steps) send({ type: 'tick', tick: match.tick, ...step });
}
