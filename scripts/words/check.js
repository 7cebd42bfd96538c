// Fails on a faulty message in the code, and on words in a page that no catalogue can translate.
import { findBypasses } from './bypasses.js';
import { collectMessages } from './messages.js';
import { sourcesIn } from './sources.js';

/** Where the words that a page shows are written. */
const FOLDERS = ['client/src', 'shared/src/files', 'shared/src/maps', 'shared/src/replay'];

const faults = [...collectMessages().faults, ...findBypasses(sourcesIn(FOLDERS))];
for (const fault of faults) console.error(fault);
if (faults.length > 0) console.error('See "Words" in CONTRIBUTING.md.');
process.exitCode = faults.length > 0 ? 1 : 0;
