import { addEarnings, type Batch, type Earnings, NO_EARNINGS } from './earnings.ts';
import { newId } from './secrets.ts';

/** Gathers earnings in memory and saves them in batches. A batch that fails is sent again as it was. */
export class EarningsSaver {
  private readonly id = newId();
  private readonly write: (batch: Batch) => Promise<Map<string, number>>;
  private readonly onSaved: (profileId: string, savedCoins: number) => void;
  private gathered = new Map<string, Earnings>();
  /** It may have been saved already, with the answer lost. */
  private unconfirmed: Batch | null = null;
  private batches = 0;
  private latest: Promise<void> = Promise.resolve();
  private queued: Promise<void> | null = null;

  /** `write` gives the profiles' coins. */
  constructor(write: EarningsSaver['write'], onSaved: EarningsSaver['onSaved']) {
    this.write = write;
    this.onSaved = onSaved;
  }

  add(profileId: string, earned: Partial<Earnings>): void {
    this.gathered.set(profileId, addEarnings(this.gathered.get(profileId) ?? NO_EARNINGS, earned));
  }

  /** Null when everything is saved. */
  unsaved(profileId: string): Earnings | null {
    const sent = this.unconfirmed?.earnings.get(profileId);
    const gathered = this.gathered.get(profileId);
    return sent || gathered ? addEarnings(sent ?? NO_EARNINGS, gathered ?? {}) : null;
  }

  /** Resolves when all that was added before the call is saved. Calls that overlap share a batch. */
  save(): Promise<void> {
    const run = (): Promise<void> => {
      this.queued = null;
      return this.sendAll();
    };
    this.queued ??= this.latest.then(run, run);
    this.latest = this.queued;
    return this.latest;
  }

  private async sendAll(): Promise<void> {
    if (this.unconfirmed) await this.send(this.unconfirmed);
    if (this.gathered.size === 0) return;
    this.unconfirmed = { saver: this.id, number: ++this.batches, earnings: this.gathered };
    this.gathered = new Map();
    await this.send(this.unconfirmed);
  }

  private async send(batch: Batch): Promise<void> {
    const balances = await this.write(batch);
    this.unconfirmed = null;
    for (const [profileId, coins] of balances) this.onSaved(profileId, coins);
  }
}
