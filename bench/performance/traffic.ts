import { contains, distance, positionOf, TICK_RATE, viewAround } from '@guncircle/shared';
import { mean } from '../report.ts';
import type { Network } from '../virtual-room/delay-line.ts';
import type { SimulatedClient } from '../virtual-room/simulated-client.ts';
import { Baseline } from './baseline.ts';
import { type Load, simulate } from './loads.ts';

const NETWORK: Network = { roundTrip: 100, jitter: 20 };
const PEAK_TICKS = 5 * TICK_RATE;
const NEAR = 400;

/** Rates are bytes a second for one player. */
export interface Traffic {
  down: number;
  /** The most over any 5 s, the join included. */
  peakDown: number;
  /** The most that any player sent. */
  up: number;
  baseline: number;
  /** Other players on the 1920 x 1080 screen, without the margin. */
  inView: number;
  gunsFired: number;
  /** The most ticks for which a player went without an update that was right to within 1 unit. */
  longestGapInView: number;
  longestGapNear: number;
}

/** The baseline takes as long to work out as all the rest, and is 0 unless it is asked for. */
export function measureTraffic(load: Load, seconds: number, withBaseline: boolean = false): Traffic {
  const room = simulate(load, NETWORK);
  const { world, clients } = room;
  const gaps = { inView: 0, near: 0 };
  const inView: number[] = [];
  for (const client of clients) watchUpdates(client, () => world.tick, gaps, inView);

  const baseline = withBaseline ? new Baseline() : null;
  baseline?.patch(world);
  let baselineBytes = 0;
  const guns = new Set<number>();
  const totals = [clients.map(() => 0)];
  let peakBytes = 0;
  room.run(seconds, (events) => {
    baselineBytes += baseline?.patch(world) ?? 0;
    for (const event of events) if (event.type === 'shot') guns.add(event.shot.ballistics.gun);
    totals.push(clients.map(({ bytesDown }) => bytesDown));
    const before = (totals.length > PEAK_TICKS ? totals.shift() : totals[0]) as number[];
    peakBytes = Math.max(peakBytes, ...clients.map(({ bytesDown }, index) => bytesDown - (before[index] as number)));
  });
  return {
    down: mean(clients.map(({ bytesDown }) => bytesDown)) / seconds,
    peakDown: (peakBytes * TICK_RATE) / PEAK_TICKS,
    up: Math.max(...clients.map(({ bytesUp }) => bytesUp)) / seconds,
    baseline: baselineBytes / seconds,
    inView: mean(inView),
    gunsFired: guns.size,
    longestGapInView: gaps.inView,
    longestGapNear: gaps.near,
  };
}

/** Compares the tracks that a client has decoded with where the players truly were. */
function watchUpdates(
  client: SimulatedClient,
  now: () => number,
  gaps: { inView: number; near: number },
  inView: number[],
): void {
  let lastRight = new Map<number, number>();
  let lastTick = 0;
  client.onSnapshot = () => {
    const tick = now();
    const { channel } = client;
    // The view of the dead waits where the player whom they follow was last seen.
    const { viewer, position } = channel.camera;
    const screen = viewAround(position, channel.baseline?.scenery.terrain.size ?? 0);
    const truth = (channel.baseline?.players.states ?? []).map(({ entity: { id, x, y } }) => ({
      id,
      x,
      y,
      near: distance(position, { x, y }) <= NEAR,
    }));
    inView.push(truth.filter((other) => other.id !== viewer.id && contains(screen, other)).length);
    return () => {
      const tracks = client.session?.world.players.tracks ?? [];
      const right = new Map<number, number>();
      truth.forEach((other, index) => {
        const since = lastRight.get(other.id) ?? tick;
        const track = tracks[index];
        const isRight = track?.id === other.id && distance(positionOf(track), other) <= 1;
        right.set(other.id, isRight ? tick : since);
        if (contains(screen, other)) gaps.inView = Math.max(gaps.inView, tick - since);
        if (other.near) gaps.near = Math.max(gaps.near, isRight ? tick - lastTick : Infinity);
      });
      lastRight = right;
      lastTick = tick;
    };
  };
}
