import { angleTo, between, gunOf, PLAYER_RADIUS, TICK_MS } from '@guncircle/shared';
import type { Network } from '../virtual-room/delay-line.ts';
import { adjust, place } from '../virtual-room/staging.ts';
import { RULES, VirtualRoom } from '../virtual-room/virtual-room.ts';

const WALL = { kind: 'wall', x: 1000, y: 1000, width: 20, height: 600 } as const;
const SHOOTER = { x: WALL.x - 70, y: WALL.y + 2 };
/** Just past the wall's end, where the victim runs in and out. */
const GAP = { x: WALL.x + 55, y: WALL.y - 22 };

/** The longest that a victim had been in cover when a hit came, in milliseconds. */
export interface LateHits {
  hits: number;
  /** From reaching cover to taking the damage, both on the server. */
  onServer: number;
  /** From reaching cover to seeing the damage, both on the victim's screen. */
  onScreen: number;
}

/** Gives a function that takes a position at a time, and says for how long it has been behind the wall. */
function coverClock(reach: number): (y: number, now: number) => number {
  let exposedAt = 0;
  return (y, now) => {
    if (y - reach < WALL.y) exposedAt = now;
    return now - exposedAt;
  };
}

/** An SMG fires past the end of a wall at the worst range, point-blank, and its victim keeps running behind it. */
export function measureLateHits(network: Network, seconds: number, maxRewindMs?: number): LateHits {
  const adaptMap = () => ({ size: 2000, obstacles: [WALL] });
  const room = new VirtualRoom({ arenaSize: 2000, orbs: 0, adaptMap, maxRewindMs });
  const [shooter, victim] = [room.join(network), room.join(network)];
  const branch = RULES.branches.findIndex(({ id }) => id === 'commando') + 1;
  adjust(room, shooter.player, { branch, gun: RULES.guns.findIndex(({ id }) => id === 'smg') });
  place(room, victim.player, GAP.x, WALL.y + 200);
  room.run(3);

  const reach = PLAYER_RADIUS + gunOf(RULES, shooter.player).bulletSize;
  const [onServer, onScreen] = [coverClock(reach), coverClock(reach)];
  const late = { hits: 0, onServer: 0, onScreen: 0 };
  let goal = 0;
  let hiddenOnScreen = 0;
  victim.onFrame = ({ self }) => {
    hiddenOnScreen = onScreen(self.y, room.now);
    if (goal === 0 || Math.abs(self.y - goal) < 10)
      goal = WALL.y + (goal > WALL.y ? -between(room.random, 60, 120) : between(room.random, 250, 350));
    victim.intent.control({ moveAngle: angleTo(self, { x: GAP.x, y: goal }) });
  };
  victim.onEvent = (event) => {
    if (event.type === 'hurt') late.onScreen = Math.max(late.onScreen, hiddenOnScreen);
  };
  shooter.intent.control({ aimAngle: angleTo(SHOOTER, GAP), isShooting: true });
  room.run(seconds, (events) => {
    const hidden = onServer(victim.player.y, room.world.tick * TICK_MS);
    for (const event of events) {
      if (event.type !== 'damage' || event.target !== victim.player) continue;
      late.hits++;
      late.onServer = Math.max(late.onServer, hidden);
    }
    place(room, shooter.player, SHOOTER.x, SHOOTER.y);
    adjust(room, victim.player, { hp: victim.player.maxHp });
  });
  return late;
}
