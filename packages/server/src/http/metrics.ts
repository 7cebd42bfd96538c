import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { TICK_BUCKETS } from '../rooms/ticker.ts';

export interface Metrics {
  registry: Registry;
  countTick(seconds: number): void;
}

type Rooms = ReadonlySet<{ clients: { length: number } }>;

export function createMetrics(rooms: Rooms, tables: Rooms): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const ticks = new Counter({ name: 'guncircle_ticks_total', help: 'Ticks run, over all rooms.', registers });
  const tickSeconds = new Histogram({
    name: 'guncircle_tick_seconds',
    help: "The time that one room's tick took, sending included.",
    buckets: TICK_BUCKETS,
    registers,
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('guncircle_players', 'Connected clients.', () =>
    [...rooms, ...tables].reduce((sum, room) => sum + room.clients.length, 0),
  );
  gauge('guncircle_rooms', 'Open rooms.', () => rooms.size);
  gauge('guncircle_tables', 'Open Crucible tables.', () => tables.size);
  return {
    registry,
    countTick(seconds) {
      ticks.inc();
      tickSeconds.observe(seconds);
    },
  };
}
