import {
  type ChatRequest,
  CLOSE_REPLACED,
  type Faction,
  Message,
  type Notice,
  PROTOCOL,
  type TableKind,
  type TableMessage,
  type TableOptions,
  type TableRequest,
  type TableView,
  wordsFor,
} from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { ChatLog } from '../chat-log.ts';
import { baseUrl, CloseCode, hangUp, readJson, type Socket, takeSeat } from '../colyseus/dial.ts';
import { ConnectionError, dismissal, explain, isPassing } from '../errors.ts';
import { Listeners } from '../listeners.ts';
import { wordNotice } from '../wording.ts';

const RETRY_MS = 1000;
const RETRIES = 45;
const PING_MS = 4000;

/** A new table of some kind, or the one with this id. A seat that the profile already has there is taken up again. */
export type TableChoice = ({ kind: TableKind; options?: Partial<TableOptions> } | { id: string }) & {
  faction?: Faction;
  deck?: string;
};

/** A seat at a Crucible table. It mirrors the server's view, and dials again when its socket drops. */
export class TableConnection {
  /** Emits when `view`, `deadline` or `status` changes. */
  readonly changes = new Listeners<void>();
  readonly refusals = new Listeners<string>();
  readonly notices = new Listeners<Notice>();
  readonly chat = new ChatLog();
  id = '';
  view!: TableView;
  /** On the clock of `performance.now()`: when the table moves on by itself. */
  deadline: number | null = null;
  status: 'seated' | 'reconnecting' | 'closed' = 'reconnecting';
  /** Why it closed, unless by `leave` or `stepAway`. */
  error: ConnectionError | null = null;
  private readonly base: string;
  private readonly token: string;
  private socket!: Socket;
  private watchdog?: ReturnType<typeof setInterval>;

  private constructor(base: string, token: string) {
    this.base = base;
    this.token = token;
  }

  /** Resolves at the first view. Rejects with a `ConnectionError`. */
  static async open(url: string, token: string, choice: TableChoice): Promise<TableConnection> {
    const connection = new TableConnection(baseUrl(url), token);
    await connection.dial(choice).catch((error) => Promise.reject(explain(error, connection.base)));
    return connection;
  }

  send(request: TableRequest): void {
    if (this.status === 'seated')
      this.socket.sendBytes(Message.table, new TextEncoder().encode(JSON.stringify(request)));
  }

  say(request: ChatRequest): void {
    if (this.status === 'seated')
      this.socket.sendBytes(Message.chat, new TextEncoder().encode(JSON.stringify(request)));
  }

  leave(): void {
    this.send({ type: 'leave' });
    this.close(null);
  }

  /** Hangs up and keeps the seat, as a dropped line does. */
  stepAway(): void {
    this.close(null);
  }

  private async dial(choice: TableChoice): Promise<void> {
    const socket = await takeSeat(this.base, 'crucible', { ...choice, token: this.token, protocol: PROTOCOL });
    if (this.status === 'closed') return hangUp(socket);
    socket.reconnection.enabled = false;
    this.socket = socket;
    this.id = socket.roomId;
    await new Promise<void>((resolve, reject) => {
      const lose = (code: number, reason?: string): void => {
        clearInterval(this.watchdog);
        hangUp(socket);
        if (this.status === 'seated') void this.recover(code, reason);
        reject(new Error('the connection was lost'));
      };
      this.watch(socket, () => lose(CloseCode.ABNORMAL_CLOSURE));
      socket.onLeave(lose);
      socket.onMessage(Message.notice, (bytes: Uint8Array) => this.notices.emit(wordNotice(readJson(bytes))));
      socket.onMessage(Message.chat, (bytes: Uint8Array) => this.chat.receive(readJson(bytes)));
      socket.onMessage(Message.table, (bytes: Uint8Array) => {
        this.receive(readJson(bytes));
        resolve();
      });
    });
  }

  /** A table can be quiet for a long while, so only a ping with no answer shows that the line is dead. */
  private watch(socket: Socket, onSilence: () => void): void {
    let answered = true;
    this.watchdog = setInterval(() => {
      if (!answered) return onSilence();
      answered = false;
      socket.ping(() => {
        answered = true;
      });
    }, PING_MS);
  }

  private receive(update: TableMessage): void {
    if (update.type === 'refused') {
      this.refusals.emit(wordsFor(update));
      return;
    }
    this.view = update.view;
    this.deadline = update.msLeft === null ? null : performance.now() + update.msLeft;
    this.status = 'seated';
    this.changes.emit();
  }

  private async recover(code: number, reason?: string): Promise<void> {
    if (code === CLOSE_REPLACED)
      return this.close(new ConnectionError('refused', t('Your seat is now open in another tab.')));
    const dismissed = dismissal(code, reason);
    if (dismissed) return this.close(dismissed);
    if (code === CloseCode.SERVER_SHUTDOWN)
      return this.close(new ConnectionError('gone', t('The server has shut down.')));
    this.status = 'reconnecting';
    this.changes.emit();
    for (let tries = 1; this.status === 'reconnecting'; tries++) {
      try {
        await this.dial({ id: this.id });
      } catch (thrown) {
        const error = explain(thrown, this.base);
        if (tries === RETRIES || !isPassing(error)) this.close(error);
        else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  private close(error: ConnectionError | null): void {
    if (this.status === 'closed') return;
    clearInterval(this.watchdog);
    hangUp(this.socket);
    this.status = 'closed';
    this.error = error;
    this.changes.emit();
  }
}
