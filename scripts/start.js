import { ensureBuilt, ensureInstalled } from './workspace.js';

await ensureInstalled();
await ensureBuilt();
await import('../bin/guncircle.js');
