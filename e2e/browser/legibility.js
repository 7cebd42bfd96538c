import { join } from 'node:path';
import { pseudoText } from '../../packages/server/src/languages/pseudo.ts';
import { findIllegible } from './find-illegible.js';
import { expect } from './fixtures.js';

const SIZES = [
  { width: 360, height: 740 },
  { width: 844, height: 340 },
  { width: 1280, height: 720 },
];
/** The ends of the slider in the settings. */
const HUD_SCALES = [0.8, 1.3];

/** Runs in the page. It draws at its new size, and whatever slides or fades in arrives. */
async function settle() {
  spy.paintsAll = true;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  spy.paintsAll = false;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime <= 2000) animation.finish();
  }
}

/** Runs in the page, and does what moving the slider in another tab does. */
function setHudScale(scale) {
  localStorage.setItem('guncircle.hudScale', scale);
  dispatchEvent(new StorageEvent('storage', { key: 'guncircle.hudScale' }));
}

/** The text on the page that is cut, covered or too small, at its present size: a line for each. */
export async function illegible(page) {
  await page.evaluate(settle);
  return page.evaluate(findIllegible);
}

/** What no language lengthens: the walks' players, codes and links. */
const AS_TYPED =
  /([WMX]{4,}|Wilhelmina Woods|Maximiliana Wolf|Bartholomew Ames|Montgomery Major|Long-named|GunCircle|\b(?=\w*[A-Z])[A-Z\d]{6}\b|\S*127\.0\.0\.1\S*)/;
const lengthened = (text) =>
  text
    .split(AS_TYPED)
    .map((part, index) => (index % 2 ? part : pseudoText(part)))
    .join('');

/** Runs in the page. A plot places its labels by their length, so translations.spec.ts checks those. */
function wordNodes() {
  const elements = [...document.body.querySelectorAll(':not(textarea, kbd, bdi, svg *)')];
  const nodes = elements.flatMap((it) =>
    [...it.childNodes].filter((node) => node instanceof Text).concat(it.getAttributeNode('placeholder') ?? []),
  );
  return nodes.map((node) => ({ node, english: node.nodeValue }));
}

/** Runs `check` with the page's words in the pseudo-language. Changed in place, since a walk finds its way by English. */
async function withLongWords(page, check) {
  const nodes = await page.evaluateHandle(wordNodes);
  const longer = (await nodes.evaluate((all) => all.map(({ english }) => english))).map(lengthened);
  const swap = (isBack) =>
    nodes.evaluate(
      (all, [longer, isBack]) =>
        all.forEach(({ node, english }, index) => {
          const [from, to] = isBack ? [longer[index], english] : [english, longer[index]];
          if (node.nodeValue === from) node.nodeValue = to;
        }),
      [longer, isBack],
    );
  await swap(false);
  await check();
  await swap(true);
}

/**
 * Checks the page as it stands at every size, and at both ends of the HUD's size if the HUD is in front, and on a phone with 40% longer words. A fault fails
 * the test, which still goes on. The HUD leaves out rows that do not fit, so `essentials` lists locators that must
 * show at every size. Pictures go to the folder that `SCREENSHOTS` names.
 */
export async function look(page, screen, essentials = []) {
  const before = page.viewportSize();
  const hasHud = await page.evaluate(() => document.querySelector('.hud') && !document.querySelector(':modal, .veil'));
  const faults = [];
  async function inspect(view) {
    faults.push(...(await illegible(page)).map((fault) => `${view}: ${fault}`));
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${screen.replace(/\W+/g, '-')}-${view}.png`) });
  }
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const scale of hasHud ? HUD_SCALES : [null]) {
      if (scale) await page.evaluate(setHudScale, scale);
      const view = `${size.width}x${size.height}${scale ? `@${scale}` : ''}`;
      await inspect(view);
      for (const essential of essentials)
        if (!(await essential.isVisible())) faults.push(`${view}: ${essential} is left out`);
    }
  }
  if (hasHud) await page.evaluate(setHudScale, 1);
  await page.setViewportSize(SIZES[0]);
  await page.evaluate(settle);
  await withLongWords(page, () => inspect('long-words'));
  await page.setViewportSize(before);
  expect.soft(faults, screen).toEqual([]);
}
