import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, chownSync, copyFileSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openPostgres } from '../../packages/server/src/storage/postgres.ts';
import { findProgram, sharedFolder } from './support/programs.js';
import { postgresServer } from './support/stores.js';

const MODES = ['', 'disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'mistyped'];
const QUESTION = "select case when ssl then 'tls' else 'plain' end way from pg_stat_ssl where pid = pg_backend_pid()";
/** Each database lets in another kind of connection. */
const RULES = `local all all trust
hostssl only_tls all all trust
hostnossl only_plain all all trust
hostssl by_certificate all all cert
host postgres all all trust
`;

let folder: string;
let secure: Awaited<ReturnType<typeof postgresServer>>;
let plain: Awaited<ReturnType<typeof postgresServer>>;
const file = (name) => join(folder, name);

function selfSigned(name, commonName) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${commonName}`;
  const args = `${request} -keyout ${name}.key -out ${name}.crt`.split(' ');
  execFileSync(findProgram('openssl'), args, { cwd: folder, stdio: 'pipe' });
}

beforeAll(async () => {
  folder = sharedFolder();
  for (const name of ['secure', 'plain', 'home/.postgresql']) mkdirSync(file(name), { recursive: true });
  [secure, plain] = [await postgresServer(file('secure')), await postgresServer(file('plain'))];
  selfSigned('server', '127.0.0.1');
  selfSigned('client', 'test');
  copyFileSync(file('server.crt'), file('home/.postgresql/root.crt'));
  const { uid, gid } = statSync(secure.data);
  chownSync(file('server.key'), uid, gid);
  writeFileSync(join(secure.data, 'pg_hba.conf'), RULES);
  appendFileSync(
    join(secure.data, 'postgresql.conf'),
    `ssl = on\nssl_cert_file = '${file('server.crt')}'\nssl_key_file = '${file('server.key')}'\nssl_ca_file = '${file('client.crt')}'\n`,
  );
  await Promise.all([secure.start(), plain.start()]);
  for (const name of ['only_tls', 'only_plain', 'by_certificate']) await secure.query(`create database ${name}`);
});
afterAll(async () => {
  await Promise.all([secure?.stop(), plain?.stop()]);
  rmSync(folder, { recursive: true });
});

async function ask(url) {
  const db = await openPostgres(url);
  try {
    return (await sql.raw(QUESTION).execute(db)).rows[0].way;
  } finally {
    await db.destroy();
  }
}

/** How the game connects, once it is seen that psql does the same. */
async function wayOf(url, variables = {}) {
  const env = { HOME: folder, ...variables };
  const psql = spawnSync(findProgram('psql', 'postgresql'), ['-XAtwc', QUESTION, url], { env, encoding: 'utf8' });
  onTestFinished(() => vi.unstubAllEnvs());
  vi.unstubAllEnvs();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const way = await ask(url).catch(() => 'refused');
  expect(way, `${url} with ${JSON.stringify(variables)}`).toBe(psql.stdout.trim() || 'refused');
  return way;
}

const at = (database, host = '127.0.0.1') => `postgres://test@${host}:${secure.port}/${database}`;
const root = (name) => `sslrootcert=${file(name)}`;

test.each([
  ['no TLS', () => `${plain.url}?`, 'plain plain plain plain refused refused refused'],
  ['a self-signed certificate', () => `${at('postgres')}?`, 'tls plain plain tls tls refused refused'],
  ['only TLS', () => `${at('only_tls')}?`, 'tls refused tls tls tls refused refused'],
  ['only plain connections', () => `${at('only_plain')}?`, 'plain plain plain plain refused refused refused'],
  ['the right root', () => `${at('postgres')}?${root('server.crt')}&`, 'tls plain plain tls tls tls tls'],
  [
    'another name',
    () => `${at('postgres', 'localhost')}?${root('server.crt')}&`,
    'tls plain plain tls tls tls refused',
  ],
  [
    'the wrong root',
    () => `${at('postgres')}?${root('client.crt')}&`,
    'plain plain plain plain refused refused refused',
  ],
  ['a missing root', () => `${at('postgres')}?${root('missing.crt')}&`, 'tls plain plain tls tls refused refused'],
])('with %s, each sslmode does what it does for psql', async (_, url, expected) => {
  const ways = [];
  for (const mode of MODES) ways.push(await wayOf(`${url()}application_name=test${mode && `&sslmode=${mode}`}`));
  expect(ways.join(' ')).toBe(`${expected} refused`);
});

test("variables, psql's own folder and a client's certificate count as they do for psql", async () => {
  const url = at('postgres');
  expect([
    await wayOf(url, { PGSSLMODE: 'disable' }),
    await wayOf(plain.url, { PGSSLMODE: 'require' }),
    await wayOf(`${url}?sslmode=require`, { PGSSLMODE: 'disable' }),
    await wayOf(`${url}?ssl=true`, { PGSSLMODE: 'disable' }),
    await wayOf(url, { PGSSLMODE: 'verify-full', PGSSLROOTCERT: file('server.crt') }),
    await wayOf(`${url}?sslmode=verify-ca`, { HOME: file('home') }),
    await wayOf(at('by_certificate')),
    await wayOf(`${at('by_certificate')}?sslcert=${file('client.crt')}&sslkey=${file('client.key')}`),
  ]).toEqual(['plain', 'refused', 'tls', 'tls', 'tls', 'tls', 'refused', 'tls']);
});

test('a refusal gives its cause', async () => {
  vi.stubEnv('HOME', folder);
  onTestFinished(() => vi.unstubAllEnvs());
  for (const [url, cause] of [
    [`${at('postgres')}?sslmode=verify-full`, /self.signed certificate/],
    [`${at('postgres')}?sslrootcert=system`, /self.signed certificate/],
    [`${at('postgres')}?sslrootcert=system&sslmode=require`, /needs sslmode=verify-full/],
    [`${at('postgres')}?sslmode=verify-ca`, /needs a root certificate/],
    [`${at('postgres')}?sslmode=on`, /sslmode must be one of/],
    [`${at('only_tls')}?${root('client.crt')}`, /self.signed certificate; then no pg_hba.conf entry/],
    [`${plain.url}_missing`, /^database "postgres_missing" does not exist$/],
  ])
    await expect(ask(url)).rejects.toThrow(cause);
});
