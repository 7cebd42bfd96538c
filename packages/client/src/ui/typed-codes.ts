import { ROOM_CODE_LENGTH, ROOM_CODE_LETTERS } from '@guncircle/shared';

/** Room for a pasted message. */
export const MAX_PASTE_LENGTH = 2000;

const IN_LINK = new RegExp(`/r/([a-z\\d]{${ROOM_CODE_LENGTH}})(?![a-z\\d])`, 'i');
const ROOM_CODE = new RegExp(`^[${ROOM_CODE_LETTERS}]{${ROOM_CODE_LENGTH}}$`, 'i');
/** Any sign may stand between the groups, since a Japanese keyboard has ー for a hyphen. */
const RECOVERY_CODE = /\b[a-z\d]{5}(?:[^\sa-z\d][a-z\d]{5}){3}\b|\b[a-z\d]{20}\b/i;

/** Full-width letters become plain ones, and what mail and chat programs slip in unseen goes. */
const plain = (typed: string): string => typed.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');

/** The code in a link, among other words, or by itself in any spacing. Empty if there is none. */
export function roomCodeIn(typed: string): string {
  const text = plain(typed);
  const words = text.match(/[a-z\d]+/gi) ?? [];
  const candidates = [words.join(''), ...words.reverse()].filter((word) => ROOM_CODE.test(word));
  // "Thanks" could be a code too, but is less like one.
  const likeliest = candidates.find((word) => /\d/.test(word)) ?? candidates.find((word) => !/[a-z]/.test(word));
  return (IN_LINK.exec(text)?.[1] ?? likeliest ?? candidates[0] ?? '').toUpperCase();
}

/** The code among other words, or else the whole text, for the server to judge. */
export function recoveryCodeIn(typed: string): string {
  const text = plain(typed);
  return RECOVERY_CODE.exec(text)?.[0] ?? text.trim();
}
