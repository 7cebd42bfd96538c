import { ensureBuilt, ensureInstalled } from './workspace.js';

// npm passes a signal to the shell that it ran this in, and Debian's dies of it without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid === shell || process.kill(process.pid, 'SIGTERM'), 250).unref();

await ensureInstalled();
await ensureBuilt();
await import('../bin/guncircle.js');
