import { expect, test } from './fixtures.js';

// Chromium stands in for older browsers, with what they lack taken away.

test('the game plays without OffscreenCanvas and Intl.Segmenter', async ({ visit }) => {
  const ada = await visit();
  await ada.page.addInitScript(() => {
    delete window.OffscreenCanvas;
    delete Intl.Segmenter;
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
      if (this.canvas.ariaLabel === 'Arena' && image instanceof HTMLCanvasElement) window.sprite = image;
      drawImage.call(this, image, ...place);
    };
  });
  await ada.join('Ada');
  await ada.moveTo(ada.clearing());
  expect(ada.body.name).toBe('Ada');
  await ada.page.mouse.down();
  await ada.page.waitForFunction(() =>
    window.sprite?.getContext('2d').getImageData(0, 0, sprite.width, sprite.height).data.some(Boolean),
  );
});

test('a browser that is too old gets one sentence, even if it cannot load the game', async ({ visit, server }) => {
  const { page } = await visit();
  await page.addInitScript(() => delete AbortSignal.timeout);
  const sentence = /^This browser is too old for GunCircle, which needs at least Safari or iOS 16, [^.]+\.$/;
  await page.goto(server.url);
  await expect(page.locator('body')).toHaveText(sentence);
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto(`${server.url}/r/ABCD`);
  await expect(page.getByRole('alert')).toHaveText(sentence);
});
