import { type Client, ClientState, Protocol, Room, ServerError } from '@colyseus/core';
import { CLOSE_BAD_PACKET, packWhy, type Why } from '@guncircle/shared';
import { SEAT_SECONDS } from '../limits/leases.ts';
import { perSecond } from '../per-second.ts';

export { type Client, CloseCode, type RoomException } from '@colyseus/core';

const BOOKKEEPING: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
const UNACKNOWLEDGED = 'the join was not acknowledged';

/** Colyseus passes on only an error's code and message, to another process and to a client. */
export class JoinRefusal extends ServerError {
  constructor(code: number, why: Why) {
    super(code, packWhy(why));
  }
}

/** Colyseus's room, closed to what our own clients never send. `Listing` is what other processes know of it. */
export abstract class GuardedRoom<Listing extends object> extends Room<{ metadata: Listing }> {
  override autoDispose = false;
  override seatReservationTimeout = SEAT_SECONDS;

  /**
   * Colyseus lets any number of sockets wait for a seat that is in use, and forgets all but the last. Our clients
   * reconnect through matchmaking, which frees the seat first.
   */
  override hasReservedSeat(sessionId: string, reconnectionToken?: string): boolean {
    return !this.clients.get(sessionId) && super.hasReservedSeat(sessionId, reconnectionToken);
  }

  /** Colyseus knows many kinds of frame, and trusts what is in them. This kicks a client who sends others, or too many. */
  protected expectOnly(client: Client, messageTypes: number[], mostPerSecond: number): void {
    const isTooMany = perSecond(mostPerSecond);
    this.awaitAcknowledgement(client);
    // The transport has closed the socket over a bad frame. That is no dropped line, for which a seat would be kept.
    client.ref.once('error', () => this.refuse(client, 'bad frame'));
    // This listener comes before Colyseus's, which ignores a client that has been kicked.
    client.ref.on('message', (message: Uint8Array) => {
      const code = message[0] ?? -1;
      const type = message[1] ?? -1;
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
