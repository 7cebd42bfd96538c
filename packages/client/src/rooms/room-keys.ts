import { stored } from '../storage.ts';

const KEPT = 10;

/** "CODE:key" for each room that was made in this browser, the newest first, with spaces between. */
const saved = stored('localStorage', 'roomKeys');

const entries = (): string[] => saved.get()?.split(' ') ?? [];

export const keepRoomKey = (code: string, key: string): void =>
  saved.set([`${code}:${key}`, ...entries()].slice(0, KEPT).join(' '));

export const dropRoomKey = (code: string): void =>
  saved.set(
    entries()
      .filter((entry) => !entry.startsWith(`${code}:`))
      .join(' ') || null,
  );

export const ownRoomCodes = (): string[] => entries().map((entry) => entry.split(':')[0] as string);

export const roomKey = (code: string | undefined): string | undefined =>
  entries()
    .find((entry) => entry.startsWith(`${code}:`))
    ?.split(':')[1];
