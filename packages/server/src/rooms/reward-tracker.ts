import { creditFor, type Player, type Simulation, type WorldEvent } from '@guncircle/engine';
import { levelForXp, type Profile, TICK_RATE } from '@guncircle/shared';
import type { Earnings } from '../profiles/earnings.ts';
import type { Profiles, ProfileUpdate } from '../profiles/profiles.ts';

interface Account {
  profileId: string;
  ticksAlive: number;
  bestScore: number;
  onUpdate(update: ProfileUpdate): void;
}

/** Joins a room's players to their profiles: earnings go one way, and balances, doors and outfits the other. */
export class RewardTracker {
  private readonly simulation: Simulation;
  private readonly profiles: Profiles;
  private readonly isRanked: boolean;
  private readonly present = new Set<Player>();
  /** Those who have left too, since a bullet can outlast its owner's visit. */
  private readonly accounts = new WeakMap<Player, Account>();

  /** Only in a ranked room does a score count for the all-time leaderboard. */
  constructor(simulation: Simulation, profiles: Profiles, isRanked: boolean) {
    this.isRanked = isRanked;
    this.simulation = simulation;
    this.profiles = profiles;
  }

  open(player: Player, profile: Profile): void {
    const onUpdate = ({ coins, unsaved, worn, doors, looted }: ProfileUpdate): void =>
      this.simulation.apply({
        type: 'showProfile',
        player: player.id,
        coins,
        unsavedCoins: unsaved.coins,
        worn,
        doors,
        looted,
      });
    this.accounts.set(player, { profileId: profile.id, ticksAlive: 0, bestScore: -1, onUpdate });
    this.present.add(player);
    this.profiles.updates.on(profile.id, onUpdate);
    onUpdate(profile);
    // It may have changed since the seat was given out.
    this.profiles.refresh(profile.id);
  }

  close(player: Player): void {
    const account = this.accounts.get(player);
    if (!account) return;
    this.present.delete(player);
    this.profiles.updates.off(account.profileId, account.onUpdate);
    this.profiles.saveSoon();
  }

  profileIdOf(player: Player): string | null {
    return this.accounts.get(player)?.profileId ?? null;
  }

  /** Call after each tick. A mission pays only its reward, which comes with its result. */
  count(events: WorldEvent[]): void {
    if (this.simulation.world.mission) return;
    for (const event of events) {
      if (event.type === 'bounty') this.earn(event.hunter, { zombies: 1, coins: event.coins, bestCombo: event.combo });
      if (event.type === 'wave')
        for (const player of this.present) this.earn(player, { bestWave: this.hasHeadStart ? 0 : event.wave });
      if (event.type !== 'death') continue;
      this.noteScore(event.victim, event.gains.xp);
      const killer = creditFor(event);
      if (killer) this.earn(killer, { kills: 1 });
    }
    for (const player of this.present) {
      const account = this.accounts.get(player) as Account;
      if (player.alive && ++account.ticksAlive % TICK_RATE === 0) this.earn(player, { secondsPlayed: 1 });
      this.noteScore(player, player.xp);
    }
  }

  /** What is reached from a higher starting level is no record. */
  private get hasHeadStart(): boolean {
    return this.simulation.world.matchRules.level > 1;
  }

  private noteScore(player: Player, xp: number): void {
    const account = this.accounts.get(player);
    if (!account || xp <= account.bestScore) return;
    account.bestScore = xp;
    this.earn(player, {
      bestScore: this.isRanked ? xp : 0,
      bestLevel: this.hasHeadStart ? 0 : levelForXp(this.simulation.world.rules, xp),
    });
  }

  private earn(player: Player, earned: Partial<Earnings>): void {
    const account = this.accounts.get(player);
    if (account) this.profiles.earn(account.profileId, earned);
  }
}
