import { expect, test } from './fixtures.js';
import { illegible } from './legibility.js';

const AT = 'position: absolute; left: 0; top: 0';
const NARROW = 'width: 40px; white-space: nowrap';
const canvas = (drawing) =>
  `<p>Map</p><canvas width="200" height="200" style="width: 100px"></canvas>
   <script>{ const ctx = document.querySelector('canvas').getContext('2d'); ctx.font = '24px serif'; ${drawing} }</script>`;

const FAULTY = [
  ['<p style="font-size: 10px">Small</p>', '"Small" in p is 10.0 px'],
  ['<div style="scale: 0.5"><p>Shrunk</p></div>', '"Shrunk" in p is 8.0 px'],
  ['<svg viewBox="0 0 200 200" width="100"><text y="50">Axis</text></svg>', '"Axis" in text is 8.0 px'],
  ['<svg width="30"><text y="50">A long axis</text></svg>', '"A long axis" in text is cut by svg'],
  ['<style>p::after { content: "New"; font-size: 9px }</style><p>Card</p>', '"New" in p is 9.0 px'],
  [`<p style="${NARROW}; overflow: hidden; text-overflow: ellipsis">A long name</p>`, '"A long name" in p is cut by p'],
  ['<div style="height: 20px; overflow: hidden">One<br>Two</div>', '"Two" in div is cut by div'],
  ['<p style="position: fixed; top: 100%">Below</p>', '"Below" in p is cut by the window'],
  [`<p style="${NARROW}; background: red">A long name</p>`, '"A long name" in p spills out of p'],
  [
    `Under<hr style="${AT}; width: 20px; height: 40px; background: red; pointer-events: none">`,
    '"Under" in body is covered by hr',
  ],
  [`<b style="${AT}">One</b><i style="${AT}">Two</i>`, '"One" in b is covered by "Two"'],
  ['Name <input value="Ada" style="font-size: 15px">', '"Ada" in input is 15.0 px'],
  [
    'Name <input placeholder="Your name" style="font-size: 16px; width: 30px">',
    '"Your name" in input is cut by its field',
  ],
  ['<p style="width: 200vw">Wide</p>', 'the page scrolls sideways'],
  [canvas('ctx.scale(0.5, 0.5); ctx.fillText("N", 50, 50)'), '"N" in canvas is 6.0 px'],
  [canvas('ctx.fillText("N", 195, 50)'), '"N" in canvas is cut by its canvas'],
  [canvas('ctx.fillText("N", 50, 50); ctx.fillText("M", 54, 54)'), '"N" in canvas is covered by "M"'],
  [
    canvas(`const sprite = new OffscreenCanvas(50, 50); sprite.getContext('2d').fillText('Sign', 5, 20);
      ctx.drawImage(sprite.transferToImageBitmap(), 0, 0, 100, 100)`),
    '"Sign" in canvas is 10.0 px',
  ],
];

const SOUND = [
  '<div style="height: 20px; overflow: auto">One<br>Two<br>Three</div>',
  '<p style="height: 200vh">Top</p><p>End</p><p style="position: sticky; bottom: 0; background: red">Bar</p>',
  '<p style="font-size: 5px">Behind</p><dialog>Front</dialog><script>document.querySelector("dialog").showModal()</script>',
  canvas('ctx.fillText("N", 50, 50)'),
];

test('the check of legibility finds each kind of fault, and passes text that scrolls', async ({ openPage }) => {
  const page = await openPage();
  const faultsIn = async (html) => {
    await page.setContent(`<!doctype html>${html}`);
    return illegible(page);
  };
  for (const [html, fault] of FAULTY) expect.soft(await faultsIn(html), html).toEqual([fault]);
  for (const html of SOUND) expect.soft(await faultsIn(html), html).toEqual([]);
});
