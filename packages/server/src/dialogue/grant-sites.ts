import { parseTag } from './tags.ts';

/** Which of a story's `give_item` tags a gift came from, in terms that outlast most edits. */
export interface Site {
  /** Its knot, and its place among that knot's tags for the same item. */
  name: string;
  /** How many tags in the whole story give that item once. However they are moved, no more than this are paid. */
  quota: number;
}

const MARK = '\u0001';
const GIFT = /^\^?\s*give[_\s]+item\s*:\s*([\w-]*)/i;

/** Where a tag's text is in compiled Ink: after a "#" since version 21, and in an object before. */
function tagAt(container: unknown[], index: number): [holder: Record<string, string>, key: string] | null {
  const token = container[index];
  if (token === '#' && typeof container[index + 1] === 'string') return [container as never, String(index + 1)];
  const isOldTag = typeof token === 'object' && token !== null && typeof (token as { '#': unknown })['#'] === 'string';
  return isOldTag ? [token as Record<string, string>, '#'] : null;
}

/** Numbers each `give_item` tag of a compiled story, by writing in its text, because Ink does not say where a tag was. */
export class GrantSites {
  private readonly sites: { item: string; knot: string; once: boolean; name: string }[] = [];

  constructor(root: unknown[]) {
    this.walk(root, null);
  }

  /** Gives a tag as it was written, and its site. A tag that is made up as the story runs has one site for its item. */
  read(tag: string): { tag: string; site: Site } {
    const [, number, written = tag] = tag.startsWith(MARK) ? tag.split(MARK) : [];
    const site = this.sites[Number(number)];
    const quota = this.sites.filter(({ item, once }) => once && item === site?.item).length;
    return { tag: written.trim(), site: { name: site?.name ?? '', quota: Math.max(1, quota) } };
  }

  private walk(container: unknown[], knot: string | null): void {
    let line: [Record<string, string>, string][] = [];
    container.forEach((token, index) => {
      const tag = tagAt(container, index);
      if (tag) line.push(tag);
      if (Array.isArray(token)) this.walk(token, knot ?? '');
      if (token !== '\n' && index < container.length - 1) return;
      this.mark(line, knot ?? '');
      line = [];
    });
    // A container ends with its named parts. The root's are the knots.
    for (const [name, part] of Object.entries(container.at(-1) ?? {}))
      if (Array.isArray(part)) this.walk(part, knot ?? name);
  }

  private mark(line: [Record<string, string>, string][], knot: string): void {
    const texts = line.map(([holder, key]) => holder[key] as string);
    const once = !texts.some(
      (text) => parseTag(text.replace(/^\^/, '')).name === 'repeat' || /^\^?\s*take[_\s]+item/i.test(text),
    );
    line.forEach(([holder, key], index) => {
      const text = texts[index] as string;
      const item = GIFT.exec(text)?.[1]?.toLowerCase();
      if (item === undefined) return;
      const place = this.sites.filter((site) => site.once && site.item === item && site.knot === knot).length;
      holder[key] = text.replace(/^\^?/, `$&${MARK}${this.sites.length}${MARK}`);
      this.sites.push({ item, knot, once, name: `${knot}#${place}` });
    });
  }
}
