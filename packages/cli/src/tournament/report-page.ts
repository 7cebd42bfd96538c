import { TICK_RATE } from '@guncircle/shared';
import asText from 'escape-html';
import type { PlayedMatch, Standing, Standings } from './standings.ts';

/** Of each bot. The CSV has them all. */
const MOST_FAULTS_SHOWN = 5;

const STYLE = `
:root { color-scheme: dark; font: 16px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
body { max-width: 1200px; margin: auto; padding: 16px; background: #1a1a2e; color: #f2f3f8; }
h2 { margin-top: 1.8em; } p, small { color: #a9adc7; } a { color: #8fcbff; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; white-space: nowrap; }
th, td { padding: 6px 10px; border-bottom: 1px solid #3a3a5c; text-align: right; }
th[scope=row], .left { text-align: left; }
th[scope=row] { position: sticky; left: 0; background: #1a1a2e; }
.grid { font-size: 14px; } .grid td, .grid th[scope=col] { padding: 6px; text-align: center; }
.grid a { color: inherit; text-decoration: none; }
.range { width: 220px; } .range i { display: block; height: 10px; border-radius: 5px; background: #3498db; }
pre { overflow-x: auto; padding: 10px; border-radius: 8px; background: #0e0e1c; }
.matches { display: flex; flex-wrap: wrap; gap: 6px; } .matches a { padding: 6px 10px; border-radius: 6px; color: inherit; text-decoration: none; }
a:hover { outline: 1px solid; } :target { background: #22223b; } h3 { margin-bottom: 0.4em; }`;

const named = (name: string): string => `<bdi>${asText(name)}</bdi>`;
/** From red for all lost to green for all won. */
const shade = (share: number): string =>
  `background:${share < 0.5 ? 'rgb(231 76 60' : 'rgb(46 204 113'} / ${Math.round(8 + 70 * Math.abs(share - 0.5))}%)`;
const scrolling = (label: string, table: string): string =>
  `<div class="scroll" role="region" aria-label="${label}" tabindex="0">${table}</div>`;
const heads = (labels: unknown[]): string => labels.map((label) => `<th scope="col">${label}</th>`).join('');
const rowHead = ({ rank, name }: Standing): string =>
  `<th scope="row"><small>${rank}</small> <a href="#bot-${rank}">${named(name)}</a></th>`;

function ratingsTable(ratings: Standing[]): string {
  const low = Math.min(...ratings.map((it) => it.rating - it.uncertainty));
  const span = (Math.max(...ratings.map((it) => it.rating + it.uncertainty)) - low) / 100;
  const rows = ratings.map((row) => {
    const { rating, uncertainty, wins, draws, losses, kills, deaths, faults } = row;
    const bar = `<i style="margin-left:${(rating - uncertainty - low) / span}%;width:${(2 * uncertainty) / span}%"></i>`;
    const figures = [wins, draws, losses, kills, deaths, faults].map((figure) => `<td>${figure}</td>`).join('');
    return `<tr>${rowHead(row)}<td><b>${rating.toFixed(1)}</b> ± ${uncertainty.toFixed(1)}</td>${figures}<td class="range">${bar}</td></tr>`;
  });
  const head = heads(['Rating', 'Wins', 'Draws', 'Losses', 'Kills', 'Deaths', 'Faults', 'Likely range']);
  return scrolling('Ratings', `<table><tr><th scope="col" class="left">Bot</th>${head}</tr>${rows.join('\n')}</table>`);
}

function gridTable({ ratings, headToHead }: Standings): string {
  const rows = ratings.map((row) => {
    const own = headToHead.filter(({ name }) => name === row.name);
    const cells = ratings.map(({ name }) => {
      const { wins, draws = 0, losses = 0 } = own.find(({ against }) => against === name) ?? {};
      return wins === undefined
        ? '<td></td>'
        : `<td style="${shade((wins + draws / 2) / (wins + draws + losses))}" title="against ${asText(name)}">${wins}–${losses}</td>`;
    });
    return `<tr>${rowHead(row)}${cells.join('')}</tr>`;
  });
  return scrolling(
    'Head to head',
    `<table class="grid"><tr>${heads(['Against', ...ratings.map(({ rank }) => rank)])}</tr>${rows.join('\n')}</table>`,
  );
}

function botSection({ rank, name }: Standing, { ratings, faults }: Standings, matches: PlayedMatch[]): string {
  const watch = (key: string): string => {
    const seat = matches.find((match) => match.key === key)?.results.find((row) => row.name === name)?.seat ?? 0;
    return `watch.html?match=${key}&amp;p=${seat + 1}`;
  };
  const problems = faults
    .filter((fault) => fault.name === name)
    .slice(0, MOST_FAULTS_SHOWN)
    .map(({ cause, log, match, matches: count, tick }) => {
      const where = `<a href="${watch(match)}">${count === 1 ? 'One match' : `${count} matches`}, first at ${(tick / TICK_RATE).toFixed(1)} s</a>`;
      return `<p>Fault: it ${asText(cause)} ${where}</p>${log.length > 0 ? `<pre tabindex="0">${asText(log.join('\n'))}</pre>` : ''}`;
    });
  const played = matches.flatMap(({ key, results }) => {
    const [own, other] = [results.find((row) => row.name === name), results.find((row) => row.name !== name)];
    return own && other ? { key, own, other, order: ratings.findIndex((row) => row.name === other.name) } : [];
  });
  const links = played
    .sort((a, b) => a.order - b.order)
    .map(({ key, own, other }) => {
      const outcome = Math.sign(other.place - own.place) + 1;
      return `<a href="${watch(key)}" style="${shade(outcome / 2)}">${['Lost', 'Drew', 'Won'][outcome]} ${own.score}–${other.score} <small>v</small> ${named(other.name)}</a>`;
    });
  return `<section id="bot-${rank}"><h3>${rank}. ${named(name)}</h3>${problems.join('')}<div class="matches">${links.join('\n')}</div></section>`;
}

export const reportPage = (summary: string, standings: Standings, matches: PlayedMatch[]): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>GunCircle tournament</title>
<style>${STYLE}</style>
<main>
<h1>GunCircle tournament</h1>
<p>${asText(summary)}</p>
<p>As files: ${['ratings.csv', 'head-to-head.csv', 'matches.csv', 'faults.csv', 'results.json'].map((file) => `<a href="${file}">${file}</a>`).join(', ')}</p>
<h2>Ratings</h2>
<p>Two bots whose ranges overlap may belong in either order. More rounds narrow them.</p>
${ratingsTable(standings.ratings)}
<h2>Head to head</h2>
<p>The wins and losses of each row's bot against each column's.</p>
${gridTable(standings)}
<h2>Faults and matches</h2>
<p>Each match opens its replay.</p>
${standings.ratings.map((row) => botSection(row, standings, matches)).join('\n')}
</main>
</html>
`;
