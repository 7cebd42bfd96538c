import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { ArenaHost, ArenaOptions, Player, Simulation } from '@guncircle/engine';
import { Connection, type LiveFrame } from '@guncircle/sdk';
import { DEFAULT_SETTINGS, startServer, startTicker } from '@guncircle/server';
import { angleTo, centreOf, distance, TICK_MS } from '@guncircle/shared';
import { mean } from '../report.ts';
import type { Network } from '../virtual-room/delay-line.ts';
import { place, withoutCrates } from '../virtual-room/staging.ts';
import type { Actor } from './actor.ts';
import { DUEL_RANGES, Duel, type DuelScore, sumScores } from './duel.ts';
import { startLagProxy } from './lag-proxy.ts';

const ARENA_SIZE = 16_000;
/** Scenarios that share the room keep out of each other's sight. */
const SPACING = 2600;

export interface Condition {
  name: string;
  network: Network;
  compensated: boolean;
}

interface Stage {
  host: ArenaHost;
  join(condition: Condition): Promise<Actor>;
}

/** Runs a scenario on a real server, with real SDK connections that each go through a proxy. */
async function onStage<T>(
  adaptArena: (options: ArenaOptions) => ArenaOptions,
  scenario: (stage: Stage) => Promise<T>,
): Promise<T> {
  const data = mkdtempSync(join(tmpdir(), 'guncircle-bench-'));
  const server = await startServer(
    {
      ...DEFAULT_SETTINGS,
      data,
      port: 0,
      seed: 1,
      bots: 0,
      zombies: 0,
      arenaSize: ARENA_SIZE,
    },
    { adaptArena },
  );
  await (await Connection.open(server.url, {})).leave();
  const host = [...server.rooms][0]?.host as ArenaHost;
  const cleanUps: (() => unknown)[] = [];
  const joinUnder = async ({ network }: Condition): Promise<Actor> => {
    const proxy = await startLagProxy(server.url, network);
    const connection = await Connection.open(proxy.url, {});
    const { session } = connection;
    let listener: ((frame: LiveFrame) => void) | undefined;
    await delay(Math.random() * TICK_MS);
    const stopFrames = startTicker(() => {
      session.advance(performance.now());
      listener?.(session.frame(true));
    });
    cleanUps.push(async () => {
      stopFrames();
      await connection.leave();
      proxy.stop();
    });
    const onFrame: Actor['onFrame'] = (next) => {
      listener = next;
    };
    const player = host.world.players.find(({ id }) => id === session.world.playerId) as Player;
    return { player, session, control: (controls) => connection.control(controls), onFrame };
  };
  try {
    return await scenario({ host, join: joinUnder });
  } finally {
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

const onBareGround = (options: ArenaOptions): ArenaOptions => ({ ...options, map: { size: ARENA_SIZE }, orbs: 0 });

export interface DuelResult extends DuelScore {
  /** Means, in milliseconds. */
  interpolationDelay: number;
  queueDelay: number;
}

export const measureDuels = (conditions: Condition[], seconds: number): Promise<DuelResult[]> =>
  onStage(onBareGround, async ({ host, join }) => {
    const cast = await Promise.all(
      conditions.map((condition) =>
        Promise.all(DUEL_RANGES.map(() => Promise.all([join(condition), join(condition)]))),
      ),
    );
    await delay(3000);
    const duels = cast.map((pairs, row) =>
      pairs.map(([shooter, target], column) => {
        if (!conditions[row]?.compensated) denyRewind(host.simulation, shooter.player);
        const post = { x: (column + 1) * SPACING, y: (row + 1) * SPACING };
        return new Duel(host, shooter, target, post, DUEL_RANGES[column] as number, Math.random);
      }),
    );
    const samples = cast.map(() => ({ interpolation: [] as number[], queue: [] as number[] }));
    const tick = host.tick.bind(host);
    host.tick = (now) => {
      const events = tick(now);
      for (const duel of duels.flat()) duel.afterTick(events);
      cast.forEach((pairs, row) => {
        samples[row]?.interpolation.push(mean(pairs.flat().map(({ session }) => session.interpolationDelay)));
        samples[row]?.queue.push(mean(pairs.flat().map(({ player }) => player.inputs.waiting.length * TICK_MS)));
      });
      return events;
    };
    await delay(seconds * 1000);
    for (const duel of duels.flat()) duel.firing = false;
    await delay(2000);
    return samples.map(({ interpolation, queue }, row) => ({
      ...sumScores((duels[row] ?? []).map((duel) => duel.score())),
      interpolationDelay: mean(interpolation),
      queueDelay: mean(queue),
    }));
  });

function denyRewind(simulation: Simulation, { id }: Player): void {
  const apply = simulation.apply.bind(simulation);
  simulation.apply = (command) => {
    if (command.type === 'input' && command.player === id) command.input.viewTick = Infinity;
    return apply(command);
  };
}

export interface RoamResult {
  corrections: number;
  /** Shots asked for with the gun ready, and how many of them showed on the very next frame. */
  clicks: number;
  shownAtOnce: number;
}

/** Lone players run at walls and through slow zones, firing and reloading. */
export const measureRoaming = (conditions: Condition[], seconds: number): Promise<RoamResult[]> =>
  onStage(
    (options) => ({ ...options, map: withoutCrates(options.map) }),
    async ({ host, join }) => {
      const { world } = host;
      const actors = await Promise.all(conditions.map(join));
      for (const [index, { player }] of actors.entries()) place(host, player, (index + 1) * SPACING, 60);
      await delay(2000);
      const tallies = actors.map(({ player, session, control, onFrame }) => {
        const tally = { corrections: -session.world.prediction.corrections, clicks: 0, shownAtOnce: 0 };
        const stops = world.terrain.obstacles.filter(({ kind }) => kind === 'wall' || kind === 'slow').map(centreOf);
        const route = stops.sort((a, b) => distance(player, a) - distance(player, b)).slice(0, 8);
        let frames = 0;
        let shotsBeforeClick: number | null = null;
        onFrame(({ self }) => {
          if (shotsBeforeClick !== null && (self.state.shots > shotsBeforeClick || self.recoil !== 0))
            tally.shownAtOnce++;
          const ready =
            self.state.cooldown === 0 && self.state.reloading === 0 && self.recoil === 0 && shotsBeforeClick === null;
          shotsBeforeClick = ready ? self.state.shots : null;
          if (ready) tally.clicks++;
          const goal = route[Math.floor(frames++ / 200) % route.length] ?? self;
          control({ moveAngle: angleTo(self, goal), aimAngle: frames / 40, isShooting: ready });
        });
        return () => ({
          ...tally,
          clicks: tally.clicks - (shotsBeforeClick === null ? 0 : 1),
          corrections: tally.corrections + session.world.prediction.corrections,
        });
      });
      await delay(seconds * 1000);
      return tallies.map((read) => read());
    },
  );
