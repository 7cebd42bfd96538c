import { because, type Champion, type RecoveryCode, type SignIn } from '@guncircle/shared';
import { readMatches } from '../crucible/match-history.ts';
import { exportMaps } from '../maps/map-store.ts';
import { readArenaMatches, readShownRatings } from '../results/arena-history.ts';
import { emptyLog } from '../storage/sqlite.ts';
import {
  addToken,
  bestProfiles,
  createProfile,
  deleteProfile,
  ownerOfCode,
  readProfile,
  setFields,
} from './profile-store.ts';
import { viewOf } from './profile-view.ts';
import type { Profiles } from './profiles.ts';
import { ProfileRefusal } from './refusal.ts';
import { hashOfCode, idOfCode, newRecoveryCode } from './secrets.ts';

const CHAMPIONS = 20;

export async function signUp(profiles: Profiles, name: string): Promise<SignIn> {
  const { id, token } = await profiles.query((db) => createProfile(db, name));
  return { token, profile: await profiles.read(id) };
}

/** The code before it stops working. */
export async function renewRecoveryCode(profiles: Profiles, id: string): Promise<RecoveryCode> {
  const code = newRecoveryCode();
  const hash = hashOfCode(code);
  await profiles.change(id, (db) => setFields(db, id, { recovery_hash: hash }));
  return { code, id: idOfCode(hash) };
}

/** Signs one more device in, and none out: a device may hold the only key that its owner still has. */
export async function recover(profiles: Profiles, code: string): Promise<SignIn> {
  const id = await profiles.query((db) => ownerOfCode(db, code));
  if (!id) throw new ProfileRefusal('unknown', because('noSuchRecoveryCode'));
  const [profile, token] = await profiles.change(id, (db) => addToken(db, id));
  return { token, profile };
}

/** Everything that is stored about a player, but for the hashes of their secrets and the stories' inner state. */
export async function exportProfile(profiles: Profiles, id: string): Promise<object> {
  await profiles.settleBriefly(id);
  const { recovery_hash: _, possessions, decks, ...profile } = await profiles.query((db) => readProfile(db, id));
  const rowsOf = async (table: 'conversations' | 'grants' | 'notes'): Promise<object[]> => {
    const rows = await profiles.query((db) => db.selectFrom(table).selectAll().where('profile_id', '=', id).execute());
    return rows.map(({ profile_id: _, save: __, ...row }: Record<string, unknown>) => row);
  };
  return {
    profile,
    possessions: possessions.map(({ kind, item, count }) => ({ kind, item, count })),
    conversations: await rowsOf('conversations'),
    grants: await rowsOf('grants'),
    notes: await rowsOf('notes'),
    decks,
    matches: await profiles.query((db) => readMatches(db, id)),
    arenaMatches: await profiles.query((db) => readArenaMatches(db, id)),
    ratings: await profiles.query((db) => readShownRatings(db, id)),
    maps: await profiles.query((db) => exportMaps(db, id)),
  };
}

export async function eraseProfile(profiles: Profiles, id: string): Promise<void> {
  await profiles.query((db) => deleteProfile(db, id));
  profiles.forget(id);
  profiles.relay({ deleted: id });
  // If a backup is reading the log, it is emptied later.
  await emptyLog(profiles.storage).catch(() => {});
}

export async function champions(profiles: Profiles): Promise<Champion[]> {
  return (await profiles.query((db) => bestProfiles(db, CHAMPIONS))).map((stored) => {
    const { id, name, worn, stats } = viewOf(stored, profiles.pack);
    return { id, name, worn, bestScore: stats.bestScore };
  });
}
