// Kills a server at random moments while people shop, rename and hunt, and audits what it finds at each restart.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { openStorage, type StorageLocation } from '@guncircle/server';
import { startCommand } from '../performance/processes.ts';
import { atMost, printTable, quantile } from '../report.ts';
import { Hunter } from './hunter.ts';
import { Shoppers } from './shoppers.ts';

const KILLS = Number(process.argv[2] ?? 200);
/** Long enough for stats to be saved twice. */
const LONGEST_LIFE_MS = 7000;

const place: StorageLocation = {
  data: mkdtempSync(join(tmpdir(), 'guncircle-bench-')),
  databaseUrl: process.env.TEST_DATABASE_URL,
};
const { db, engine } = await openStorage(place);
const shoppers = await Shoppers.create(db);
const hunter = await Hunter.create(db);
await db.destroy();

for (let kills = 0; kills <= KILLS; kills++) {
  const { child, url, exited } = await startCommand(['--bots=0', '--arena-size=1000'], place);
  try {
    await Promise.all([shoppers.audit(url), hunter.audit(url)]);
    if (kills === KILLS) break;
    await hunter.join(url);
    const shopping = shoppers.shopUntilKilled(url);
    await delay(Math.random() * LONGEST_LIFE_MS);
    child.kill('SIGKILL');
    await Promise.all([shopping, hunter.noteKill()]);
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}
rmSync(place.data, { recursive: true });

printTable(`${KILLS} kills, on ${engine}`, [
  { what: 'Purchases and renames confirmed', measured: shoppers.confirmed.toLocaleString('en') },
  atMost('Of those, lost', shoppers.lost, 0),
  atMost('Profiles whose coins do not match their skins', shoppers.unbalanced, 0),
  { what: 'Coins shown as owned', measured: hunter.coinsShown.toLocaleString('en') },
  atMost('Of those, lost', hunter.coinsLost, 0),
  {
    what: 'From a kill to its coins in the balance, median',
    measured: `${quantile(hunter.delaysMs, 0.5).toFixed(0)} ms`,
  },
  atMost('The same, 99th percentile', quantile(hunter.delaysMs, 0.99), 300, ' ms'),
  { what: 'Zombies killed; saved', measured: `${hunter.killed}; ${hunter.saved}` },
  atMost('Oldest unsaved kill', hunter.oldestLostMs / 1000, 5, ' s', 1),
  atMost('Kills saved twice', hunter.savedTwice, 0),
]);
process.exit();
