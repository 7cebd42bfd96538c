import { TICK_RATE } from '@guncircle/shared';
import { atLeast, atMost, type Row } from '../../report.ts';
import { BUSY, PILE_UP } from '../loads.ts';
import { measureTraffic } from '../traffic.ts';

export function traffic(): Row[] {
  const busy = measureTraffic(BUSY, 180, true);
  const pileUp = measureTraffic(PILE_UP, 60);
  const late = measureTraffic({ ...BUSY, isLate: true }, 60);
  const latePileUp = measureTraffic({ ...PILE_UP, isLate: true }, 60);
  return [
    atLeast('Busy: others on screen', busy.inView, 6, '', 1),
    atLeast('Busy: guns fired', busy.gunsFired, 5),
    atMost('Busy: down, mean', busy.down, 1500, ' B/s'),
    atLeast(
      `Busy: times below the baseline of ${Math.round(busy.baseline).toLocaleString('en')} B/s`,
      busy.baseline / busy.down,
      100,
    ),
    atLeast('Busy: fewest updates a second of a player in view', TICK_RATE / busy.longestGapInView, 20),
    atMost('Busy: down, most over 5 s', busy.peakDown, 3999, ' B/s'),
    atLeast('Pile-up: others on screen', pileUp.inView, 20, '', 1),
    { what: 'Pile-up: down, mean', measured: `${Math.round(pileUp.down).toLocaleString('en')} B/s` },
    atMost('Pile-up: down, most over 5 s', pileUp.peakDown, 3999, ' B/s'),
    atLeast('Pile-up: fewest updates a second within 400 units', TICK_RATE / pileUp.longestGapNear, 20),
    atLeast('Busy, late: guns fired', late.gunsFired, 12),
    atMost('Busy, late: down, mean', late.down, 1500, ' B/s'),
    atMost('Busy, late: down, most over 5 s', late.peakDown, 3999, ' B/s'),
    atMost('Pile-up, late: down, most over 5 s', latePileUp.peakDown, 3999, ' B/s'),
    atMost('Up, most of any player', Math.max(busy.up, pileUp.up), 1000, ' B/s'),
  ];
}
