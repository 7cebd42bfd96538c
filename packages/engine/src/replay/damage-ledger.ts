import { type DamageRow, secondsToTicks } from '@guncircle/shared';
import { type Attacker, isPlayer, type Player } from '../world/entity-types.ts';
import type { WorldEvent } from '../world/events.ts';

/** Harm counts towards a death for this long. */
const KEPT_TICKS = secondsToTicks(10);
const MOST_ROWS = 5;

interface Hit {
  tick: number;
  source: Attacker | null;
  means: number;
  amount: number;
}

/** Keeps what has lately harmed each person, to say at their death who did what. */
export class DamageLedger {
  private readonly hits = new WeakMap<Player, Hit[]>();

  /** Call after each tick. For each person who has died, `tell` is given the rows, the worst first. */
  note(tick: number, events: readonly WorldEvent[], tell: (victim: Player, rows: DamageRow[]) => void): void {
    for (const event of events) {
      if (event.type === 'damage' && isPlayer(event.target) && !event.target.bot && event.amount > 0) {
        const hits = this.hits.get(event.target) ?? [];
        while (hits[0] && hits[0].tick < tick - KEPT_TICKS) hits.shift();
        hits.push({
          tick,
          source: event.source,
          means: event.means,
          amount: Math.min(event.amount, event.healthBefore),
        });
        this.hits.set(event.target, hits);
      } else if (event.type === 'death' && !event.victim.bot) {
        tell(event.victim, rowsOf((this.hits.get(event.victim) ?? []).filter((hit) => hit.tick >= tick - KEPT_TICKS)));
        this.hits.delete(event.victim);
      }
    }
  }
}

function rowsOf(hits: Hit[]): DamageRow[] {
  const rows = new Map<string, DamageRow>();
  for (const { source, means, amount } of hits) {
    const by = source && (isPlayer(source) ? source.name : source.breed);
    const key = JSON.stringify([by, means]);
    rows.set(key, { by, means, amount: amount + (rows.get(key)?.amount ?? 0) });
  }
  return [...rows.values()]
    .map((row) => ({ ...row, amount: Math.round(row.amount) }))
    .sort((a, b) => b.amount - a.amount)
    .slice(0, MOST_ROWS);
}
