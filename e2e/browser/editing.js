import { expect } from './fixtures.js';

const MARGIN = 24;

/** The editor on a page. Positions are the map's, and hold while the whole map is in view. */
export function editorOn(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const map = () =>
    page.evaluate(
      () =>
        JSON.parse(localStorage.getItem(`guncircle.draft.${sessionStorage.getItem('guncircle.draft')}`))?.map ?? {
          size: 2000,
        },
    );
  async function pixel([x, y]) {
    const [box, { size }] = [await page.getByLabel('Map', { exact: true }).boundingBox(), await map()];
    const scale = (Math.min(box.width, box.height) - 2 * MARGIN) / size;
    return { x: box.x + box.width / 2 + (x - size / 2) * scale, y: box.y + box.height / 2 + (y - size / 2) * scale };
  }
  async function drag(from, to = from) {
    const [start, end] = [await pixel(from), await pixel(to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await page.mouse.up();
  }
  const pick = (name) =>
    page.getByRole('toolbar', { name: 'Tools' }).getByRole('button', { name, exact: true }).click();
  return {
    button,
    map,
    pixel,
    drag,
    pick,
    problems: page.getByRole('region', { name: 'Problems' }),
    async open(url) {
      await page.goto(`${url}/editor`);
      await expect(page.getByRole('region', { name: 'Modes' })).toContainText('Free-for-all');
    },
    async draw(tool, from, to) {
      await pick(tool);
      await drag(from, to);
    },
  };
}
