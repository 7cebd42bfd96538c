import type { Profiles, ProfileUpdate } from '../profiles/profiles.ts';
import type { Guest, Visitor } from './seating.ts';

interface Subscription {
  /** What has changed since it was last applied. */
  changes: Partial<Guest>;
  onUpdate(update: ProfileUpdate): void;
}

/** Keeps the Pills and decks of a table's people up to date. Those who are away count too: they may be in the Bunker. */
export class SeatedProfiles {
  private readonly profiles: Profiles;
  /** By profile id. */
  private readonly subscriptions = new Map<string, Subscription>();

  constructor(profiles: Profiles) {
    this.profiles = profiles;
  }

  /** Listens for these people, and no others. */
  follow(people: Visitor[]): void {
    const ids = people.map(({ profile }) => profile.id);
    for (const id of ids) if (!this.subscriptions.has(id)) this.subscribe(id);
    for (const [id, { onUpdate }] of this.subscriptions) {
      if (ids.includes(id)) continue;
      this.profiles.updates.off(id, onUpdate);
      this.subscriptions.delete(id);
    }
  }

  apply(people: Visitor[]): void {
    for (const { profile } of people) {
      const subscription = this.subscriptions.get(profile.id);
      if (!subscription) continue;
      Object.assign(profile, subscription.changes);
      subscription.changes = {};
    }
  }

  private subscribe(id: string): void {
    const subscription: Subscription = {
      changes: {},
      onUpdate({ pills, unsaved, decks }) {
        Object.assign(subscription.changes, { unsaved }, pills !== undefined && { pills }, decks && { decks });
      },
    };
    this.subscriptions.set(id, subscription);
    this.profiles.updates.on(id, subscription.onUpdate);
  }
}
