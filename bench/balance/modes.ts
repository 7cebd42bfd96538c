import { percent, printTable, quantile } from '../report.ts';
import { playMatch } from './matches.ts';

const MATCHES = Number(process.env.MATCHES ?? 600);

const CASES = {
  ffa: { mode: 'ffa' },
  teams: { mode: 'teams' },
  ctf: { mode: 'ctf' },
  hill: { mode: 'hill' },
  last: { mode: 'last' },
  squads: { mode: 'last', squad: 2, bots: 8 },
  hill3: { mode: 'hill', teams: 3 },
  teams4: { mode: 'teams', teams: 4, bots: 8 },
  horde: { mode: 'horde', bots: 2, scoreLimit: 3 },
};

/** `names` picks some of the cases. */
export function reportModes(names: string[]): void {
  const cases = Object.entries(CASES).filter(([name]) => names.includes(name));
  for (const [name, wanted] of cases.length > 0 ? cases : Object.entries(CASES)) {
    const matches = Array.from({ length: MATCHES }, (_, index) => playMatch(index + 1, wanted));
    const shareOf = (side: number): number => matches.filter((match) => match.side === side).length / MATCHES;
    const shares = Array.from({ length: 'teams' in wanted ? wanted.teams : 2 }, (_, index) => shareOf(index + 1));
    const stalls = matches.filter(({ result, isBarren }) => !result || isBarren).length;
    const seconds = matches.map(({ result }) => result?.seconds ?? Infinity);
    // 57% where there are two sides, and as far above an even share where there are more.
    const most = 1 / shares.length + 0.07;
    const wins = {
      what: 'Wins',
      measured: shares.map((share) => percent(share, 1)).join(', '),
      target: `each at most ${percent(most)}`,
      met: Math.max(...shares) <= most,
    };
    printTable(`${MATCHES} matches of ${name}`, [
      { what: 'Never ended, or ended with no score', measured: String(stalls), target: '0', met: stalls === 0 },
      ...(wanted.mode === 'horde' ? [] : [wins, { what: 'Draws', measured: percent(shareOf(0), 1) }]),
      { what: 'Seconds: median and longest', measured: `${quantile(seconds, 0.5)}, ${quantile(seconds, 1)}` },
    ]);
  }
}
