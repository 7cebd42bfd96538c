import { rmSync } from 'node:fs';
import { afterAll, beforeAll } from 'vitest';
import { gameProcess } from './game.js';
import { nginxServer } from './nginx.js';
import { freePort, sharedFolder } from './programs.js';
import { postgresServer, redisServer } from './stores.js';

const NAMES = ['p1', 'p2', 'p3'];

/** Redis, PostgreSQL, nginx and three game processes, for all the tests of a file. */
export function useCluster(flags = []) {
  const cluster = { games: [] };
  let folder;
  beforeAll(async () => {
    folder = sharedFolder();
    const ports = await Promise.all(NAMES.map(() => freePort()));
    const redis = await redisServer(folder, NAMES);
    const postgres = await postgresServer(folder);
    const nginx = await nginxServer(folder, ports);
    const games = NAMES.map((name, index) => ({
      name,
      ...gameProcess(folder, ports[index], [`--public-address=127.0.0.1:${nginx.port}/${name}`, ...flags], {
        DATABASE_URL: postgres.url,
        REDIS_URL: redis.urlFor(name),
      }),
    }));
    Object.assign(cluster, { redis, postgres, nginx, games, url: nginx.url });
    await Promise.all([redis.start(), postgres.start(), nginx.start()]);
    // Together, as after a reboot, so that they race to make the tables.
    await Promise.all(games.map((game) => game.start()));
  });
  afterAll(async () => {
    const { games, nginx, redis, postgres } = cluster;
    await Promise.all([...games, nginx, redis, postgres].map((server) => server?.stop()));
    rmSync(folder, { recursive: true });
  });
  /** The process that the socket of an arena's or a table's connection goes to. */
  cluster.hostOf = ({ socket }) => cluster.games.find(({ name }) => socket.connection.url.includes(`/${name}/`));
  return cluster;
}
