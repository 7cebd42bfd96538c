import { addZombie, adjust, adjustMode, clear, place } from '../../bench/virtual-room/staging.ts';
import { joinArena } from '../../packages/sdk/src/public.ts';
import { expect, poll, test, texts } from './fixtures.js';

/** Gives the game a recording for a loudspeaker. Its clock moves only at `tape.nextTake()`, by two seconds. */
function recordAudio() {
  const RATE = 22_050;
  const TAKE_SECONDS = 2;
  window.AudioContext = class extends OfflineAudioContext {
    take = 0;
    sounds = 0;
    connected = 0;
    state = 'running';

    constructor() {
      super(2, RATE * TAKE_SECONDS * 18, RATE);
      window.tape = this;
    }

    get currentTime() {
      return this.take * TAKE_SECONDS;
    }

    createStereoPanner() {
      this.sounds++;
      this.connected++;
      const panner = super.createStereoPanner();
      const disconnect = panner.disconnect.bind(panner);
      panner.disconnect = () => {
        this.connected--;
        disconnect();
      };
      return panner;
    }

    async resume() {}
    async suspend() {}
    async close() {}

    nextTake() {
      this.take++;
      this.sounds = 0;
    }

    /** For each take: each side's peak, its length in seconds, and a rough pitch from how often it crosses zero. */
    async measure() {
      const recording = await this.startRendering();
      return Array.from({ length: this.take }, (_, take) => {
        const [left, right] = [0, 1].map((side) =>
          recording.getChannelData(side).subarray(take * TAKE_SECONDS * RATE, (take + 1) * TAKE_SECONDS * RATE),
        );
        const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
        const seconds = left.findLastIndex((sample) => Math.abs(sample) > 1e-5) / RATE;
        const crossings = left.filter((sample, index) => sample * left[index + 1] < 0).length;
        return { left: peak(left), right: peak(right), seconds, pitch: crossings / 2 / seconds };
      });
    }
  };
}

async function listen(visit) {
  const ada = await visit();
  await ada.page.addInitScript(recordAudio);
  await ada.join('Ada');
  await ada.moveTo(ada.clearing());
  // So that no orb chimes in a take.
  clear(ada.host, 'orb');
  await ada.page.mouse.move(480, 100);
  return ada;
}

const soundsOn = (page) => page.evaluate(() => tape.sounds);

async function record({ page }, cause) {
  await cause();
  await poll(() => soundsOn(page)).toBeGreaterThan(0);
  await page.evaluate(() => tape.nextTake());
}

async function shoot({ page, body }) {
  const { shots } = body;
  await poll(() => body.cooldown).toBe(0);
  await page.mouse.click(480, 100);
  await poll(() => body.shots).toBeGreaterThan(shots);
}

test('the game is heard', async ({ visit, server }) => {
  const ada = await listen(visit);
  const { page, body, world, host } = ada;

  await test.step('M mutes, and says so', async () => {
    await page.keyboard.press('m');
    await expect(page.locator('.sound-note')).toHaveText('Sound off');
    await page.evaluate(() => tape.nextTake());
    await shoot(ada);
    await ada.frame();
    expect(await soundsOn(page)).toBe(0);
    await page.keyboard.press('m');
    await record(ada, () => shoot(ada));
  });

  // A recording can be measured once, so all the takes come first.
  await record(ada, () => adjust(host, body, { xp: body.xp + 1 }));
  await record(ada, () => adjust(host, body, { coins: body.coins + 1 }));
  const bob = await joinArena(server.url, { name: 'Bob' });
  place(host, world.players.at(-1), body.x + 280, body.y);
  await poll(async () => texts(await ada.frame())).toContain('Bob');
  await record(ada, async () => {
    const { shots } = world.players.at(-1);
    bob.control({ isShooting: true });
    await poll(() => world.players.at(-1).shots).toBeGreaterThan(shots);
    await bob.leave();
  });
  // A unit test sets all the guns apart by their figures.
  for (const [gun, { magazine }] of world.rules.guns.slice(0, 5).entries()) {
    adjust(ada.host, body, { gun, cooldown: 0 });
    await expect(page.locator('.rounds')).toContainText(`/ ${magazine}`);
    await record(ada, () => shoot(ada));
  }
  await record(ada, () => ada.reachLevel(2));
  // A horde with no members ends within a second.
  const rally = { x: 100, y: 100 };
  adjust(ada.host, addZombie(ada.host, 0, rally), { inPack: true });
  await record(ada, () => adjustMode(ada.host, { swarm: { phase: 'gathering', until: Infinity, rally } }));
  const [, own, orb, coin, others, ...takes] = await page.evaluate(() => tape.measure());
  await poll(() => page.evaluate(() => tape.connected)).toBe(0);

  await test.step('an orb and a coin each chime, the coin higher', () => {
    expect(Math.min(orb.left, coin.left)).toBeGreaterThan(0.01);
    expect(coin.pitch).toBeGreaterThan(1.5 * orb.pitch);
  });

  await test.step("another's shot is quieter, and comes from their side", () => {
    expect(others.right).toBeGreaterThan(1.3 * others.left);
    expect(others.right).toBeLessThan(own.right);
  });

  await test.step('each gun has a quiet sound of its own, and so have a level and a horde', () => {
    for (const [index, take] of takes.entries()) {
      expect(take.left).toBeGreaterThan(0.01);
      expect(take.left).toBeLessThan(0.3);
      for (const other of takes.slice(0, index)) {
        const apart = (measure) => Math.abs(Math.log(take[measure] / other[measure]));
        expect(Math.max(apart('seconds'), apart('pitch'))).toBeGreaterThan(0.15);
      }
    }
  });
});
