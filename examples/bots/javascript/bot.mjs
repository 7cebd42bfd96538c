// A starter bot. Try it with: guncircle match bot.mjs easy --record fight.html

const BUILD = ['damage', 'reload', 'health', 'regen', 'speed', 'bulletSpeed', 'recoilControl', 'crit'];
let side = 1;

export default function decide({ self, players, zombies, orbs, path, arenaSize }) {
  const gap = ({ x, y }) => Math.hypot(x - self.x, y - self.y);
  const angleTo = ({ x, y }) => Math.atan2(y - self.y, x - self.x);
  const nearest = (things) => things.sort((a, b) => gap(a) - gap(b))[0];

  const action = { isShooting: false, lines: [], branch: self.branchOffers[0] };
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
