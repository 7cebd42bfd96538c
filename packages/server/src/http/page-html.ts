import { Context } from '@guncircle/shared/words';
import escapeHtml from 'escape-html';
import type { Pack } from '../content/pack.ts';
import { PAGE_TEXTS } from '../languages/source-texts.ts';

/** Fills in what shows before any script runs, or where none can: in a link's preview, or in an old browser. */
export function pageFor(html: string, { theme, languages }: Pack, wishes: string[], root: string): string {
  const translation = languages.best(wishes);
  const say = (english: string): string => escapeHtml(translation.lookUp('', english) ?? english);
  const own = (text: string): string => escapeHtml(translation.lookUp(Context.content, text) ?? text);
  const changes: [string | RegExp, string | undefined][] = [
    ['<html lang="en"', `<html lang="${translation.tag}" dir="${translation.direction}"`],
    ['<base href="./"', `<base href="${root}"`],
    [PAGE_TEXTS.noScript, say(PAGE_TEXTS.noScript)],
    [PAGE_TEXTS.tooOld, say(PAGE_TEXTS.tooOld)],
    [/(?<=name="theme-color" content=")[^"]*/, theme.colours.page],
    [/(?<=rel="icon" href=")[^"]*/, theme.logo],
    [PAGE_TEXTS.description, theme.tagline ? own(theme.tagline) : say(PAGE_TEXTS.description)],
    [/(?<=<title>)[^<]*/, own(theme.title)],
  ];
  return changes.reduce((page, [old, text]) => page.replace(old, (match) => text ?? match), html);
}
