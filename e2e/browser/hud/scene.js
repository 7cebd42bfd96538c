import { join } from 'node:path';
import { giveXp, place } from '../../../bench/virtual-room/staging.ts';
import { RULES, VirtualRoom } from '../../../bench/virtual-room/virtual-room.ts';
import { modeListings } from '../../../packages/engine/src/index.ts';
import { xpForLevel } from '../../../packages/shared/src/index.ts';
import { clearingIn, nextFrame, test as withBrowser } from '../fixtures.js';
import { placesOf } from '../talking.js';

const ROOT = join(import.meta.dirname, '../../..');
const PAGE = `<!doctype html><html lang="en"><title>Canned frames</title>
  <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
  <link rel="stylesheet" href="page.css"><script type="module" src="page.js"></script><body></body></html>`;

function answer(route) {
  const { pathname } = new URL(route.request().url());
  if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: PAGE });
  if (pathname === '/api/modes') return route.fulfill({ json: modeListings([]) });
  const file = pathname.startsWith('/api/') ? pathname.replace('/api', 'content') : `dist/canned-page${pathname}`;
  return route.fulfill({ path: join(ROOT, file) });
}

/** A frame as plain data. */
function can({ rules: _, terrain, roster, radar, followed, ...frame }) {
  const { members, leaderboard, watchers, scoreboard, lobby, result, evening, mission, cast, notes } = roster;
  const parts = { wear: [...terrain.wear], radar: radar(), followedId: followed?.id };
  return {
    ...frame,
    ...parts,
    roster: { members, leaderboard, watchers, scoreboard, lobby, result, evening, mission, cast, notes },
  };
}

/** One player's part in a headless room, on a clock that moves only when the test says. The page shows their frames. */
class Scene {
  notice = '';
  events = [];

  constructor(page, { name = 'Ada', watches, ...options }) {
    this.page = page;
    this.room = new VirtualRoom({ arenaSize: 5000, ...options });
    this.host = this.room.host;
    this.client = watches ? this.room.watch() : this.room.join(undefined, name);
    this.client.onEvent = (event) => this.events.push(event);
    this.client.onFrame = (frame) => (this.latest = frame);
    this.body = this.client.player;
  }

  get world() {
    return this.host.world;
  }

  /** Plays on, and shows the frame that it comes to, with any `changes`. */
  async show(seconds = 0.25, changes = {}) {
    this.room.run(seconds);
    this.client.session.wantsRespawn = false;
    const { latest, events, notice } = this;
    const scene = JSON.stringify({ frame: { ...can(latest), ...changes }, events: events.splice(0), seconds, notice });
    await this.page.evaluate((scene) => canned.show(JSON.parse(scene)), scene);
  }

  frame() {
    return nextFrame(this.page);
  }

  clearing() {
    return clearingIn(this.world);
  }

  /** Long enough for the camera to arrive. */
  moveTo({ x, y }, changes) {
    place(this.host, this.body, x, y);
    return this.show(1, changes);
  }

  walkUpTo(id) {
    const { spawn } = placesOf(this, id);
    return this.moveTo({ x: spawn.x + 80, y: spawn.y + 30 });
  }

  control(controls) {
    this.client.intent.control(controls);
  }

  reachLevel(level) {
    giveXp(this.host, this.body, xpForLevel(this.host.world.rules, level) - this.body.xp);
  }
}

export const test = withBrowser.extend({
  /** Takes the options of a `VirtualRoom`, those of the browser, and the player's stored settings. */
  stage: async ({ openPage }, use) => {
    await use(async ({ browser, stored = {}, ...options } = {}) => {
      const page = await openPage(browser);
      await page.route('**/*', answer);
      await page.addInitScript((stored) => {
        for (const [name, value] of Object.entries(stored)) localStorage.setItem(`guncircle.${name}`, value);
      }, stored);
      await page.goto('http://guncircle.test/');
      const scene = new Scene(page, options);
      const { classes: _, ...content } = RULES;
      await page.evaluate((setting) => canned.open(...JSON.parse(setting)), JSON.stringify([content, scene.world.map]));
      return scene;
    });
  },

  /** Someone who stands in a clearing. */
  ada: async ({ stage }, use) => {
    const ada = await stage();
    await ada.moveTo(ada.clearing());
    await use(ada);
  },
});
