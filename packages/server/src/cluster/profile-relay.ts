import { matchMaker } from '@colyseus/core';
import type { Profile } from '@guncircle/shared';
import type { Redis } from 'ioredis';
import type { Profiles } from '../profiles/profiles.ts';

const TOPIC = 'profiles';

/** A skin that is bought through one process shows at once in a room on another. */
export async function relayProfiles(redis: Redis, profiles: Profiles): Promise<void> {
  const { presence, processId } = matchMaker;
  profiles.relay = (profile) => {
    // Late news would be wrong news.
    if (redis.status === 'ready') presence.publish(TOPIC, { from: processId, profile });
  };
  await presence.subscribe(TOPIC, ({ from, profile }: { from: string; profile: Profile }) => {
    if (from !== processId) profiles.announce(profile.id, profile);
  });
}
