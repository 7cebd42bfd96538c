import type { Balance } from '@guncircle/shared';
import { addEarnings, type Batch, type Earnings, NO_EARNINGS } from './earnings.ts';
import type { Journal } from './journal.ts';
import { newId } from './secrets.ts';

const NOTHING: Readonly<Balance> = { coins: 0, pills: 0 };

/** Gathers earnings and saves them in batches. A batch that fails is sent again as it was, and can wait in a journal. */
export class EarningsSaver {
  private readonly id = newId();
  private readonly write: (batches: Batch[]) => Promise<Map<string, Balance>>;
  private readonly onSaved: (profileId: string, saved: Balance) => void;
  private readonly journal: Journal;
  private readonly gathered = new Map<string, Earnings>();
  /** The profiles whose gathered earnings someone is waiting for. */
  private readonly wanted = new Set<string>();
  /** Oldest first. Any of them may have been saved already, with the answer lost. */
  private unconfirmed: Batch[] = [];
  private readonly inJournal = new WeakSet<Batch>();
  /** The coins and Pills in `gathered` and `unconfirmed`, for each profile that has any. */
  private readonly owed = new Map<string, Balance>();
  private batches = 0;
  private latest: Promise<void> = Promise.resolve();
  private queued: Promise<void> | null = null;
  private journaling: Promise<void> = Promise.resolve();

  /** `write` gives the profiles' balances. */
  constructor(write: EarningsSaver['write'], onSaved: EarningsSaver['onSaved'], journal: Journal) {
    this.write = write;
    this.onSaved = onSaved;
    this.journal = journal;
  }

  /** Takes on the batches that an earlier run left in the journal. */
  adopt(batches: Batch[]): void {
    for (const batch of batches) {
      this.unconfirmed.push(batch);
      this.inJournal.add(batch);
      for (const [profileId, earned] of batch.earnings) this.owe(profileId, earned, 1);
    }
  }

  add(profileId: string, earned: Partial<Earnings>): void {
    this.gathered.set(profileId, addEarnings(this.gathered.get(profileId) ?? NO_EARNINGS, earned));
    this.owe(profileId, earned, 1);
  }

  unsaved(profileId: string): Balance {
    return this.owed.get(profileId) ?? NOTHING;
  }

  isSaved(profileId: string): boolean {
    return !this.gathered.has(profileId) && !this.unconfirmed.some(({ earnings }) => earnings.has(profileId));
  }

  /** Resolves when what these profiles, or all, had earned before the call is saved. Calls that overlap share a batch. */
  save(profileIds: Iterable<string> = this.gathered.keys()): Promise<void> {
    for (const id of profileIds) this.wanted.add(id);
    const run = async (): Promise<void> => {
      this.queued = null;
      await this.send();
      this.seal(this.wanted);
      this.wanted.clear();
      await this.send();
    };
    this.queued ??= this.latest.then(run, run);
    this.latest = this.queued;
    return this.latest;
  }

  /** Resolves when all that is unsaved is in the journal. */
  keepOnDisk(): Promise<void> {
    const run = async (): Promise<void> => {
      // On a full disk this fails, and what is gathered then stays one batch.
      await this.writeJournal();
      this.seal(this.gathered.keys());
      await this.writeJournal();
    };
    this.journaling = this.journaling.then(run, run);
    return this.journaling;
  }

  private owe(profileId: string, { coins = 0, pills = 0 }: Partial<Balance>, sign: 1 | -1): void {
    const before = this.unsaved(profileId);
    const after = { coins: before.coins + sign * coins, pills: before.pills + sign * pills };
    if (after.coins > 0 || after.pills > 0) this.owed.set(profileId, after);
    else this.owed.delete(profileId);
  }

  private seal(profileIds: Iterable<string>): void {
    const earnings = new Map<string, Earnings>();
    for (const id of profileIds) {
      const earned = this.gathered.get(id);
      if (earned) earnings.set(id, earned);
      this.gathered.delete(id);
    }
    if (earnings.size > 0) this.unconfirmed.push({ saver: this.id, number: ++this.batches, earnings });
  }

  private async send(): Promise<void> {
    const sent = [...this.unconfirmed];
    if (sent.length === 0) return;
    const balances = await this.write(sent);
    this.unconfirmed = this.unconfirmed.slice(sent.length);
    for (const { earnings } of sent) for (const [profileId, earned] of earnings) this.owe(profileId, earned, -1);
    for (const [profileId, saved] of balances) this.onSaved(profileId, saved);
    // One of them may be on its way into the journal.
    await this.journaling.catch(() => {});
    for (const batch of sent) if (this.inJournal.has(batch)) await this.journal.remove(batch);
  }

  /** In order, because a batch counts as paid once a later one is. */
  private async writeJournal(): Promise<void> {
    for (const batch of this.unconfirmed.filter((batch) => !this.inJournal.has(batch))) {
      await this.journal.write(batch);
      this.inJournal.add(batch);
    }
  }
}
