import { decode, distance, pointAlong, snapshotLayout } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { adjust, equip, place } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { LAGGY } from './support.js';

const WALLS = [
  { kind: 'wall', x: 700, y: 700, width: 900, height: 30 },
  { kind: 'wall', x: 1700, y: 1000, radius: 150 },
];

/** Two players at 100 ms, `gap` apart. */
function meet(id, gap = 400) {
  const room = new VirtualRoom({ arenaSize: 2400, orbs: 0, adaptMap: ({ size }) => ({ size, obstacles: WALLS }) });
  const [ada, bo] = [room.join(LAGGY), room.join(LAGGY)];
  place(room, ada.player, 1000, 1000);
  place(room, bo.player, 1000 + gap, 1000);
  equip(room, ada.player, id);
  room.run(3);
  return { room, ada, bo };
}

test.each(['no class', 'duelist', 'vanguard', 'phantom', 'deadeye', 'sentinel', 'berserker'])(
  'at 100 ms, one who plays %s is never corrected while using its gun and its ability',
  (id) => {
    const { room, ada, bo } = meet(id);
    room.leave(bo);
    const { prediction } = ada.session.world;
    prediction.corrections = 0;
    let uses = 0;
    for (let leg = 0; leg < 80; leg++) {
      const [moveAngle, aimAngle] = [7 * room.random(), 7 * room.random()];
      ada.intent.control({ moveAngle, aimAngle, isShooting: leg % 5 === 4, useAbility: leg % 3 === 0 });
      room.run(0.5, () => (uses += ada.player.abilityCooldown === 1));
    }
    expect([prediction.corrections, uses > 1]).toEqual([0, true]);
  },
);

test.each(['phantom', 'stalker'])('what a %s has hidden is never sent: the bytes are the same wherever it is', (id) => {
  const bytesWith = (y) => {
    const { room, ada, bo } = meet(id);
    ada.intent.pressAbility();
    room.run(1.5);
    // The mine stays hidden for longer than its owner does.
    const hidden = room.world.entities.mine[0] ?? ada.player;
    if (hidden === ada.player) place(room, hidden, 1000, y);
    else hidden.y = y;
    const sent = [];
    bo.onSnapshot = (bytes) => void sent.push(bytes);
    room.run(2);
    const { players, entities } = bo.session.frame(false);
    expect(id === 'phantom' ? players : entities).toEqual([]);
    return sent;
  };
  const sent = bytesWith(900);
  expect(sent.map((bytes) => decode(snapshotLayout, bytes)).length).toBeGreaterThan(50);
  expect(sent).toEqual(bytesWith(1200));
});

test('a scan brings a buried mine to its user at once, and takes it back', () => {
  const { room, ada, bo } = meet('stalker');
  equip(room, bo.player, 'marksman');
  const mines = (client) => client.session.frame(false).entities.filter(({ kind }) => kind === 'mine');
  ada.intent.pressAbility();
  room.run(1.5);
  expect([mines(ada).length, mines(bo).length]).toEqual([1, 0]);
  bo.intent.pressAbility();
  room.run(0.25);
  expect(mines(bo)).toMatchObject([{ x: 1000, y: 1000, friendly: false }]);
  room.run(5);
  expect(mines(bo)).toEqual([]);
});

test('a wind-up shows as a warning to its target, and as a friendly one to its user', () => {
  const { room, ada, bo } = meet('berserker');
  ada.intent.pressAbility();
  room.run(0.25);
  const lane = { kind: 'warning', x: 1000, y: 1000, angle: 0, length: 480 };
  expect([ada, bo].map(({ session }) => session.frame(false).entities)).toMatchObject([
    [{ ...lane, friendly: true }],
    [{ ...lane, friendly: false }],
  ]);
});

test.each([
  ['phantom', -0.5, 'bounces off a wall'],
  ['phantom', 0.1, 'bounces off a round wall'],
  ['tempest', 0.35, 'homes'],
])("a %s's bullet, aimed at %f, %s on both screens as it does on the server", (id, aimAngle) => {
  const { room, ada, bo } = meet(id, 500);
  adjust(room, bo.player, { hp: 100 });
  ada.intent.control({ aimAngle });
  room.run(0.5);
  const paths = [[], []];
  for (const [index, client] of [ada, bo].entries()) client.onFrame = ({ bullets }) => paths[index].push(...bullets);
  ada.intent.pullTrigger();
  const truth = [];
  const angles = new Set();
  room.run(2, () => {
    for (const bullet of room.world.entities.bullet) {
      angles.add(bullet.angle);
      const from = truth.length === 0 ? 0 : Math.max(bullet.start, bullet.at - bullet.speed);
      for (let at = from; at < bullet.at + bullet.speed; at += 2) truth.push(pointAlong(bullet, at));
    }
  });
  expect(angles.size).toBeGreaterThan(1);
  for (const path of paths) {
    expect(path.length).toBeGreaterThan(25);
    expect(Math.max(...path.map((shown) => Math.min(...truth.map((real) => distance(shown, real)))))).toBeLessThan(6);
  }
});

test.each([
  ['fortress', 'wall', 6],
  ['sentinel', 'turret', 1],
  ['tempest', 'drone', 3],
  ['gunner', 'grenade', 1],
  ['warden', 'heal', 1],
])("a %s's %s shows on both screens, and is friendly only on its owner's", (id, kind, count) => {
  const { room, ada, bo } = meet(id);
  ada.intent.pressAbility();
  room.run(0.3);
  const shown = [ada, bo].map(({ session }) => session.frame(false).entities);
  expect(shown).toMatchObject([true, false].map((friendly) => Array(count).fill({ kind, friendly })));
});
