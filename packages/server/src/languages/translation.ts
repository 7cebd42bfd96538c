import type { Site } from '@guncircle/shared';
import { type Catalogue, Context, IcuMessage, keyOf, type Language } from '@guncircle/shared/words';
import { LineTemplate, placeholdersIn } from './line-templates.ts';

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];
const SECRET_KEYS = [Context.story, Context.answer].map((context) => keyOf(context, ''));
/** What the player typed or pressed is not the story's to translate. */
const PLAYERS_OWN = /^player_(name|key_)/;

const directionOf = (tag: string): Language['direction'] =>
  RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr';

/**
 * One language, on the server. Stories run, and are saved, in the words in which they were written, and each line is
 * translated as it is sent. So a save or a party's state belongs to no language.
 */
export class Translation {
  readonly tag: string;
  readonly direction: Language['direction'];
  private readonly entries: Map<string, string>;
  private readonly templates: { template: LineTemplate; translation: string; message?: IcuMessage }[];

  constructor(tag: string, catalogue: Catalogue) {
    this.tag = tag;
    this.direction = directionOf(tag);
    this.entries = new Map(Object.entries(catalogue));
    const lead = keyOf(Context.story, '');
    this.templates = [...this.entries]
      .filter(([key]) => key.startsWith(lead) && placeholdersIn(key).length > 0)
      .map(([key, translation]) => ({ template: new LineTemplate(key.slice(lead.length)), translation }))
      .sort((a, b) => b.template.weight - a.template.weight);
  }

  get isEmpty(): boolean {
    return this.entries.size === 0;
  }

  /** What a page is sent. */
  publicPart(): Site['language'] {
    const entries = [...this.entries].filter(([key]) => !SECRET_KEYS.some((lead) => key.startsWith(lead)));
    return { tag: this.tag, direction: this.direction, catalogue: Object.fromEntries(entries) };
  }

  lookUp(context: string, text: string): string | undefined {
    return this.entries.get(keyOf(context, text));
  }

  /** A story's line, a mission's text or a name. One that has no translation stays as it is. */
  readonly text = (text: string): string => {
    const exact = this.exact(text);
    if (exact !== undefined) return exact;
    for (const entry of this.templates) {
      const values = entry.template.match(text);
      if (!values) continue;
      for (const [name, value] of Object.entries(values))
        if (!PLAYERS_OWN.test(name)) values[name] = this.exact(value) ?? value;
      entry.message ??= new IcuMessage(entry.translation, { locale: this.tag, direction: this.direction });
      return entry.message.fill(values) as string;
    }
    return text;
  };

  /** An answer, and all that counts as it in this language. */
  answersLike(answer: string): string[] {
    return [answer, ...(this.lookUp(Context.answer, answer)?.split('|') ?? []), this.exact(answer) ?? answer];
  }

  private exact(text: string): string | undefined {
    return this.lookUp(Context.story, text) ?? this.lookUp(Context.content, text);
  }
}
