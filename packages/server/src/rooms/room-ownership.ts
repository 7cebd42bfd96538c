import { isWatcher } from '@guncircle/engine';
import { because, type Guest, type Ownership, type SentNotice, type Why } from '@guncircle/shared';
import { hashOf, newToken } from '../profiles/secrets.ts';
import type { Invitation } from './invitations.ts';
import { isRemoved, type StoredRemoval, targetOf, withRemoval } from './removals.ts';
import type { Visit } from './visit.ts';

/** How long a lobby waits for its owner before someone stands in. */
export const STAND_IN_SECONDS = 60;
const REMOVED = because('ownerRemoved');
const NO_SCREEN = because('ownersScreen');

export interface OwnedRoom {
  /** The longest present first. */
  visits(): Visit[];
  tell(visit: Visit, notice: SentNotice): void;
  sendAway(visit: Visit, why: Why): void;
  /** Stores the invitation, so that it outlasts a restart. */
  store(): void;
}

/** Who is in charge of a private room, and whom they keep out. An owner is whoever holds its key. */
export class RoomOwnership {
  invitation: Invitation;
  private readonly room: OwnedRoom;
  /** A second key, which works until the owner is back. */
  private standInHash: string | undefined;
  private secondsAway = 0;
  private readonly told = new WeakMap<Visit, string>();

  constructor(invitation: Invitation, room: OwnedRoom) {
    this.invitation = invitation;
    this.room = room;
  }

  /** The visit of whoever is in charge now. */
  get owner(): Visit | undefined {
    return this.room.visits().find((visit) => this.isOwner(visit) && !visit.isScreen);
  }

  isOwner({ keyHash }: Pick<Visit, 'keyHash'>): boolean {
    return keyHash !== undefined && (keyHash === this.invitation.keyHash || keyHash === this.standInHash);
  }

  refusalOf(guest: Guest, keyHash: string | undefined, isScreen: boolean): Why | null {
    const { insiders } = this.invitation;
    if (this.isOwner({ keyHash })) return null;
    if (isScreen) return NO_SCREEN;
    if (isRemoved(this.removals, guest)) return REMOVED;
    return insiders && !insiders.includes(targetOf(guest)) ? because('roomLocked') : null;
  }

  /** Call when a visit has a new connection, which knows nothing. */
  greet(visit: Visit): void {
    this.told.delete(visit);
    this.review();
  }

  /** Call once a second. */
  count(): void {
    const isThere = this.room
      .visits()
      .some((it) => it.keyHash === this.invitation.keyHash && !it.isScreen && !it.giveUp);
    this.secondsAway = isThere || this.room.visits().length === 0 ? 0 : this.secondsAway + 1;
    this.review();
  }

  /** Those who are here may go and come back, and nobody else may come. */
  lock(isLocked: boolean): void {
    this.update({ insiders: isLocked ? this.room.visits().map(({ guest }) => targetOf(guest)) : undefined });
  }

  /** The old key stops working. A stand-in hands on only the standing in. */
  handOver(from: Visit, playerId: number): void {
    const heir = this.candidates.find(({ player }) => player.id === playerId);
    if (!heir || this.isOwner(heir)) return;
    if (from.keyHash === this.standInHash) this.appointStandIn(heir);
    else this.update({ keyHash: this.giveKey(heir) });
    this.review();
  }

  /** Watchers share the id 0, and go together. */
  remove(playerId: number): void {
    const guests = this.room.visits().filter((visit) => !this.isOwner(visit));
    const unwanted = guests.filter(({ player }) => player.id === playerId);
    if (unwanted.length === 0) return;
    this.update({ removals: unwanted.reduce((removals, { guest }) => withRemoval(removals, guest), this.removals) });
    // Their other tabs go too, whether those play or watch.
    const profileIds = unwanted.flatMap(({ guest }) => guest.profileId ?? []);
    for (const visit of guests)
      if (unwanted.includes(visit) || profileIds.some((id) => id === visit.guest.profileId))
        this.room.sendAway(visit, REMOVED);
  }

  readmit(id: string): void {
    const removals = this.removals.filter((removal) => removal.id !== id);
    if (removals.length < this.removals.length) this.update({ removals });
  }

  /** Tells whoever has something new to know. */
  review(): void {
    const hasOwner = this.room
      .visits()
      .some((it) => it.keyHash === this.invitation.keyHash && !it.isScreen && !it.giveUp);
    if (hasOwner) this.appointStandIn(undefined);
    else if (this.invitation.lobby && this.secondsAway >= STAND_IN_SECONDS && !this.owner)
      this.appointStandIn(this.candidates[0]);
    // Or someone who was in charge once would see the whole map all evening.
    for (const visit of this.room.visits())
      if (visit.isScreen && !this.isOwner(visit)) this.room.sendAway(visit, NO_SCREEN);
    const ownerName = this.owner?.guest.name ?? null;
    for (const visit of this.room.visits()) {
      const isYours = this.isOwner(visit);
      const removals = isYours ? this.removals.map(({ id, name }) => ({ id, name })) : [];
      const ownership: Ownership = { ownerName, isYours, isLocked: this.invitation.insiders !== undefined, removals };
      const json = JSON.stringify(ownership);
      if (this.told.get(visit) !== json) this.room.tell(visit, { type: 'ownership', ...ownership });
      this.told.set(visit, json);
    }
  }

  private get removals(): StoredRemoval[] {
    return this.invitation.removals ?? [];
  }

  private get candidates(): Visit[] {
    return this.room.visits().filter(({ player, giveUp }) => !isWatcher(player) && !giveUp);
  }

  private appointStandIn(visit: Visit | undefined): void {
    this.standInHash = visit && this.giveKey(visit);
  }

  /** Gives the new key's hash. */
  private giveKey(visit: Visit): string {
    const key = newToken();
    visit.keyHash = hashOf(key);
    this.room.tell(visit, { type: 'key', key });
    return visit.keyHash;
  }

  private update(changes: Partial<Invitation>): void {
    this.invitation = { ...this.invitation, ...changes };
    this.room.store();
    this.review();
  }
}
