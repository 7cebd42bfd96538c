import { coverageOf, loadPack, printable, tagOf, updateCatalogue } from '@guncircle/server';
import { Command } from 'commander';
import { printTable } from './table.ts';

export const languagesCommand = (): Command =>
  new Command('languages')
    .description('report how much of the game each language covers, or write a file to translate')
    .argument('[packs...]', 'content folders, each laid over those before it (default: the built-in content)')
    .option('--update <tag>', "add what is missing to the last pack's languages/TAG.po, such as de or pt-BR")
    .option('--json', 'print the coverage as JSON')
    .action(report);

function report(packs: string[], { update, json }: { update?: string; json?: boolean }): void {
  const pack = loadPack(packs, true);
  if (update !== undefined) {
    const tag = tagOf(update);
    if (!tag) throw new Error(printable(`"${update}" is not a language's tag. One looks like de or pt-BR.`));
    const { path, empty } = updateCatalogue(packs, pack, tag);
    console.log(printable(`Wrote ${path}, with ${empty} ${empty === 1 ? 'entry' : 'entries'} to translate.`));
    return;
  }
  const coverage = coverageOf(pack);
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const rows = coverage.map(({ tag, parts }) => {
    const sum = (field: 'translated' | 'total'): number => Object.values(parts).reduce((all, it) => all + it[field], 0);
    const counts = Object.entries(parts).map(([part, { translated, total }]) => [part, `${translated}/${total}`]);
    const all = `${Math.floor((100 * sum('translated')) / sum('total'))}%`;
    return { tag, language: names.of(tag === 'zh-CN' ? 'zh-Hans' : tag), ...Object.fromEntries(counts), all };
  });
  if (json) console.log(JSON.stringify(coverage));
  else printTable(rows, ['tag', 'language', 'pages', 'content', 'stories', 'all']);
}
