import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '@guncircle/server';

/** By which a page is known to be ours, and so may be replaced. */
export const VIEWER_TITLE = '<title>GunCircle replay</title>';

const built = (name: string): string => readFileSync(join(PACKAGE_ROOT, 'dist', 'viewer', name), 'utf8');

/** A page that is opened from a folder may run a script beside it, but may read no other file. */
export const replayScript = (replay: Uint8Array): string =>
  `window.replay = '${Buffer.from(replay).toString('base64')}';\n`;

/** The viewer as one page that needs no server. With no replay in it, it plays `replays/KEY.js` for `?match=KEY`. */
export const viewerPage = (replay?: Uint8Array): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${VIEWER_TITLE}
<style>${built('viewer.css')}:root{--above-replay:0px}</style>
<div id="app"></div>
<script>${replay ? replayScript(replay) : ''}</script>
<script>${built('viewer.js').replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>
</html>
`;
