import { setTimeout as delay } from 'node:timers/promises';
import type { Database } from '@guncircle/server';
import { createProfile, loadContent, setFields } from '@guncircle/server';
import { call } from './call.ts';

const PROFILES = 8000;
const AT_ONCE = 3;
const PURSE = 1_000_000;
const FOR_SALE = loadContent().skins.filter(({ price, currency }) => price && currency === 'coins');

/** What the server has confirmed. The name is a number that only rises. */
interface Shopper {
  token: string;
  skins: string[];
  name: number;
}

/** Buys every skin twice at once, as a double click does, and renames in between. */
export class Shoppers {
  confirmed = 0;
  lost = 0;
  unbalanced = 0;
  private readonly waiting: Shopper[] = [];
  private served: Shopper[] = [];

  static async create(db: Database): Promise<Shoppers> {
    const shoppers = new Shoppers();
    while (shoppers.waiting.length < PROFILES) {
      const { id, token } = await createProfile(db, '0');
      await setFields(db, id, { coins: PURSE });
      shoppers.waiting.push({ token, skins: [], name: 0 });
    }
    return shoppers;
  }

  async shopUntilKilled(url: string): Promise<void> {
    const endings = await Promise.all(Array.from({ length: AT_ONCE }, () => this.shop(url).catch((error) => error)));
    // This is how fetch says that the server is gone.
    for (const ending of endings) if (!(ending instanceof TypeError)) throw ending;
  }

  async audit(url: string): Promise<void> {
    for (const shopper of this.served) {
      const { name, skins, coins } = await call(url, shopper.token, 'GET');
      this.lost += shopper.skins.filter((id) => !skins.includes(id)).length + Math.max(0, shopper.name - Number(name));
      const spent = FOR_SALE.reduce((sum, { id, price }) => sum + (skins.includes(id) ? (price as number) : 0), 0);
      if (coins + spent !== PURSE) this.unbalanced++;
    }
    // One who was cut off goes on where they were, so the request that got no answer is sent again.
    this.waiting.push(...this.served.filter(({ skins }) => skins.length < FOR_SALE.length));
    this.served = [];
  }

  private async shop(url: string): Promise<never> {
    for (let shopper = this.waiting.pop(); shopper; shopper = this.waiting.pop()) {
      this.served.push(shopper);
      const { token } = shopper;
      for (const { id } of FOR_SALE.slice(shopper.skins.length)) {
        await Promise.any([call(url, token, 'PUT', `/skins/${id}`), call(url, token, 'PUT', `/skins/${id}`)]).catch(
          ({ errors }: AggregateError) => Promise.reject(errors[0]),
        );
        shopper.skins.push(id);
        this.confirmed++;
        await call(url, token, 'PATCH', '', { name: String(shopper.name + 1) });
        shopper.name++;
        this.confirmed++;
        await delay(20);
      }
    }
    throw new Error('The benchmark ran out of shoppers.');
  }
}
