import { test as base, expect } from '@playwright/test';
import { pino } from 'pino';
import { giveXp, place } from '../../bench/virtual-room/staging.ts';
import { startServer } from '../../packages/server/src/server.ts';
import { DEFAULT_SETTINGS } from '../../packages/server/src/settings.ts';
import { overlaps, xpForLevel } from '../../packages/shared/src/index.ts';
import { spyOnCanvas } from './canvas-spy.js';

const log = pino({ level: 'warn' });

export { expect };
export const BLUE = '#3498db';
export const ADMIN_TOKEN = 'a long secret';
export const RED = '#e74c3c';

/** Playwright's own polling backs off to once a second. */
export const poll = (read) => expect.poll(read, { intervals: [30] });
export const circles = ({ marks }, colour) =>
  marks.filter((mark) => mark.colour === colour && mark.radius && mark.alpha === 1);
export const texts = ({ marks }) => marks.flatMap(({ text }) => text ?? []);

/** Runs in the page. Most tests are about something else, and go on as one who has chosen to stay nameless. */
const declineToGiveName = () => location.host && sessionStorage.setItem('guncircle.nameless', 'yes');

/** What the next frame draws, in world units. It travels as one string, which is far quicker. */
export const nextFrame = async (page) =>
  JSON.parse(await page.evaluate(async () => JSON.stringify(await spy.nextFrame())));

/** The westernmost position with no obstacle within 300 to the sides or 100 above and below. */
export function clearingIn(world) {
  const { size, obstacles } = world.terrain;
  for (let x = 1000; x < size - 1000; x += 20) {
    for (let y = 700; y < size - 700; y += 20) {
      const area = { x: x - 300, y: y - 100, width: 600, height: 200 };
      if (!obstacles.some((obstacle) => overlaps(area, obstacle, 0))) return { x, y };
    }
  }
  throw new Error('This map has no clearing.');
}

/** One person: their page, and their body in the server's world. */
class Visitor {
  constructor(page, server) {
    this.page = page;
    this.server = server;
  }

  async pressPlay(name, url = this.server.url) {
    await this.page.goto(url);
    await this.page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
    await this.page.getByRole('button', { name: 'PLAY', exact: true }).click();
  }

  /** `url` may be an invite link. */
  async join(name, url) {
    await this.pressPlay(name, url);
    return this.findBody();
  }

  /** Waits for the arena. The body is the newest of the newest room in which someone plays. */
  async findBody() {
    await this.frame();
    this.room = [...this.server.rooms].findLast(({ clients }) => clients.length > 0);
    this.host = this.room.host;
    this.body = this.world.players.findLast(({ bot }) => !bot);
    return this;
  }

  /** Leaves, and comes back as a new body in a clearing, without loading the page again. */
  async startOver() {
    await this.page.keyboard.press('Escape');
    await this.page.getByRole('button', { name: 'Leave', exact: true }).click();
    await this.page.getByRole('button', { name: 'PLAY', exact: true }).click();
    await this.findBody();
    await this.moveTo(this.clearing());
  }

  get world() {
    return this.host.world;
  }

  frame() {
    return nextFrame(this.page);
  }

  async ticks(count) {
    const end = this.world.tick + count;
    await poll(() => this.world.tick).toBeGreaterThanOrEqual(end);
  }

  clearing() {
    return clearingIn(this.world);
  }

  /** Resolves when the page shows the body there. */
  async moveTo({ x, y }) {
    // Again each time, since inputs still on their way may move it.
    const placed = async () => {
      place(this.host, this.body, x, y);
      return circles(await this.frame(), BLUE)[0];
    };
    await poll(placed).toMatchObject({
      x: expect.closeTo(x, 3),
      y: expect.closeTo(y, 3),
    });
  }

  async aimAt({ x, y }) {
    const { view } = await this.frame();
    const scale = this.page.viewportSize().width / view.width;
    await this.page.mouse.move((x - view.x) * scale, (y - view.y) * scale);
  }

  reachLevel(level) {
    giveXp(this.host, this.body, xpForLevel(this.world.rules, level) - this.body.xp);
  }
}

export const test = base.extend({
  /** Change with `test.use({ settings })`. */
  settings: [{}, { option: true }],

  server: async ({ settings }, use, testInfo) => {
    const data = testInfo.outputPath('data');
    const server = {};
    const start = async (port, changes) => {
      const running = await startServer(
        {
          ...DEFAULT_SETTINGS,
          data,
          port,
          seed: 1,
          bots: 0,
          zombies: 0,
          ...settings,
          ...changes,
        },
        { log, adminToken: ADMIN_TOKEN },
      );
      let stopped;
      Object.assign(server, running, { stop: () => (stopped ??= running.stop()) });
    };
    /** On the same port, since a browser keeps its token by origin. */
    server.restart = (changes) => server.stop().then(() => start(Number(new URL(server.url).port), changes));
    await start(0);
    await use(server);
    await server.stop();
  },

  /** Opens a browser with storage of its own. An error on any page, or a breach of its content policy, fails the test. */
  openPage: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async ({ isAskedForName, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (event) => errors.push(event.error()));
      context.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && errors.push(message.text()),
      );
      await context.addInitScript(spyOnCanvas);
      if (!isAskedForName) await context.addInitScript(declineToGiveName);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  // The server comes first, so that it stops after its visitors have gone.
  visit: ({ server, openPage }, use) => use(async (options) => new Visitor(await openPage(options), server)),

  /** Someone who has joined and stands in a clearing. */
  ada: async ({ visit }, use) => {
    const ada = await (await visit()).join('Ada');
    await ada.moveTo(ada.clearing());
    await use(ada);
  },
});
