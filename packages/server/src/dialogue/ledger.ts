import type { StoryLine } from './story-runner.ts';
import { parseTag } from './tags.ts';

/** So many of an item. A negative count is taken. */
export interface Transfer {
  id: string;
  count: number;
  /** For a gift that is paid once: what it is known by. */
  receipt?: string;
  /** It is such a gift, and is not paid again. */
  wasPaid?: boolean;
}

/** What each line of a passage gives and takes, for one whose receipts are kept in memory. Prices come first. */
export function transfersIn(lines: StoryLine[], isPaid: (receipt: string, id: string) => boolean): Transfer[][] {
  const isTrade = lines.some(({ tags }) => tags.some((tag) => parseTag(tag).name === 'take_item'));
  const seen = new Set<string>();
  return lines.map(({ tags, sites }) => {
    const commands = tags.map(parseTag);
    const repeats = isTrade || commands.some(({ name }) => name === 'repeat');
    const transfers = commands.flatMap((command, index): Transfer | [] => {
      if (command.name === 'take_item') return { id: command.id, count: -command.count };
      if (command.name !== 'give_item') return [];
      const { id, count } = command;
      if (repeats) return { id, count };
      const receipt = `${id} ${sites[index]?.name}`;
      const wasPaid = seen.has(receipt) || isPaid(receipt, id);
      seen.add(receipt);
      return { id, count, receipt, wasPaid };
    });
    return transfers.sort((a, b) => Math.sign(a.count) - Math.sign(b.count));
  });
}
