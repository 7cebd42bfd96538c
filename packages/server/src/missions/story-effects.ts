import type { Why } from '@guncircle/shared';
import type { FieldPath } from '@guncircle/shared/files';
import type { Character } from '../content/pack.ts';
import { parseTag } from '../dialogue/tags.ts';

export interface MissionFault {
  isError: boolean;
  /** From the mission. */
  path: FieldPath;
  message: string;
  /** For a play-test, if a change to the map can cause it. */
  why?: Why;
}

type Effect = 'complete' | 'give_item' | 'unlock_door';

/** Whether one of these stories may do something. A tag whose id is worked out in play may name any. */
export const givenBy = (characters: Character[], effect: Effect, id: string): boolean =>
  characters.some(
    ({ outline: { tags, openTags } }) =>
      tags.map(({ text }) => parseTag(text)).some((command) => command.name === effect && command.id === id) ||
      openTags
        .map((start) => parseTag(`${start}1`))
        .some((command) => command.name === effect && (command.id === id || id.startsWith(command.id.slice(0, -1)))),
  );
