import { cpus } from 'node:os';
import { printTable, type Row } from '../report.ts';
import { bots, tournament } from './rows/bots.ts';
import { browser } from './rows/browser.ts';
import { cpu } from './rows/cpu.ts';
import { badInput, soak } from './rows/endurance.ts';
import { cover, lag } from './rows/lag.ts';
import { maps } from './rows/maps.ts';
import { replays } from './rows/replays.ts';
import { capacity, server } from './rows/server.ts';
import { traffic } from './rows/traffic.ts';

const PARTS: Record<string, () => Row[] | Promise<Row[]>> = {
  cpu,
  traffic,
  maps,
  replays,
  bots,
  tournament,
  server,
  capacity,
  lag,
  cover,
  browser,
  soak,
  'bad-input': badInput,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`error: The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
for (const name of wanted) printTable(name, (await PARTS[name]?.()) ?? []);
process.exit();
