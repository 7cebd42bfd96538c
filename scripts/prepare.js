import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled, noteInstalled, root } from './workspace.js';

// npm runs this after an install, and also before "npm pack", when nothing may be installed yet.
const justInstalled =
  ['install', 'ci'].includes(process.env.npm_command) && existsSync(join(root, 'node_modules/vite'));
await (justInstalled ? noteInstalled() : ensureInstalled());
await ensureBuilt();
