import {
  because,
  CLOSE_IDLE,
  CLOSE_REMOVED,
  type Guest,
  Message,
  Refusal,
  type RoomReport,
  type SentNotice,
  type Why,
} from '@guncircle/shared';
import { type Client, CloseCode, GuardedRoom, JoinRefusal, type RoomException } from '../colyseus/guarded-room.ts';
import type { Lease } from '../limits/ledger.ts';
import { banNotice, isTarget } from '../moderation/bans.ts';
import type { Services } from '../services.ts';
import { sendJson } from './frames.ts';
import { Idleness } from './idleness.ts';
import { RoomMeter } from './room-meter.ts';
import type { Ticket } from './ticket.ts';

interface Stay extends Ticket {
  idleness: Idleness;
  /** In the last second. */
  wasActive: boolean;
}

/** What arenas and tables share: who is here, what they may send, and how they are sent away. */
export abstract class GameRoom<Listing extends object = object> extends GuardedRoom<Listing> {
  protected abstract readonly context: Services;
  /** How many times `--idle-seconds` one may sit idle here. */
  protected readonly patience: number = 1;
  protected readonly meter = new RoomMeter();
  /** By session id. */
  private readonly stays = new Map<string, Stay>();
  private roomLease: Lease | undefined;
  private secondTimer: NodeJS.Timeout | undefined;

  guests(): Guest[] {
    return Array.from(this.stays.values(), ({ name, profileId, address }) => ({ name, profileId, address }));
  }

  report(): Pick<RoomReport, 'guests' | 'tickMs' | 'bytes'> {
    return { guests: this.guests(), ...this.meter.history };
  }

  /** Gives how many were told. */
  announce(text: string): number {
    for (const client of this.clients) sendJson(client, Message.chat, { type: 'announcement', text });
    return this.clients.length;
  }

  /** Sends everyone away, and closes for good. */
  async closeDown(why: Why): Promise<void> {
    void this.lock();
    for (const sessionId of [...this.stays.keys()]) this.sendAway(sessionId, why, CLOSE_REMOVED);
    this.abandon();
  }

  /** Sends away a profile, or all from an address. Gives how many that was. */
  evict(target: string, why: Why): number {
    const named = [...this.stays].filter(([, stay]) => isTarget(stay, target));
    for (const [sessionId] of named) this.sendAway(sessionId, why, CLOSE_REMOVED);
    return named.length;
  }

  /** Gives how many were told. */
  warnOfShutdown(): number {
    void this.lock();
    for (const client of this.clients) this.notify(client, { type: 'shutdown' });
    return this.clients.length;
  }

  /** Its players then look for it, or for another, on some other process. */
  abandon(): void {
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  override onUncaughtException(error: RoomException, method: string): void {
    if (!(error.cause instanceof JoinRefusal))
      this.context.log.error({ err: error.cause ?? error, room: this.roomId }, `${method} failed`);
  }

  override onDispose(): void | Promise<void> {
    clearInterval(this.secondTimer);
    this.context.limits.leases.release(this.roomLease);
  }

  /** Call when it is sure that the room opens. `roomLease` counts it against its creator's address. */
  protected open(roomLease: Lease | undefined): void {
    this.roomLease = roomLease;
    this.context.limits.leases.hold(roomLease);
    this.secondTimer = setInterval(() => this.everySecond(), 1000);
  }

  protected everySecond(): void {
    this.meter.endSecond();
    for (const client of [...this.clients]) {
      const stay = this.stays.get(client.sessionId);
      if (!stay) continue;
      const notice = stay.idleness.count(stay.wasActive);
      stay.wasActive = false;
      if (stay.idleness.isOver) this.sendAway(client.sessionId, because('idle'), CLOSE_IDLE);
      else if (notice) this.notify(client, notice);
    }
  }

  protected noteActivity(sessionId: string): void {
    const stay = this.stays.get(sessionId);
    if (stay) stay.wasActive = true;
  }

  /** Ends a visit for good, and tells the player why. */
  protected abstract sendAway(sessionId: string, why: Why, closeCode: number): void;

  protected closeOnError(error: unknown): void {
    this.context.log.error({ err: error, room: this.roomId }, 'a room failed and was closed');
    this.abandon();
  }

  protected checkIn({ sessionId }: Client, { name, profileId, address, lease }: Ticket): void {
    const { bans, limits } = this.context;
    this.stays.set(sessionId, {
      name,
      profileId,
      address,
      lease,
      idleness: new Idleness(this.context.settings.idleSeconds * this.patience),
      wasActive: false,
    });
    limits.leases.hold(lease);
    // It may have come since the seat was given out.
    const ban = bans.on({ profileId, address });
    if (ban) throw new JoinRefusal(Refusal.barred, banNotice(ban));
  }

  protected checkOut({ sessionId }: Client): void {
    this.context.limits.leases.release(this.stays.get(sessionId)?.lease);
    this.stays.delete(sessionId);
  }

  protected notify(client: Client, notice: SentNotice): void {
    sendJson(client, Message.notice, notice);
  }
}
