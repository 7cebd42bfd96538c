import { BLIP_RANGE, contains, decode, distance, snapshotLayout, viewAround } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { adjust, place } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { LAGGY } from './support.js';

test('dots show the zombies in range, glide between rare blips, and are never players', () => {
  const room = new VirtualRoom({ arenaSize: 6000, zombies: 60 });
  const { world } = room;
  const [client, other] = [room.join(LAGGY), room.join()];
  place(room, client.player, 60, 3000);
  place(room, other.player, 2100, 3000);
  room.run(3);

  const seen = { blipPackets: 0, beyondView: 0, worstError: 0, worstJump: 0, missing: 0, tooFar: 0 };
  let last = new Map();
  client.onSnapshot = (bytes) => {
    if (decode(snapshotLayout, bytes).blips) seen.blipPackets++;
  };
  client.onFrame = ({ tick, zombies, players }) => {
    const dots = new Map(client.session.world.radar.dotsAt(tick, zombies).map((dot) => [dot.id, dot]));
    expect(players).toEqual([]);
    expect([...dots.keys()].filter((id) => !world.zombies.some((zombie) => zombie.id === id))).toEqual([]);
    for (const zombie of world.zombies) {
      const dot = dots.get(zombie.id);
      const gap = distance(zombie, client.player);
      if (!dot) seen.missing += gap < BLIP_RANGE - 250 ? 1 : 0;
      else if (!contains(viewAround(client.player, 6000, 150), zombie)) {
        seen.beyondView++;
        seen.tooFar += gap > BLIP_RANGE + 250 ? 1 : 0;
        seen.worstError = Math.max(seen.worstError, distance(dot, zombie));
        seen.worstJump = Math.max(seen.worstJump, distance(dot, last.get(zombie.id) ?? dot));
      }
    }
    last = dots;
  };
  room.run(15, () => {
    for (const { player } of [client, other]) adjust(room, player, { hp: 100 });
  });
  expect(seen).toMatchObject({ missing: 0, tooFar: 0 });
  expect(seen.blipPackets).toBeLessThanOrEqual(20);
  expect(seen.beyondView).toBeGreaterThan(3000);
  // A pixel of the mini-map is about 29 units.
  expect(seen.worstJump).toBeLessThan(29);
  expect(seen.worstError).toBeLessThan(8 * 29);
});

test('bots kill zombies, and seldom fall to them', () => {
  const room = new VirtualRoom({ arenaSize: 5000, bots: 12, zombies: 40 });
  const kills = { zombie: 0, player: 0 };
  room.run(120, (events) => {
    for (const { target, source, fatal } of events)
      if (fatal && target.kind in kills && target.kind !== source?.kind) kills[target.kind]++;
  });
  expect(kills.zombie).toBeGreaterThan(30);
  expect(kills.player).toBeLessThan(kills.zombie / 10);
});
