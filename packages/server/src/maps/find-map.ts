import type { MapDocument } from '@guncircle/shared';
import type { Services } from '../services.ts';
import { readSharedMap } from './map-store.ts';

/** One of the content's, or a shared one unless the host has turned sharing off. */
export async function findMap({ pack, profiles, settings }: Services, id: string): Promise<MapDocument | undefined> {
  return pack.maps.get(id) ?? (id && settings.mapSharing ? profiles.query((db) => readSharedMap(db, id)) : undefined);
}
