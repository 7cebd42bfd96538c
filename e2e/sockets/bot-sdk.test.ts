import { expect, onTestFinished, test } from 'vitest';
import { addZombie, adjust, kill, place } from '../../bench/virtual-room/staging.ts';
import { joinArena } from '../../packages/sdk/src/public.ts';
import { openGround, promote } from '../netcode/support.js';
import { serve } from '../support/server.js';

async function botOn(server, name) {
  const connection = await joinArena(server.url, { name });
  onTestFinished(() => connection.leave());
  const bot = { connection, host: server.room().host, body: server.body(name), view: null };
  connection.onTick((view) => {
    bot.view = view;
  });
  return Object.assign(bot, { sees: (view) => expect.poll(() => bot.view).toMatchObject(view) });
}

test('a bot spends points, picks a class, switches guns and reloads, all by id', async () => {
  const { connection, host, body, sees } = await botOn(await serve(), 'Ada');
  await sees({ self: { upgradePoints: 0, branchId: null, branchOffers: [], gunId: 'pistol', gunIds: ['pistol'] } });
  promote(host, body, 5);
  await sees({ self: { upgradePoints: 4, branchOffers: ['soldier', 'brawler', 'scout'] } });
  connection.upgrade('damage');
  connection.chooseBranch('brawler');
  await sees({ self: { upgradePoints: 3, ranks: { damage: 1, health: 0 }, branchId: 'brawler', gunId: 'shotgun' } });
  adjust(host, body, { ammo: body.ammo.with(0, 1) });
  connection.switchGun('pistol');
  await sees({ self: { gunId: 'pistol', ammo: 1 } });
  connection.reload();
  await sees({ self: { reloading: true } });
  await expect.poll(() => body).toMatchObject({ gun: 0, branch: 2, ranks: [0, 0, 0, 1, 0, 0, 0, 0] });

  expect(() => connection.upgrade('luck')).toThrow(/no stat "luck". There are: health, regen/);
  expect(() => connection.chooseBranch('wizard')).toThrow(/no branch "wizard"/);
  expect(() => connection.switchGun(0)).toThrow(/no gun 0/);
});

test('a view has the obstacles in it that stand, and canHit knows them and the range', async () => {
  const server = await serve({ arenaSize: 5000 });
  const bot = await botOn(server, 'Ada');
  const { world } = server.room().host;
  const { id, x, y, width, height } = world.terrain.obstacles.findLast(({ kind }) => kind === 'crate');
  const crate = { kind: 'crate', x, y, width, height };
  const [near, far] = [-40, crate.width + 40].map((offset) => ({ x: crate.x + offset, y: crate.y + 30 }));
  place(bot.host, bot.body, near.x, near.y);
  await bot.sees({ self: near });
  expect(bot.view.obstacles).toContainEqual(crate);
  expect(bot.view.obstacles.length).toBeLessThan(world.terrain.obstacles.length / 3);
  expect(bot.connection.canHit(far)).toBe(false);
  bot.host.simulation.apply({ type: 'damage', target: { kind: 'crate', id }, amount: 1000 });
  await expect.poll(() => bot.connection.canHit(far)).toBe(true);
  await expect.poll(() => bot.view.obstacles).not.toContainEqual(crate);

  const ground = openGround(world, 900);
  place(bot.host, bot.body, ground.x, ground.y);
  await bot.sees({ self: ground });
  expect([600, 900].map((gap) => bot.connection.canHit({ x: ground.x + gap, y: ground.y }))).toEqual([true, false]);
});

test('a bot hears of every kill, and of how its own lives end', async () => {
  const server = await serve();
  const [ada, bob] = [await botOn(server, 'Ada'), await botOn(server, 'Bob')];
  const [kills, deaths] = [[], []];
  ada.connection.onKill((kill) => kills.push(kill));
  ada.connection.onDeath((death) => deaths.push(death));
  const { world } = server.room().host;
  kill(ada.host, bob.body, ada.body);
  promote(ada.host, ada.body, 7);
  kill(ada.host, ada.body, addZombie(ada.host, 0, { x: 50, y: 50 }));
  const you = { id: ada.body.id, name: 'Ada', you: true };
  const zombie = { id: null, name: world.rules.zombies[0].name, you: false };
  await expect
    .poll(() => kills)
    .toEqual([
      { killer: you, victim: { id: bob.body.id, name: 'Bob', you: false }, cause: 'none' },
      { killer: zombie, victim: you, cause: 'none' },
    ]);
  expect(deaths).toEqual([{ killer: zombie, secondsAlive: expect.any(Number), kills: 1, level: 7 }]);
});

test('a bot uses its ability, sees what it makes, and hears what it killed with', async () => {
  const server = await serve();
  const [ada, bob] = [await botOn(server, 'Ada'), await botOn(server, 'Bob')];
  const kills = [];
  ada.connection.onKill((kill) => kills.push(kill));
  await ada.sees({ self: { abilityId: 'dash', abilityReady: true } });
  promote(ada.host, ada.body, 10);
  for (const id of ['soldier', 'commando']) ada.connection.chooseBranch(id);
  await ada.sees({ self: { abilityId: 'turret', abilityReady: true } });
  const { x, y } = openGround(ada.host.world, 300);
  place(ada.host, ada.body, x, y);
  place(ada.host, bob.body, x + 300, y);
  ada.connection.control({ aimAngle: 0, useAbility: true });
  await ada.sees({
    self: { abilityReady: false },
    entities: [{ kind: 'turret', x: x + 55, y, radius: 20, friendly: true }],
  });
  await bob.sees({
    players: [{ abilityId: 'turret', abilityReady: false }],
    entities: [{ kind: 'turret', friendly: false }],
  });
  adjust(ada.host, bob.body, { hp: 1 });
  await expect.poll(() => kills).toMatchObject([{ killer: { you: true }, cause: 'turret' }]);
});
