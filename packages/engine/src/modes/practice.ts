import {
  angleTo,
  classOf,
  distance,
  FULL_TURN,
  gunsOf,
  MAX_RANK,
  magazineSize,
  type Point,
  PRACTICE,
  STATS,
  secondsToTicks,
  TICK_RATE,
  toSteps,
  xpForLevel,
} from '@guncircle/shared';
import { showFigures } from '../entities/figure.ts';
import { RANGE_START } from '../maps/practice-range.ts';
import { addPlayer } from '../players/roster.ts';
import { spawnAt } from '../players/spawning.ts';
import type { Player } from '../world/entity-types.ts';
import { queueInput } from '../world/input-queue.ts';
import type { Mode, World } from '../world/world.ts';
import { alert } from '../zombies/behaviour.ts';
import { addZombie } from '../zombies/population.ts';

const RETURN_TICKS = secondsToTicks(1.5);
const LAP_TICKS = secondsToTicks(2.4);
/** The one that shoots back fires this often, along its own lane. */
const SHOT_TICKS = secondsToTicks(0.8);
const MOST_SUMMONED = 12;

interface Post extends Point {
  name: string;
  habit?: 'strafes' | 'shoots';
}

const POSTS: Post[] = [
  { name: 'Near', x: 840, y: 800 },
  { name: 'Far', x: 1200, y: 800 },
  { name: 'Moving', x: 860, y: 580, habit: 'strafes' },
  { name: 'Hidden', x: 320, y: 510 },
  { name: 'By the barrels', x: 1050, y: 1100 },
  { name: 'Shoots back', x: 360, y: 900, habit: 'shoots' },
];

interface Range {
  /** One for each post. */
  targets: Player[];
  /** What the player is held to, and the `spawnedAt` of the life that was last given it. */
  branch: number;
  level: number;
  life: number;
}

/** One player tries any class at any level, against targets that get up again. */
export const practice: Mode<Range> = {
  id: PRACTICE,
  sides: 'solo',
  isEndless: true,
  isPractice: true,
  hasOutposts: false,
  respawns: true,
  droppedShare: 0,
  start: (world) => ({
    targets: POSTS.map((post) => raise(world, addPlayer(world, post.name, true), post)),
    branch: 0,
    level: 1,
    life: -1,
  }),
  startOf: () => RANGE_START,
  obey(world, range, player, order) {
    if (order.type === 'summon') {
      if (order.breed < world.rules.zombies.length && world.zombies.length < MOST_SUMMONED)
        addZombie(world, order.breed, { x: 1150, y: 950 }).inPack = true;
    } else if (order.branch < world.rules.classes.length && (player.spawnedAt < world.tick || player.shots === 0)) {
      // Lives are told apart by the tick at which they begin, so one that has fired cannot end in its first.
      range.branch = order.branch;
      range.level = Math.max(order.level, classOf(world.rules, order).branch?.level ?? 1);
      for (const zombie of world.zombies) zombie.alive = false;
      spawnAt(world, player, player.alive ? player : RANGE_START);
      equip(world, range, player);
    }
  },
  step(world, range) {
    for (const [index, target] of range.targets.entries()) drill(world, target, POSTS[index] as Post);
    const player = world.players.find(({ bot }) => !bot);
    if (!player?.alive) return;
    if (player.spawnedAt !== range.life) equip(world, range, player);
    Object.assign(player, { level: range.level, xp: xpForLevel(world.rules, range.level) });
    range.branch = player.branch;
    showFigures(world, player);
    if (world.tick % TICK_RATE === 0) for (const zombie of world.zombies) alert(world, zombie, player);
  },
};

function equip({ rules }: World, range: Range, player: Player): void {
  Object.assign(player, { branch: range.branch, level: range.level, shielded: false });
  player.gun = gunsOf(rules, player).at(-1) as number;
  player.ammo = rules.guns.map((gun) => magazineSize(rules, player, gun));
  range.life = player.spawnedAt;
}

function raise(world: World, target: Player, post: Post): Player {
  spawnAt(world, target, post);
  target.ranks[STATS.indexOf('health')] = MAX_RANK;
  return Object.assign(target, { shielded: false });
}

/** A target walks back to its post when it has been thrown. */
function drill(world: World, target: Player, post: Post): void {
  const { tick } = world;
  if (!target.alive && tick >= target.diedAt + RETURN_TICKS) raise(world, target, post);
  const goal = { x: post.x + (post.habit === 'strafes' && tick % LAP_TICKS < LAP_TICKS / 2 ? 300 : 0), y: post.y };
  const shoots = post.habit === 'shoots';
  queueInput(target.inputs, {
    move: distance(target, goal) > 30 ? toSteps(angleTo(target, goal)) : null,
    aim: shoots ? FULL_TURN / 4 : FULL_TURN / 2,
    shooting: shoots && tick % SHOT_TICKS === 0,
    ability: false,
    choice: null,
    viewTick: tick,
  });
}
