import { percent, printTable, quantile } from '../report.ts';
import { RULES } from '../virtual-room/virtual-room.ts';
import { reportCrucible } from './crucible.ts';
import { reportMaps } from './maps.ts';
import { reportModes } from './modes.ts';
import { firstVisit } from './newcomer.ts';
import { classesOfTier, playDuels, playTier } from './tournament.ts';

const ROUNDS = 24;
const DUELS = 200;
const VISITS = 100;

const parts = process.argv.slice(2);
const wanted = (part: string): boolean => parts.length === 0 || parts.includes(part);

for (let tier = 1; wanted('classes') && RULES.classes.some((playerClass) => playerClass.tier === tier); tier++) {
  printTable(
    `Tier ${tier}: kills as a share of kills and deaths`,
    playTier(tier, ROUNDS).map(({ name, kills, deaths }) => {
      const share = kills / (kills + deaths);
      return {
        what: name,
        measured: `${percent(share)} of ${kills + deaths}`,
        target: '42 to 58%',
        met: share >= 0.42 && share <= 0.58,
      };
    }),
  );
}

if (wanted('duels')) {
  const finals = classesOfTier(Math.max(...RULES.classes.map(({ tier }) => tier)));
  const nameOf = (branch: number): string => RULES.classes[branch]?.branch?.name ?? '';
  const results = finals.flatMap((a, index) =>
    finals.slice(index + 1).flatMap((b) => {
      const share = playDuels([a, b], DUELS);
      return [
        { ours: a, theirs: b, share },
        { ours: b, theirs: a, share: 1 - share },
      ];
    }),
  );
  printTable(
    'Final classes, one against one: the best and the worst match-up',
    finals.map((branch) => {
      const own = results.filter(({ ours }) => ours === branch).sort((a, b) => b.share - a.share);
      const [best, worst] = [own[0], own.at(-1)] as [(typeof own)[0], (typeof own)[0]];
      return {
        what: nameOf(branch),
        measured: [best, worst].map(({ theirs, share }) => `${percent(share)} against ${nameOf(theirs)}`).join(', '),
        target: 'at least 60%, at most 40%',
        met: best.share >= 0.6 && worst.share <= 0.4,
      };
    }),
  );
}

if (wanted('newcomer')) {
  // Half open a room of their own, and half join one where the bots have had three minutes to grow.
  const visits = Array.from({ length: VISITS }, (_, index) => firstVisit(index + 1, (index % 2) * 180));
  const slowestMeeting = Math.max(...visits.map(({ metOpponent }) => metOpponent));
  const survivors = visits.filter(({ died }) => died > 60).length / VISITS;
  const firstClass = quantile(
    visits.map(({ offeredClass }) => offeredClass),
    0.5,
  );
  printTable(`${VISITS} newcomers`, [
    {
      what: 'Longest wait for an opponent',
      measured: `${slowestMeeting.toFixed(1)} s`,
      target: '15 s',
      met: slowestMeeting <= 15,
    },
    { what: 'Survive the first minute', measured: percent(survivors), target: 'at least 83%', met: survivors >= 0.83 },
    {
      what: 'Median time to the first class',
      measured: `${firstClass.toFixed(0)} s`,
      target: '40 to 80 s',
      met: firstClass >= 40 && firstClass <= 80,
    },
  ]);
}

if (wanted('modes')) reportModes(parts);
if (wanted('maps')) reportMaps(parts);
reportCrucible((part) => wanted('crucible') || wanted(part));
