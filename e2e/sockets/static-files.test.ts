import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/server.js';

test('a range that runs backwards gets the whole file', async () => {
  const url = `${(await serve()).url}/browser-check.js`;
  const response = await fetch(url, { headers: { range: 'bytes=9-1' } });
  expect([response.status, await response.text()]).toEqual([200, await (await fetch(url)).text()]);
});

test('a file is closed when its client hangs up', async () => {
  const url = `${(await serve()).url}/browser-check.js`;
  const files = [];
  const cutShort = ({ response, socket }) =>
    response.once('pipe', (file) => {
      files.push(file);
      socket.destroy();
    });
  subscribe('http.server.request.start', cutShort);
  onTestFinished(() => unsubscribe('http.server.request.start', cutShort));
  await expect(fetch(url)).rejects.toThrow();
  await expect.poll(() => files.map(({ closed }) => closed)).toEqual([true]);
});
