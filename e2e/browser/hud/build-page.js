import { join } from 'node:path';
import { build } from 'vite';

const PAGE_FOLDER = join(import.meta.dirname, '../../../dist/canned-page');

/** Playwright runs this once, before the tests. */
export default async function buildPage() {
  const lib = { entry: join(import.meta.dirname, 'page.js'), formats: ['es'], fileName: 'page', cssFileName: 'page' };
  await build({ configFile: false, logLevel: 'warn', build: { lib, outDir: PAGE_FOLDER, emptyOutDir: true } });
}
