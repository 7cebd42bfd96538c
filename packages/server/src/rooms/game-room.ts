import {
  type Client,
  ClientState,
  CloseCode,
  Protocol,
  Room,
  type RoomException,
  type RoomOptions,
  ServerError,
} from '@colyseus/core';
import { CLOSE_BAD_PACKET, CLOSE_IDLE, CLOSE_REMOVED, Message, type Notice, Refusal } from '@guncircle/shared';
import type { ServerContext } from '../context.ts';
import { SEAT_SECONDS } from '../limits/leases.ts';
import type { Lease } from '../limits/ledger.ts';
import { banNotice, type Caller, isTarget } from '../moderation/bans.ts';
import { perSecond } from '../per-second.ts';
import { sendJson } from './frames.ts';
import { Idleness } from './idleness.ts';

const BOOKKEEPING: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
const UNACKNOWLEDGED = 'the join was not acknowledged';

/** What a matchmaking route tells a room of anyone whom it sends there. */
export interface Ticket extends Caller {
  name: string;
  /** Counts the connection against its address. */
  lease: Lease | undefined;
}

export type Guest = Omit<Ticket, 'lease'>;

interface Stay extends Ticket {
  idleness: Idleness;
  /** In the last second. */
  wasActive: boolean;
}

/** What arenas and tables share: who is here, what they may send, and how they are sent away. */
export abstract class GameRoom<Options extends RoomOptions = RoomOptions> extends Room<Options> {
  protected abstract readonly context: ServerContext;
  /** How many times `--idle-seconds` one may sit idle here. */
  protected readonly patience: number = 1;
  override autoDispose = false;
  override seatReservationTimeout = SEAT_SECONDS;
  /** By session id. */
  private readonly stays = new Map<string, Stay>();
  private roomLease: Lease | undefined;
  private secondTimer: NodeJS.Timeout | undefined;

  guests(): Guest[] {
    return Array.from(this.stays.values(), ({ name, profileId, address }) => ({ name, profileId, address }));
  }

  /** Sends away a profile, or all from an address. Gives how many that was. */
  evict(target: string, message: string): number {
    const named = [...this.stays].filter(([, stay]) => isTarget(stay, target));
    for (const [sessionId] of named) this.sendAway(sessionId, message, CLOSE_REMOVED);
    return named.length;
  }

  /** Gives how many were told. */
  warnOfShutdown(): number {
    void this.lock();
    for (const client of this.clients) this.notify(client, { type: 'shutdown' });
    return this.clients.length;
  }

  /**
   * Colyseus lets any number of sockets wait for a seat that is in use, and forgets all but the last. Our clients
   * reconnect through matchmaking, which frees the seat first.
   */
  override hasReservedSeat(sessionId: string, reconnectionToken?: string): boolean {
    return !this.clients.get(sessionId) && super.hasReservedSeat(sessionId, reconnectionToken);
  }

  override onUncaughtException(error: RoomException, method: string): void {
    if (!(error.cause instanceof ServerError))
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
    for (const client of [...this.clients]) {
      const stay = this.stays.get(client.sessionId);
      if (!stay) continue;
      const notice = stay.idleness.count(stay.wasActive);
      stay.wasActive = false;
      if (stay.idleness.isOver) this.sendAway(client.sessionId, 'You were idle for too long.', CLOSE_IDLE);
      else if (notice) this.notify(client, notice);
    }
  }

  protected noteActivity(sessionId: string): void {
    const stay = this.stays.get(sessionId);
    if (stay) stay.wasActive = true;
  }

  /** Ends a visit for good, with a message for the player. */
  protected abstract sendAway(sessionId: string, message: string, closeCode: number): void;

  /** Its players then look for another room, as they do when a server stops. */
  protected closeOnError(error: unknown): void {
    this.context.log.error({ err: error, room: this.roomId }, 'a room failed and was closed');
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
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
    if (ban) throw new ServerError(Refusal.barred, banNotice(ban));
  }

  protected checkOut({ sessionId }: Client): void {
    this.context.limits.leases.release(this.stays.get(sessionId)?.lease);
    this.stays.delete(sessionId);
  }

  protected notify(client: Client, notice: Notice): void {
    sendJson(client, Message.notice, notice);
  }

  /** Colyseus knows many kinds of frame, and trusts what is in them. This kicks a client who sends others, or too many. */
  protected expectOnly(client: Client, messageTypes: number[], mostPerSecond: number): void {
    const isTooMany = perSecond(mostPerSecond);
    this.awaitAcknowledgement(client);
    // The transport has closed the socket over a bad frame. That is no dropped line, for which a seat would be kept.
    client.ref.once('error', () => this.refuse(client, 'bad frame'));
    // This listener comes before Colyseus's, which ignores a client that has been kicked.
    client.ref.on('message', ([code = -1, type = -1]: Uint8Array) => {
      const isExpected = code === Protocol.ROOM_DATA_BYTES ? messageTypes.includes(type) : BOOKKEEPING.includes(code);
      if (!isExpected) this.refuse(client, 'unknown message');
      else if (isTooMany()) this.refuse(client, `more than ${mostPerSecond} messages a second`);
      else if (code === Protocol.ROOM_DATA_BYTES && client.state !== ClientState.JOINED)
        this.refuse(client, UNACKNOWLEDGED);
    });
  }

  protected refuse({ sessionId }: Client, reason: string): void {
    this.kickClient(sessionId, CLOSE_BAD_PACKET, reason);
  }

  /** Until a client acknowledges its join, Colyseus keeps all that it is sent in memory, and waits for ever. */
  private awaitAcknowledgement(client: Client): void {
    const timer = setTimeout(() => {
      if (client.state === ClientState.JOINING) this.refuse(client, UNACKNOWLEDGED);
    }, SEAT_SECONDS * 1000);
    client.ref.once('close', () => clearTimeout(timer));
  }
}
