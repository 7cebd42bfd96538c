import { createHash } from 'node:crypto';

/** Which of a story's `give_item` tags a gift came from. Each is named by its knot, its tag, its line and its order. */
export interface Site {
  name: string;
  /** Every tag in the story that may give the same item once, this one included. */
  peers: string[];
}

interface Marked {
  /** Empty if it is worked out as the story runs. */
  item: string;
  once: boolean;
  name: string;
}

type TagPlace = [holder: Record<string, string>, key: string];

const MARK = '\u0001';
const GIFT = /^\^?\s*give[_\s]+item\s*:\s*([\w-]*)/i;
const REPEATS = /^\^?\s*(repeat\s*$|take[_\s]+item)/i;

const [KNOT, TAG, LINE, ORDER] = [0, 1, 2, 3];
/** What a paid gift must share with a tag to be taken for it, from the surest sign to none at all. */
const LIKENESSES = [[KNOT, TAG, LINE, ORDER], [KNOT, TAG, LINE], [TAG, LINE], [LINE], [KNOT, TAG], [TAG], [KNOT], []];

/** Pairs each gift that was paid, perhaps in an older story, with the tag most like it, and so never with two. */
export function isPaid({ name, peers }: Site, paid: string[]): boolean {
  const unpaid = new Set(peers);
  const unpaired = new Set(paid);
  for (const fields of LIKENESSES) {
    const likeness = (site: string): string => fields.map((field) => site.split('|')[field]).join('|');
    for (const record of unpaired) {
      const twin = [...unpaid].find((peer) => likeness(peer) === likeness(record));
      if (twin === undefined) continue;
      unpaid.delete(twin);
      unpaired.delete(record);
    }
  }
  return !unpaid.has(name);
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

/** Where a tag's text is in compiled Ink: after a "#" since version 21, and in an object before. */
function tagAt(container: unknown[], index: number): TagPlace | null {
  const token = container[index];
  if (token === '#' && typeof container[index + 1] === 'string') return [container as never, String(index + 1)];
  const isOldTag = typeof token === 'object' && token !== null && typeof (token as { '#': unknown })['#'] === 'string';
  return isOldTag ? [token as Record<string, string>, '#'] : null;
}

/** Numbers each `give_item` tag of a compiled story, by writing in its text, because Ink does not say where a tag was. */
export class GrantSites {
  private readonly sites: Marked[] = [];

  constructor(root: unknown[]) {
    this.walk(root, null);
  }

  /** Gives a tag as it was written, and its site. Tags that are made up whole as the story runs share one. */
  read(marked: string): { tag: string; site: Site } {
    const [, number, written = marked] = marked.startsWith(MARK) ? marked.split(MARK) : [];
    const item = GIFT.exec(written)?.[1]?.toLowerCase();
    const name = this.sites[Number(number)]?.name ?? '|||';
    const giving = (wanted?: string): string[] =>
      this.sites.filter((site) => site.once && site.item === wanted).map((site) => site.name);
    return { tag: written.trim(), site: { name, peers: item ? [...giving(item), ...giving(''), name] : [] } };
  }

  private walk(container: unknown[], knot: string | null): void {
    let tags: TagPlace[] = [];
    let words = '';
    container.forEach((token, index) => {
      const tag = tagAt(container, index);
      if (tag) tags.push(tag);
      if (typeof token === 'string' && token.startsWith('^') && container[index - 1] !== '#') words += token.slice(1);
      if (Array.isArray(token)) this.walk(token, knot ?? '');
      const endsChoice = typeof token === 'object' && token !== null && '*' in token;
      if (token !== '\n' && !endsChoice && index < container.length - 1) return;
      this.mark(tags, knot ?? '', words.trim());
      tags = [];
      words = '';
    });
    // A container ends with its named parts. The root's are the knots.
    for (const [name, part] of Object.entries(container.at(-1) ?? {}))
      if (Array.isArray(part)) this.walk(part, knot ?? name);
  }

  private mark(tags: TagPlace[], knot: string, words: string): void {
    const once = !tags.some(([holder, key]) => REPEATS.test(holder[key] as string));
    for (const [holder, key] of tags) {
      const text = holder[key] as string;
      const item = GIFT.exec(text)?.[1]?.toLowerCase();
      if (item === undefined) continue;
      const likeness = [knot, text.toLowerCase().replace(/\s/g, ''), words].map(digest).join('|');
      const order = this.sites.filter(({ name }) => name.startsWith(likeness)).length;
      holder[key] = text.replace(/^\^?/, `$&${MARK}${this.sites.length}${MARK}`);
      this.sites.push({ item, once, name: `${likeness}|${order}` });
    }
  }
}
