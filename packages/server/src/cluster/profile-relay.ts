import type { Redis } from 'ioredis';
import { publish, subscribe } from '../colyseus/broadcast.ts';
import { processId } from '../colyseus/directory.ts';
import type { ProfileChange, Profiles } from '../profiles/profiles.ts';

const TOPIC = 'profiles';

/** A skin that is bought through one process shows at once in a room on another, and so does a deletion. */
export async function relayProfiles(redis: Redis, profiles: Profiles): Promise<void> {
  profiles.relay = (change) => {
    // Late news would be wrong news.
    if (redis.status === 'ready') publish(TOPIC, { from: processId(), ...change });
  };
  await subscribe(TOPIC, (change: ProfileChange & { from: string }) => {
    if (change.from === processId()) return;
    if ('deleted' in change) profiles.forget(change.deleted);
    else profiles.announce(change.profile.id, change.profile);
  });
}
