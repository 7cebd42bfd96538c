import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type ConnectionOptions, checkServerIdentity, type PeerCertificate } from 'node:tls';

/** One way to connect. False is without TLS. */
export type Encryption = ConnectionOptions | false;

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/** Takes the TLS parameters out of a URL, because `pg` gives them other meanings than `psql` does. */
export function splitTls(url: string): { connectionString: string; parameters: URLSearchParams } {
  const [address, ...query] = url.split('?');
  const pairs = query.join('?').split('&');
  const isTls = (pair: string): boolean => pair.startsWith('ssl');
  return {
    connectionString: `${address}?${pairs.filter((pair) => !isTls(pair)).join('&')}`,
    // To psql a plus sign is not a space.
    parameters: new URLSearchParams(pairs.filter(isTls).join('&').replaceAll('+', '%2B')),
  };
}

/** The last in the URL wins, and then the variable, such as PGSSLMODE. */
export const tlsSetting = (parameters: URLSearchParams, name: string): string | undefined =>
  parameters.getAll(name).at(-1) || process.env[`PG${name.toUpperCase()}`] || undefined;

function modeOf(parameters: URLSearchParams): string {
  const ssl = parameters.get('ssl');
  if (ssl !== null && ssl !== 'true') throw new Error('"ssl" can only be true. Use sslmode');
  const isSystem = tlsSetting(parameters, 'sslrootcert') === 'system';
  const named = ssl && !parameters.has('sslmode') ? 'require' : tlsSetting(parameters, 'sslmode');
  const mode = named ?? (isSystem ? 'verify-full' : 'prefer');
  if (!MODES.includes(mode)) throw new Error(`sslmode must be one of: ${MODES.join(', ')}`);
  if (isSystem && mode !== 'verify-full') throw new Error('sslrootcert=system needs sslmode=verify-full');
  return mode;
}

/** A file that a setting names, or else the one in psql's own folder. As for psql, it need not exist. */
function fileOf(parameters: URLSearchParams, name: string, usual: string): Buffer | undefined {
  const folder =
    process.platform === 'win32' ? join(process.env.APPDATA ?? '', 'postgresql') : join(homedir(), '.postgresql');
  const path = tlsSetting(parameters, name) ?? join(folder, usual);
  return existsSync(path) ? readFileSync(path) : undefined;
}

/** Unlike Node, psql takes an IP address as the common name of a certificate that lists no addresses. */
function checkName(host: string, certificate: PeerCertificate): Error | undefined {
  const isNamed = isIP(host) && certificate.subject?.CN === host && !certificate.subjectaltname?.includes('IP Address');
  return isNamed ? undefined : checkServerIdentity(host, certificate);
}

/** The ways to connect that psql would try, in its order. */
export function encryptionsFor(parameters: URLSearchParams, host: string): Encryption[] {
  const mode = modeOf(parameters);
  if (mode === 'disable' || host.startsWith('/')) return [false];
  const root = tlsSetting(parameters, 'sslrootcert');
  const ca = root === 'system' ? undefined : fileOf(parameters, 'sslrootcert', 'root.crt');
  // With no root certificate psql gives up. Node has the public authorities, which are safe once the name is checked.
  const usesPublicRoots = mode === 'verify-full' && (!root || root === 'system');
  if (mode.startsWith('verify') && !ca && !usesPublicRoots)
    throw new Error(`sslmode=${mode} needs a root certificate, and ${root ?? 'sslrootcert'} names no file`);
  const tls: ConnectionOptions = {
    ca,
    crl: ca && fileOf(parameters, 'sslcrl', 'root.crl'),
    cert: fileOf(parameters, 'sslcert', 'postgresql.crt'),
    key: fileOf(parameters, 'sslkey', 'postgresql.key'),
    passphrase: parameters.get('sslpassword') ?? undefined,
    rejectUnauthorized: ca !== undefined || usesPublicRoots,
    checkServerIdentity: mode === 'verify-full' ? checkName : () => undefined,
  };
  if (mode === 'allow') return [false, tls];
  return mode === 'prefer' ? [tls, false] : [tls];
}
