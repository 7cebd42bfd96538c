// Fails on a faulty message in the code, and on words in a page that no catalogue can translate.
import { findBypasses } from './bypasses.js';
import { collectMessages } from './messages.js';
import { sourcesIn } from './sources.js';

const faults = [...collectMessages().faults, ...findBypasses(sourcesIn(['client/src']))];
for (const fault of faults) console.error(fault);
if (faults.length > 0) console.error('See "Words" in CONTRIBUTING.md.');
process.exitCode = faults.length > 0 ? 1 : 0;
