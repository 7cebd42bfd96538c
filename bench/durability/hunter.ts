import { Connection } from '@guncircle/sdk';
import type { Database } from '@guncircle/server';
import { createProfile } from '@guncircle/server';
import { angleTo, distance } from '@guncircle/shared';
import { call } from './call.ts';

/** Shoots zombies, alone, and notes each kill and each balance that it is told of. */
export class Hunter {
  killed = 0;
  saved = 0;
  savedTwice = 0;
  oldestLostMs = 0;
  coinsShown = 0;
  coinsLost = 0;
  /** From being told of coins to seeing them in the balance. */
  readonly delaysMs: number[] = [];
  private readonly token: string;
  private connection?: Connection;
  private killTimes: number[] = [];
  private serverKilledAt = 0;

  private constructor(token: string) {
    this.token = token;
  }

  static async create(db: Database): Promise<Hunter> {
    return new Hunter((await createProfile(db, 'Hunter')).token);
  }

  async join(url: string): Promise<void> {
    const connection = await Connection.open(url, { token: this.token });
    this.connection = connection;
    connection.events.add((event) => {
      if (event.type === 'hit' && event.fatal) this.killTimes.push(performance.now());
    });
    let awaited: { coins: number; since: number }[] = [];
    connection.onTick(({ self, zombies }) => {
      const now = performance.now();
      const earned = self.coins + self.vitals.unsavedCoins;
      if (earned > (awaited.at(-1)?.coins ?? Math.max(this.coinsShown, self.coins)))
        awaited.push({ coins: earned, since: now });
      this.coinsShown = Math.max(this.coinsShown, self.coins);
      for (const { coins, since } of awaited) if (coins <= self.coins) this.delaysMs.push(now - since);
      awaited = awaited.filter(({ coins }) => coins > self.coins);
      const [nearest] = zombies.toSorted((a, b) => distance(self, a) - distance(self, b));
      if (nearest) connection.control({ aimAngle: angleTo(self, nearest), isShooting: true });
    });
    connection.runByItself();
  }

  /** Call as the server is killed. */
  async noteKill(): Promise<void> {
    this.serverKilledAt = performance.now();
    await this.connection?.leave();
  }

  async audit(url: string): Promise<void> {
    const {
      coins,
      stats: { zombies },
    } = await call(url, this.token, 'GET');
    this.coinsLost += Math.max(0, this.coinsShown - coins);
    this.coinsShown = coins;
    const saved = zombies - this.saved;
    const firstLost = this.killTimes[saved];
    if (firstLost !== undefined) this.oldestLostMs = Math.max(this.oldestLostMs, this.serverKilledAt - firstLost);
    this.savedTwice += Math.max(0, saved - this.killTimes.length);
    this.killed += this.killTimes.length;
    this.saved = zombies;
    this.killTimes = [];
  }
}
