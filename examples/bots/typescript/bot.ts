// A starter bot. Try it with: guncircle match bot.ts easy --record fight.html
import type { Stat } from 'guncircle/sdk';
import type { Action, BotView, Point } from 'guncircle/sim';

const BUILD: Stat[] = ['damage', 'reload', 'health', 'regen', 'speed', 'bulletSpeed', 'recoilControl', 'crit'];
let side = 1;

export default function decide({ self, players, zombies, orbs, path, arenaSize }: BotView): Action {
  const gap = ({ x, y }: Point): number => Math.hypot(x - self.x, y - self.y);
  const angleTo = ({ x, y }: Point): number => Math.atan2(y - self.y, x - self.x);
  const nearest = <T extends Point>(things: T[]): T | undefined => things.sort((a, b) => gap(a) - gap(b))[0];

  const action: Action = { isShooting: false, lines: [], branch: self.branchOffers[0] };
  if (self.upgradePoints > 0) action.upgrade = BUILD.find((stat) => self.ranks[stat] < 7);
  if (action.branch) console.log('becoming a', action.branch);

  const target = nearest([...players.filter(({ ally }) => !ally), ...zombies]);
  if (target?.canHit) {
    // Aim where it will be when the bullet arrives, and circle it, changing sides now and then.
    const flight = gap(target) / self.bulletSpeed;
    const aim = { x: target.x + target.vx * flight, y: target.y + target.vy * flight };
    if (Math.random() < 0.2) side = -side;
    const moveAngle = angleTo(target) + side * (gap(target) < 250 ? 2.2 : 1.2);
    return { ...action, moveAngle, aimAngle: angleTo(aim), isShooting: true, lines: [[self.x, self.y, aim.x, aim.y]] };
  }

  // Ask the way to an enemy or an orb. It comes in the next view.
  action.pathTo = target ?? nearest(orbs) ?? { x: arenaSize / 2, y: arenaSize / 2 };
  if (!path[0]) return action;
  // Standing still, it may have met a crate.
  const isShooting = Math.hypot(self.vx, self.vy) < 30;
  return { ...action, moveAngle: angleTo(path[0]), aimAngle: angleTo(path[0]), isShooting };
}
