// Teaches a policy of 17 numbers to beat the easy bot, by the cross-entropy method: node train.js [generations]
import { createMatch } from 'guncircle/sim';

const GENERATIONS = Number(process.argv[2] ?? 20);
const [POPULATION, ELITE, TRIALS, TESTS] = [40, 8, 6, 100];
const match = createMatch({ bots: ['easy'], seconds: 60, observation: true });

/** Arrows that it can steer and aim by. See docs/training.md for the observation's layout. */
function arrowsIn(numbers) {
  const [, x, y, vx, vy] = numbers;
  const [, dx, dy, enemyVx, enemyVy] = numbers.slice(12);
  const gap = Math.hypot(dx, dy) || 1;
  const [, orbX, orbY] = numbers.slice(81);
  // biome-ignore format: a row for each arrow
  return [
    [dx / gap, dy / gap], [-dy / gap, dx / gap], [2 * dx, 2 * dy], [enemyVx * gap, enemyVy * gap],
    [x / 2, y / 2], [vx / 2, vy / 2], [orbX, orbY],
  ];
}

/** The first 7 weights mix the arrows into a way to walk, the next 7 into an aim, and the rest say when to fire. */
function act(weights, numbers) {
  const arrows = arrowsIn(numbers);
  const sum = (values, first) => values.reduce((total, value, index) => total + value * weights[first + index], 0);
  const angle = (first) =>
    Math.atan2(
      sum(
        arrows.map(([, y]) => y),
        first,
      ),
      sum(
        arrows.map(([x]) => x),
        first,
      ),
    );
  return { moveAngle: angle(0), aimAngle: angle(7), isShooting: sum([1, numbers[12], numbers[18]], 14) > 0 };
}

function play(weights, seed) {
  let [step] = match.reset(seed);
  while (!step.done) [step] = match.step([act(weights, step.observation)]);
  const { kills, deaths, damage } = step.totals;
  return { fitness: kills - deaths + damage / 100, hasWon: match.results.find(({ seat }) => seat === 1).place === 2 };
}

const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const range = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);
const gaussian = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());

let mean = range(17).map(() => 0);
let spread = range(17).map(() => 1);
const began = performance.now();
for (let generation = 0; ; generation++) {
  if (generation % 4 === 0 || generation === GENERATIONS) {
    // It never trains on these seeds.
    const wins = average(range(TESTS, 1_000_000).map((seed) => play(mean, seed).hasWon));
    const seconds = Math.round((performance.now() - began) / 1000);
    console.log(`generation ${generation}, ${seconds} s: wins ${Math.round(100 * wins)}%`);
  }
  if (generation === GENERATIONS) break;
  const seeds = range(TRIALS, generation * TRIALS);
  const elite = range(POPULATION)
    .map(() => mean.map((middle, index) => middle + spread[index] * gaussian()))
    .map((weights) => ({ weights, fitness: average(seeds.map((seed) => play(weights, seed).fitness)) }))
    .sort((a, b) => b.fitness - a.fitness)
    .slice(0, ELITE);
  mean = mean.map((_, index) => average(elite.map(({ weights }) => weights[index])));
  spread = mean.map(
    (middle, index) => 0.05 + Math.sqrt(average(elite.map(({ weights }) => (weights[index] - middle) ** 2))),
  );
}
console.log(`weights: ${JSON.stringify(mean.map((weight) => Number(weight.toFixed(3))))}`);
