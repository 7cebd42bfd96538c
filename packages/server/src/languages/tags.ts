/** The usual spelling of a BCP 47 tag, or null if it is none. Translators' tools write pt_BR for pt-BR. */
export function tagOf(text: string): string | null {
  try {
    return /^[a-z]{2,3}([_-]|$)/i.test(text) ? new Intl.Locale(text.replaceAll('_', '-')).baseName : null;
  } catch {
    return null;
  }
}

const MOST_WISHES = 20;

/** For the first wish that any suits: its own tag, or else one of its language and script, or else of its language. */
export function bestTag(wishes: string[], offered: string[]): string | undefined {
  const widened = (tag: string): string[] => {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return [tag, `${language} ${script} ${region}`, `${language} ${script}`, language];
  };
  const offers = offered.map(widened);
  for (const wish of wishes.slice(0, MOST_WISHES).flatMap((text) => tagOf(text.trim()) ?? [])) {
    for (const [depth, form] of widened(wish).entries()) {
      const offer = offers.find((forms) => forms[depth] === form);
      if (offer) return offer[0];
    }
  }
  return undefined;
}
