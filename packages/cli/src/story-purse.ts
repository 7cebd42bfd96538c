import { type Facts, parseTag, type Step, transfersIn } from '@guncircle/server';

/** What the player of a story in the terminal has: what they were given at the start, and what the story has done. */
export class StoryPurse {
  private readonly items: Map<string, number>;
  private readonly doors: string[];
  private readonly done: string[];
  private readonly receipts = new Set<string>();

  constructor(items: [string, number][], doors: string[], done: string[]) {
    this.items = new Map(items);
    this.doors = [...doors];
    this.done = [...done];
  }

  get facts(): Omit<Facts, 'variables'> {
    return { items: Object.fromEntries(this.items), doors: this.doors, done: this.done };
  }

  /** Carries out a passage's tags. Gives for each line the items that were not paid again, and those that were lacking. */
  settle({ lines }: Step): { unpaid: string[]; lacking: string[] }[] {
    for (const command of lines.flatMap(({ tags }) => tags.map(parseTag))) {
      if (command.name === 'unlock_door') this.doors.push(command.id);
      if (command.name === 'complete') this.done.push(command.id);
    }
    return transfersIn(lines, (receipt) => this.receipts.has(receipt)).map((transfers) => {
      const [unpaid, lacking]: [string[], string[]] = [[], []];
      for (const { id, count, receipt, wasPaid } of transfers) {
        const left = (this.items.get(id) ?? 0) + count;
        if (wasPaid) unpaid.push(id);
        else this.items.set(id, Math.max(0, left));
        if (left < 0) lacking.push(id);
        if (receipt) this.receipts.add(receipt);
      }
      return { unpaid, lacking };
    });
  }
}
