import { centreOf, decode, distance, snapshotLayout, TICK_RATE } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { adjust, dropOrbs, kill, place } from '../../bench/virtual-room/staging.ts';
import { RULES, VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { REVEAL_TICKS } from '../../packages/engine/src/world/sight.ts';

/** With no jitter, so that two runs measure the same ping. */
const STEADY = { roundTrip: 100, jitter: 0 };

/** A hider and a seeker in the open, west of some grass, and a spy who is a watcher or has been killed by `followed`. */
function stage(mode, role, followed) {
  const room = new VirtualRoom({ arenaSize: 6000, seed: 3, mode });
  const { world } = room;
  const grass = world.terrain.obstacles.find(({ kind, x, y }) => kind === 'cover' && x > 1500 && x < 3000 && y > 1000);
  const cast = { hider: room.join(), seeker: room.join(), far: room.join() };
  const spy = role === 'watcher' ? room.watch(STEADY) : room.join(STEADY);
  const [hider, seeker, far] = Object.values(cast).map(({ player }) => player);
  const { y } = centreOf(grass);
  place(room, hider, grass.x - 30, y + 50);
  place(room, seeker, grass.x - 60, y);
  place(room, far, 5800, 5800);
  const sent = [];
  spy.onSnapshot = (bytes) => void sent.push(decode(snapshotLayout, bytes));
  spy.onFrame = (frame) => {
    spy.frame = frame;
    spy.session.wantsRespawn = false;
  };
  room.run(0.3);
  if (role === 'dead') kill(room, spy.player, cast[followed].player);
  room.run(1.2);
  for (let turns = 0; turns < 3 && spy.channel.camera.viewer !== cast[followed].player; turns++)
    spy.channel.camera.turn(1);
  room.run(1);
  expect(spy.frame.followed.id).toBe(cast[followed].player.id);
  sent.length = 0;
  return { room, world, grass, y, cast, hider, seeker, spy, sent };
}

/** All that the spy is sent while the hider is at one end of the grass or the other, among orbs and under fire. */
function sentWhileHiding(atNearEnd, ...setting) {
  const { room, grass, y, cast, hider, sent } = stage(...setting);
  dropOrbs(room, { x: grass.x + 5, y }, 400);
  if (atNearEnd) place(room, hider, grass.x + 20, y);
  else place(room, hider, grass.x + grass.width - 5, grass.y + 5);
  cast.seeker.intent.control({ aimAngle: 0 });
  cast.seeker.intent.pullTrigger();
  room.run(2);
  return { sent, hider };
}

// In Teams the hider is the seeker's enemy and the dead spy's, and the far player's ally.
test.each([
  ['ffa', 'watcher', 'seeker'],
  ['ffa', 'watcher', 'hider'],
  ['ffa', 'dead', 'seeker'],
  ['ffa', 'dead', 'hider'],
  ['teams', 'watcher', 'seeker'],
  ['teams', 'watcher', 'hider'],
  ['teams', 'watcher', 'far'],
  ['teams', 'dead', 'seeker'],
  ['teams', 'dead', 'hider'],
  ['horde', 'watcher', 'seeker'],
  ['horde', 'watcher', 'hider'],
  ['horde', 'watcher', 'far'],
])('in %s, a spy (%s) who follows the %s is sent the same wherever in cover the hider is', (mode, ...setting) => {
  const [near, away] = [true, false].map((atNearEnd) => sentWhileHiding(atNearEnd, mode, ...setting));
  expect(near.hider.xp).toBeGreaterThan(away.hider.xp);
  expect([near.hider.hurtAt > 0, away.hider.hurtAt > 0]).toEqual([mode !== 'horde', false]);
  expect(near.sent.length).toBeGreaterThan(30);
  expect(near.sent).toEqual(away.sent);
});

test.each(['watcher', 'dead'])(
  'the view of a spy (%s) waits where the followed player hid, until they fire',
  (role) => {
    const { room, grass, cast, hider, spy } = stage('ffa', role, 'hider');
    // A tab in the background draws nothing meanwhile.
    spy.hidden = true;
    const edge = { x: grass.x - 30, y: grass.y - 30 };
    place(room, hider, edge.x, edge.y);
    room.run(0.3);
    place(room, hider, grass.x + grass.width - 5, grass.y + 5);
    room.run(0.3);
    spy.hidden = false;
    room.run(0.3);
    expect(spy.frame.followed).toBeNull();
    expect(spy.session.world).toMatchObject({ followedId: hider.id, isOutOfSight: true });
    expect(distance(spy.frame.focus, edge)).toBeLessThan(2);

    cast.hider.intent.pullTrigger();
    room.run(1);
    expect(spy.session.world.isOutOfSight).toBe(false);
    expect(distance(spy.frame.focus, hider)).toBeLessThan(2);
  },
);

test('a new watcher is given someone in the open, and turning to a hider leaves the view where it is', () => {
  const { room, grass, hider, seeker } = stage('ffa', 'watcher', 'seeker');
  place(room, hider, grass.x + 20, grass.y + 20);
  room.run(0.1);
  const late = room.watch();
  room.run(0.3);
  expect(late.session.frame(false).followed.id).toBe(seeker.id);
  late.channel.camera.turn(-1);
  room.run(0.3);
  expect(late.session.world).toMatchObject({ followedId: hider.id, isOutOfSight: true });
  expect(distance(late.session.frame(false).focus, seeker)).toBeLessThan(2);
});

test.each([
  ['teams', 'seeker'],
  ['horde', 'hider'],
])('in %s the fallen still see an ally in cover, as they did in play', (mode, ally) => {
  const { room, grass, cast, spy } = stage(mode, 'dead', ally);
  place(room, cast[ally].player, grass.x + 20, grass.y + 20);
  room.run(0.5);
  expect(distance(spy.frame.followed, cast[ally].player)).toBeLessThan(2);
});

test('a player who is revived in cover is hidden from that very tick', () => {
  const { room, grass, hider, seeker } = stage('horde', 'watcher', 'seeker');
  const { x, y } = centreOf(grass);
  room.simulation.apply({ type: 'adjustMode', changes: { phase: 'playing', waiting: 1000 } });
  place(room, hider, x, y);
  place(room, seeker, x + 50, y);
  kill(room, hider);
  adjust(room, hider, { cover: null });
  while (!hider.alive) room.tick();
  expect(hider.cover).toBe(grass.id);
});

// A bullet's path and range tell roughly where it came from, so its shooter must still be showing.
test('no bullet of the built-in guns flies for as long as firing reveals its shooter', () => {
  const flights = RULES.classes.flatMap(({ guns, multipliers }) =>
    guns.map((gun) => {
      const { range, bulletSpeed } = RULES.guns[gun];
      return (TICK_RATE * range * multipliers.range) / (bulletSpeed * multipliers.bulletSpeed);
    }),
  );
  expect(Math.max(...flights)).toBeLessThan(REVEAL_TICKS);
});
