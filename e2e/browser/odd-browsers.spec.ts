import { expect, poll, test } from './fixtures.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a browser that lacks something plays, or says why not', async ({ visit, server }) => {
  // Chromium stands in for older browsers, with what they lack taken away.
  await test.step('the game plays without OffscreenCanvas, Intl.Segmenter and Web Audio', async () => {
    const ada = await visit();
    await ada.page.addInitScript(() => {
      delete window.OffscreenCanvas;
      delete Intl.Segmenter;
      delete window.AudioContext;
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
    await poll(() => ada.body.shots).toBeGreaterThan(0);
    await ada.page.close();
  });

  await test.step('a browser that is too old gets one sentence, even if it cannot load the game', async () => {
    const { page } = await visit();
    await page.addInitScript(() => delete AbortSignal.timeout);
    const sentence = /^This browser is too old for the game, which needs at least Safari or iOS 16, [^.]+\.\s*$/;
    await page.goto(server.url);
    await expect(page.locator('body')).toHaveText(sentence);
    await page.route('**/assets/*.js', (route) => route.abort());
    await page.goto(`${server.url}/r/ABCD`);
    await expect(page.getByRole('alert')).toHaveText(sentence);
  });

  await test.step('with storage blocked the game plays, and says that progress will not be kept', async () => {
    const { page } = await visit();
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    await page.goto(server.url);
    await expect(page.getByRole('alert')).toContainText('progress will not be kept');
    await button(page, 'PLAY').click();
    await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Player');
    await expect(page.getByText('Progress will not be kept')).toBeVisible();
    await page.close();
  });

  await test.step('everything works over plain HTTP under another host name, and asks nothing of any other', async () => {
    const ada = await visit();
    const { page } = ada;
    // The browser is told that this name is loopback.
    const url = server.url.replace('127.0.0.1', 'guncircle.test');
    const hosts = new Set();
    page.on('request', (request) => hosts.add(new URL(request.url()).host));
    page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
    ada.server = { url };
    await ada.pressPlay('Ada');
    await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave' }).click();

    await page.getByRole('link', { name: 'Bunker' }).click();
    await expect(page.getByRole('heading', { name: 'Ada' })).toBeVisible();
    await page.getByRole('link', { name: 'Crucible', exact: true }).click();
    await page.getByRole('button', { name: 'Private table' }).click();
    await page.getByRole('button', { name: 'Copy link' }).click();
    await expect(page.getByText('Copied')).toBeVisible();
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(page.getByRole('region', { name: 'Active News Stub' })).toBeVisible();
    expect([...hosts].filter(Boolean)).toEqual([new URL(url).host]);
  });
});
