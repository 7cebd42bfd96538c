// Run it with a server's address or an invite link: node hunter.js http://127.0.0.1:3000
import { joinArena } from 'guncircle/sdk';

const connection = await joinArena(process.argv[2] ?? 'http://127.0.0.1:3000', { name: 'Hunter' });
const BUILD = ['damage', 'reload', 'health', 'regen', 'speed', 'bulletSpeed', 'recoilControl', 'crit'];
let ticks = 0;
let goal = null;

connection.onKill(({ killer, victim }) => killer.you && console.log(`Killed ${victim.name}`));
connection.onDeath(({ killer, level }) => console.log(`Died to ${killer?.name} at level ${level}`));

connection.onTick(({ self, players, zombies, orbs, arenaSize }) => {
  const gap = (thing) => Math.hypot(thing.x - self.x, thing.y - self.y);
  const angleTo = (thing) => Math.atan2(thing.y - self.y, thing.x - self.x);
  const nearest = (things) => things.filter((thing) => connection.canHit(thing)).sort((a, b) => gap(a) - gap(b))[0];

  if (++ticks % 30 === 0) {
    if (self.upgradePoints > 0) connection.upgrade(BUILD.find((stat) => self.ranks[stat] < 7));
    if (self.branchOffers.length > 0) connection.chooseBranch(self.branchOffers[0]);
  }

  const target = nearest([...players.filter(({ shielded, ally }) => !shielded && !ally), ...zombies]);
  if (target) {
    // Aim where it will be when the bullet arrives, and circle it, changing sides now and then.
    const flight = gap(target) / self.bulletSpeed;
    const aimAngle = angleTo({ x: target.x + target.vx * flight, y: target.y + target.vy * flight });
    const side = Math.sin(ticks / 17) > 0 ? 1 : -1;
    const slant = gap(target) < 250 || self.hp < self.maxHp / 3 ? 2.4 : 1.3;
    const useAbility = gap(target) < 400;
    connection.control({ moveAngle: angleTo(target) + side * slant, aimAngle, isShooting: true, useAbility });
    return;
  }

  const isStuck = ticks % 30 === 0 && Math.hypot(self.vx, self.vy) < 60;
  if (!goal || isStuck || gap(goal) < 100) goal = { x: Math.random() * arenaSize, y: Math.random() * arenaSize };
  connection.control({ moveAngle: angleTo(nearest(orbs) ?? goal), isShooting: false, useAbility: false });
  if (ticks % 60 === 0) connection.reload();
});
