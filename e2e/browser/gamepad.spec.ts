import { adjust, kill } from '../../bench/virtual-room/staging.ts';
import { offeredBranches, toSteps } from '../../packages/shared/src/index.ts';
import { expect, poll, test } from './fixtures.js';
import { gamepadFor } from './gamepad.js';
import { tierOf } from './presses.js';
import { chatWith, choices, speech, walkUpTo } from './talking.js';

const button = (page, name) => page.getByRole('button', { name });

test('a gamepad plays', async ({ visit, server }) => {
  const ada = await visit();
  const { page } = ada;
  const pad = await gamepadFor(page);
  const steps = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const step = /"follow","step":(-?1)/.exec(payload)?.[1];
      if (step) steps.push(Number(step));
    }),
  );

  await test.step('a gamepad presses PLAY, and works the notepad, the pause menu and the settings', async () => {
    await page.goto(server.url);
    await pad.press('X');
    await expect(page.getByLabel('Controls')).toContainText('FireRT');
    await pad.press('A');
    await ada.frame();

    await pad.press('View');
    await expect(page.getByRole('dialog', { name: 'Notepad' })).toBeVisible();
    await pad.press('B');
    await expect(page.getByRole('dialog')).toBeHidden();

    const stepTo = (target) =>
      poll(async () => (await target.evaluate((it) => it === document.activeElement)) || pad.press('down')).toBe(true);
    await pad.press('Start');
    await stepTo(page.getByRole('button', { name: 'Settings' }).last());
    await pad.press('A');
    const hudSize = page.getByRole('slider', { name: 'HUD size' });
    await stepTo(hudSize);
    await pad.press('right');
    await expect(hudSize).toHaveAttribute('aria-valuetext', '105%');
    await pad.press('B');
    await stepTo(page.getByRole('button', { name: 'Leave', exact: true }));
    await pad.press('A');
    await expect(page.getByRole('button', { name: 'PLAY', exact: true })).toBeVisible();
    await page.keyboard.press('ShiftLeft');
    await expect(page.getByLabel('Controls')).toContainText('MoveWASD');
  });

  await test.step('a gamepad moves, aims and fires outside its dead zones, and lets go when unplugged', async () => {
    const { body } = await ada.join('Ada');
    await ada.moveTo(ada.clearing());
    await ada.aimAt({ x: body.x + 600, y: body.y + 30 });
    const { x, y } = body;
    await pad.hold({ left: [0.15, -0.15], right: [-0.2, 0.2] });
    await ada.ticks(20);
    expect([body.x, body.y]).toEqual([x, y]);
    expect(body.aim).toBeLessThan(toSteps(0.2));

    await pad.hold({ left: [-1, 0], right: [0, 1], button: 'RT' });
    await poll(() => body.vx < 0 && body.shots > 0 && body.aim).toBe(toSteps(Math.PI / 2));
    await pad.unplug();
    await poll(() => Math.hypot(body.vx, body.vy)).toBe(0);
    adjust(ada.host, body, { reloading: 0, ammo: body.ammo.with(0, 10) });
    const { shots } = body;
    await ada.ticks(30);
    // The mouse, which has not moved, does not take the aim back.
    expect([body.shots, body.aim]).toEqual([shots, toSteps(Math.PI / 2)]);
  });

  await test.step('a gamepad upgrades, picks a class, switches guns and holds a conversation', async () => {
    await ada.startOver();
    const { body } = ada;
    await pad.press('X');
    ada.reachLevel(5);
    await expect(page.getByRole('button', { name: 'Soldier' })).toBeVisible();
    const [, secondClass] = offeredBranches(ada.world.rules, body);
    await pad.press('down', 'LB', 'RB');
    await poll(() => [...body.ranks]).toEqual([0, 0, 1, 0, 0, 0, 0, 0]);
    await pad.press(...Array(7).fill('down'), 'RB');
    await poll(() => body.branch).toBe(secondClass);
    const { gun } = body;
    await pad.press('Y');
    await poll(() => body.gun).not.toBe(gun);

    await walkUpTo(ada, 'alex');
    await pad.press('A');
    await expect(chatWith(page, 'Alex')).toBeVisible();
    await poll(async () => (await choices(page).count()) > 0 || pad.press('A')).toBe(true);
    const question = await speech(page).textContent();
    await pad.press('down');
    await expect(choices(page).first()).toBeFocused();
    await pad.press('A');
    await expect(speech(page)).not.toHaveText(question);
    await pad.press('B');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('only the dead follow others, by bumper, d-pad or move key, and A respawns', async () => {
    await pad.press('RB');
    await page.keyboard.press('KeyD');
    kill(ada.host, ada.body);
    await expect(page.getByRole('button', { name: 'Respawn' })).toBeEnabled();
    await pad.press('LB', 'right');
    await page.keyboard.press('KeyA');
    await poll(() => steps).toEqual([-1, 1, -1]);
    await pad.press('A');
    await poll(() => ada.body.alive).toBe(true);
  });

  await test.step("a gamepad's doubled button picks one class, and closes a menu without using a medkit", async () => {
    await ada.startOver();
    const { body } = ada;
    ada.reachLevel(15);
    adjust(ada.host, body, { medkits: 1, hp: 10 });
    await expect(button(page, 'Soldier')).toBeVisible();
    await pad.press('X');
    // The pad is read at each frame's time. Slowing that keeps these presses quick on any machine.
    await page.evaluate(() => {
      const [request, start] = [requestAnimationFrame, performance.now()];
      window.requestAnimationFrame = (callback) => request((now) => callback(start + (now - start) / 5));
    });
    await pad.press('Start', 'B', 'B', 'up', 'RB');
    await expect(button(page, 'Soldier')).toBeHidden();
    await pad.press('RB', 'down', 'RB');
    await poll(() => Math.max(...body.ranks)).toBe(1);
    expect([tierOf(ada), body.medkits]).toEqual([1, 1]);
  });
});
