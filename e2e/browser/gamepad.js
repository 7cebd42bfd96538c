import { BUTTONS } from '../../packages/client/src/controls/pad-reader.ts';

/** Runs in the page. `changePad` resolves once the game has read the change. */
function fakeGamepad(names) {
  let pad = null;
  const waiting = [];
  navigator.getGamepads = () => {
    for (const resolve of waiting.splice(0)) resolve();
    return [null, pad];
  };
  const padWith = ({ left = [0, 0], right = [0, 0], button }) => ({
    id: 'Test pad',
    mapping: 'standard',
    connected: true,
    axes: [...left, ...right],
    buttons: names.map((name) => ({ pressed: name === button, value: Number(name === button) })),
  });
  window.changePad = (held) => {
    pad = held && padWith(held);
    return new Promise((resolve) => waiting.push(resolve));
  };
}

/** Call before the page loads. The pad is plugged in when it is first used. */
export async function gamepadFor(page) {
  await page.addInitScript(fakeGamepad, BUTTONS);
  return {
    hold: (held) => page.evaluate((held) => changePad(held), held),
    unplug: () => page.evaluate(() => changePad(null)),
    // In one call, or a slow machine would hold a direction long enough to repeat.
    press: (...buttons) =>
      page.evaluate(async (buttons) => {
        for (const button of buttons) await changePad({ button }).then(() => changePad({}));
      }, buttons),
  };
}
