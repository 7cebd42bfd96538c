import { builtIn, writePack } from '../support/pack.js';
import { expect } from './fixtures.js';

/** Settings with these rules for the Crucible. Unless they say otherwise, no clock runs out, however slow the machine. */
export function withRules(folder, rules, files = {}) {
  const crucible = {
    ...builtIn('crucible.json').crucible,
    debateSeconds: 120,
    itemSeconds: 120,
    boardSeconds: 60,
    ...rules,
  };
  return { content: writePack(folder, { 'crucible.json': { crucible }, ...files }) };
}

/** Stillness is far cheaper to draw without a graphics card. */
export const DESKTOP = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };
export const PHONE = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' };
export const SIDEWAYS = { viewport: { width: 844, height: 390 }, reducedMotion: 'reduce' };

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const held = (page, kind) => region(page, 'Your hand').getByRole('list', { name: kind }).getByRole('button');
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const rows = (page, name) => page.getByRole('list', { name, exact: true }).locator('> li');

export async function expectInView(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

/** Notes each scene that the page shows, across reloads, and what the page said as each animation began and ended. */
export async function watchScenes(page) {
  const seen = { scenes: [], animations: [] };
  await page.exposeFunction('noteScene', (scene, animation) => {
    if (animation) seen.animations.push(animation);
    seen.scenes.push(scene);
  });
  await page.addInitScript(() => {
    const SCENES = /^(Active News Stub|Resolving round \d|Result board|Match summary)$/;
    let last = '';
    let animation = null;
    new MutationObserver(() => {
      const labels = [...document.querySelectorAll('section')].map(({ ariaLabel }) => ariaLabel);
      const scene = labels.filter((label) => SCENES.test(label)).join();
      const frame = scene.startsWith('Resolving') && {
        pills: document.querySelector('.pill-box').textContent,
        distances: [...document.querySelectorAll('.plot-tag')].map((tag) => tag.getAttribute('opacity')),
      };
      if (scene && scene !== last) {
        noteScene(scene, animation);
        animation = frame ? { first: frame } : null;
        last = scene;
      }
      if (frame) animation.last = frame;
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  return seen;
}
