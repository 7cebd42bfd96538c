import { printable } from '@guncircle/server';
import type { RoomReport, Sanction } from '@guncircle/shared';
import { Command, Option } from 'commander';

const TIMEOUT_MS = 10_000;
const TARGET = "a profile's id or an address, as `list` shows them";

export function adminCommand(): Command {
  const admin = new Command('admin')
    .description('list, kick, ban and unban on a running server, with the token in GUNCIRCLE_ADMIN_TOKEN')
    .addOption(
      new Option('--url <url>', "the server's address, with any base path")
        .env('GUNCIRCLE_URL')
        .default('http://127.0.0.1:3000'),
    )
    .option('--json', "print the server's answer as it is")
    .configureHelp({ showGlobalOptions: true });

  async function run<T>(
    method: string,
    route: string,
    body: object | undefined,
    show: (answer: T) => string[],
  ): Promise<void> {
    const { url, json } = admin.opts<{ url: string; json?: boolean }>();
    const answer = await call<T>(url, method, route, body);
    console.log(json ? JSON.stringify(answer) : show(answer).map(printable).join('\n'));
  }

  admin
    .command('list')
    .description('list the rooms and tables, and who is in them')
    .action(() => run('GET', 'rooms', undefined, showRooms));
  admin
    .command('kick')
    .description('remove players, who can come back')
    .argument('<target>', TARGET)
    .option('--reason <text>', 'what they are told')
    .action((target: string, { reason }) =>
      run<{ removed: number }>('POST', 'kicks', { target, reason }, ({ removed }) => [`Removed ${removed}.`]),
    );
  admin
    .command('ban')
    .description('remove players, and keep them out')
    .argument('<target>', TARGET)
    .option('--reason <text>', 'what they are told')
    .action((target: string, { reason }) =>
      run<Sanction>('POST', 'bans', { target, reason }, (ban) => [`Banned ${ban.target}.`]),
    );
  admin
    .command('unban')
    .description('lift a ban')
    .argument('<target>', "a profile's id or an address, as `bans` shows them")
    .action((target: string) => run<Sanction>('DELETE', 'bans', { target }, (ban) => [`Unbanned ${ban.target}.`]));
  admin
    .command('bans')
    .description('list the bans')
    .action(() => run('GET', 'bans', undefined, showBans));
  return admin;
}

async function call<T>(url: string, method: string, route: string, body: object | undefined): Promise<T> {
  const token = process.env.GUNCIRCLE_ADMIN_TOKEN;
  if (!token) throw new Error('Set GUNCIRCLE_ADMIN_TOKEN to the token that the server was started with.');
  if (/[^ -~]/.test(token))
    throw new Error('GUNCIRCLE_ADMIN_TOKEN may hold only printable ASCII, here and on the server.');
  const { baseUrl } = await import('@guncircle/sdk');
  const response = await fetch(`${baseUrl(url)}/api/admin/${route}`, {
    method,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer as T;
  const { message } = (answer ?? {}) as { message?: string };
  // A GET names nothing that could be missing.
  if (message && !(method === 'GET' && response?.status === 404)) throw new Error(printable(message));
  throw new Error(printable(`No GunCircle server answers at ${url}. Name it with --url, with its base path if any.`));
}

/** A name comes last, where its length and its direction of writing disturb no column. */
function showRooms(rooms: RoomReport[]): string[] {
  if (rooms.length === 0) return ['No room is open.'];
  return rooms.flatMap((room) => [
    `${room.id}  ${room.game}${room.private ? ', private' : ''}, ${room.guests.length} connected, on ${room.process}`,
    ...room.guests.map(
      ({ profileId, address, name }) => `  ${(profileId ?? '(no profile)').padEnd(16)}  ${address.padEnd(15)}  ${name}`,
    ),
  ]);
}

function showBans(bans: Sanction[]): string[] {
  if (bans.length === 0) return ['Nobody is banned.'];
  return bans.map(
    ({ target, reason, createdAt }) =>
      `${target.padEnd(16)}  ${new Date(createdAt).toISOString().slice(0, 10)}  ${reason}`,
  );
}
