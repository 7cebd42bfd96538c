import {
  type ChatRequest,
  type Choice,
  CLOSE_NEW_CONTENT,
  CLOSE_NEW_WORLD,
  type Content,
  createRules,
  type Dialogue,
  frameSize,
  Message,
  type Notice,
  type Order,
  type Ownership,
  RECONNECT_SECONDS,
  type Rules,
  type SentDialogue,
  type Talk,
  type TaskList,
  type TaskProgress,
  TICK_MS,
  WireError,
} from '@guncircle/shared';
import { t, translateContent } from '@guncircle/shared/words';
import pTimeout from 'p-timeout';
import type { Controls } from './api.ts';
import type { ArenaEvent, LiveFrame } from './arena/frame.ts';
import { Intent } from './arena/intent.ts';
import { Roster } from './arena/roster.ts';
import { Session } from './arena/session.ts';
import { ChatLog } from './chat-log.ts';
import {
  CloseCode,
  fetchContent,
  hangUp,
  join,
  readAddress,
  readJson,
  rejoin,
  type SeatOptions,
  type Socket,
} from './colyseus/dial.ts';
import { ConnectionError, dismissal, explain, isPassing } from './errors.ts';
import { Listeners } from './listeners.ts';
import { wordDialogue, wordNotice } from './wording.ts';

/** Snapshots come many times a second, so a line this quiet is dead. */
const SILENT_SECONDS = 4;
/** How long to look for another process when this one has shut down. */
const MOVING_SECONDS = 5;
const RETRY_MS = 700;
const LEAVE_TIMEOUT_MS = 2000;

type Status = 'joining' | 'playing' | 'reconnecting' | 'closed';

const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A seat in the arena. It outlasts its sockets and even its room: when one goes, it dials again. */
export class Connection {
  /** As the server sent it. */
  content!: Content;
  readonly roster = new Roster();
  readonly events = new Listeners<ArenaEvent>();
  readonly chat = new ChatLog();
  readonly dialogue = new Listeners<Dialogue>();
  readonly notices = new Listeners<Notice>();
  readonly statusChanges = new Listeners<Status>();
  /** While reconnecting, the server has said that the seat is gone, and why. */
  readonly seatLosses = new Listeners<string>();
  status: Status = 'joining';
  /** What characters have asked of this player, and how far each has got. */
  tasks: TaskProgress[] = [];
  /** Replaced on each reconnection. */
  session!: Session;
  /** Rises with each new seat, which has another map and another body, and with new content. */
  seats = 1;
  /** Why the seat before this one was lost. It is set as soon as that is known, while reconnecting. */
  lostSeat: string | null = null;
  /** Null in a public room. */
  ownership: Ownership | null = null;
  /** Every WebSocket byte received, frames included. */
  bytesReceived = 0;
  private readonly base: string;
  private readonly options: SeatOptions;
  private readonly intent = new Intent();
  private readonly ticks = new Listeners<LiveFrame>();
  private readonly closes = new Listeners<ConnectionError>();
  /** With their names in the player's language. */
  private usualRules!: Rules;
  private socket!: Socket;
  private watchdog?: ReturnType<typeof setInterval>;
  private timer?: ReturnType<typeof setTimeout>;

  private constructor(base: string, content: Content, options: SeatOptions) {
    this.base = base;
    this.options = options;
    this.adopt(content);
  }

  /** Rejects with a `ConnectionError`. */
  static async open(url: string, { resume, ...options }: SeatOptions): Promise<Connection> {
    const { base, code } = readAddress(url);
    try {
      const connection = new Connection(base, await fetchContent(base), options);
      await connection.attach(
        await (resume ? rejoin(base, resume, options.lang) : join(base, { ...options, room: options.room ?? code })),
      );
      return connection;
    } catch (error) {
      throw explain(error, base);
    }
  }

  /** Those of the mode that is being played. */
  get rules(): Rules {
    return this.session.world.rules;
  }

  get roomCode(): string {
    return this.socket.roomId;
  }

  get resumeToken(): string {
    return this.socket.reconnectionToken;
  }

  /** A watcher has no body, and looks on from where the player that they follow stands. */
  get isWatcher(): boolean {
    return this.session.world.isWatcher;
  }

  onTick(listener: (view: LiveFrame) => void): () => void {
    return this.ticks.add(listener);
  }

  onClose(listener: (reason: ConnectionError) => void): () => void {
    return this.closes.add(listener);
  }

  control(controls: Partial<Controls>): void {
    this.intent.control(controls);
  }

  choose(choice: Choice): void {
    this.intent.choose(choice);
  }

  /** Answers come to `dialogue`. A dropped connection ends a conversation. */
  talk(request: Talk): void {
    this.sendJson(Message.talk, request);
  }

  /** Moves on to the next or the last player who may be followed. It does nothing for a player who is alive. */
  follow(step: number): void {
    this.sendJson(Message.order, { type: 'follow', step: step < 0 ? -1 : 1 });
  }

  /** The room ignores an order that is not this player's to give. */
  order(order: Order): void {
    this.sendJson(Message.order, order);
  }

  /** Answers come to `chat`. */
  say(request: ChatRequest): void {
    this.sendJson(Message.chat, request);
  }
  /**
   * Keeps time with a timer and respawns unasked. A page calls `session.advance` on each frame instead. Listeners hear
   * every tick, and get the same frame for `ticksPerFrame` of them.
   */
  runByItself(ticksPerFrame: number = 1): void {
    let frame: LiveFrame | undefined;
    let ticks = 0;
    const afterTick = (): void => {
      if (!this.ticks.any || this.status !== 'playing') return;
      if (ticks++ % ticksPerFrame === 0) frame = this.session.frame(false);
      this.ticks.emit(frame as LiveFrame);
    };
    const run = (): void => {
      const { session } = this;
      try {
        session.wantsRespawn = true;
        if (this.status === 'playing') session.advance(performance.now(), afterTick);
      } finally {
        const wait = this.status === 'playing' ? Math.ceil(session.untilNextTick) : TICK_MS;
        if (this.status !== 'closed') this.timer = setTimeout(run, wait);
      }
    };
    run();
  }

  async leave(): Promise<void> {
    const { socket, status } = this;
    if (status === 'closed') return;
    this.close(null);
    if (status !== 'playing') return;
    await pTimeout(socket.leave(), { milliseconds: LEAVE_TIMEOUT_MS, message: false });
    hangUp(socket);
  }

  private sendJson(type: number, request: Talk | Order | ChatRequest): void {
    if (this.status === 'playing') this.socket.sendBytes(type, new TextEncoder().encode(JSON.stringify(request)));
  }

  /** Resolves at the first snapshot. */
  private attach(socket: Socket): Promise<void> {
    this.socket = socket;
    // Colyseus's own reconnection waits 5 s before it is willing, and cannot notice a silent line.
    socket.reconnection.enabled = false;
    return new Promise((resolve, reject) => {
      const lose = (code: number, reason?: string): void => {
        clearInterval(this.watchdog);
        if (this.status === 'closed') return;
        hangUp(socket);
        if (this.status === 'playing') void this.recover(code, reason);
        reject(new Error('the connection was lost'));
      };
      this.watch(socket, () => lose(CloseCode.ABNORMAL_CLOSURE));
      socket.onLeave(lose);
      let session: Session | undefined;
      socket.onMessage(Message.welcome, (bytes: Uint8Array) => {
        const { usualRules: rules, roster, intent, events } = this;
        const send = (packet: Uint8Array): void => socket.sendBytes(Message.input, packet);
        session = new Session({ rules, roster, intent, send, emit: (event) => events.emit(event) }, bytes);
      });
      this.tasks = [];
      socket.onMessage(Message.room, (bytes: Uint8Array) => session?.receiveRoom(bytes));
      socket.onMessage(Message.map, (bytes: Uint8Array) => session?.receiveMap(bytes));
      socket.onMessage(Message.chat, (bytes: Uint8Array) => this.chat.receive(readJson(bytes)));
      socket.onMessage(Message.dialogue, (bytes: Uint8Array) => {
        const message: SentDialogue | TaskList = readJson(bytes);
        if (message.type === 'tasks') this.tasks = message.tasks;
        else this.dialogue.emit(wordDialogue(message));
      });
      socket.onMessage(Message.notice, (bytes: Uint8Array) => {
        const notice = wordNotice(readJson(bytes));
        if (notice.type === 'ownership') this.ownership = notice;
        if (notice.type === 'key') this.options.key = notice.key;
        this.notices.emit(notice);
      });
      socket.onMessage(Message.snapshot, (bytes: Uint8Array) => {
        if (!session || this.status === 'closed') return;
        try {
          session.receive(bytes, performance.now());
        } catch (error) {
          if (!(error instanceof WireError)) throw error;
          return lose(CloseCode.WITH_ERROR);
        }
        if (this.session === session) return;
        this.session = session;
        this.setStatus('playing');
        resolve();
      });
    });
  }

  /** Counts the bytes that come, and calls `onSilence` if none do. */
  private watch(socket: Socket, onSilence: () => void): void {
    let quietSeconds = 0;
    const { events } = socket.connection;
    const deliver = events.onmessage;
    events.onmessage = (event: { data: ArrayBuffer }) => {
      quietSeconds = 0;
      this.bytesReceived += frameSize(event.data.byteLength);
      deliver?.(event);
    };
    this.watchdog = setInterval(() => {
      if (++quietSeconds > SILENT_SECONDS) onSilence();
    }, 1000);
  }

  /** Takes up the same seat if it is still there, and otherwise a new one. */
  private async recover(code: number, reason?: string): Promise<void> {
    const dismissed = dismissal(code, reason);
    if (dismissed) return this.close(dismissed);
    const hasNewContent = code === CLOSE_NEW_CONTENT || code === CLOSE_NEW_WORLD;
    const hasShutDown = code === CloseCode.SERVER_SHUTDOWN;
    const gone = new ConnectionError(
      'gone',
      hasShutDown ? t('The server has shut down.') : t('The server no longer answers.'),
    );
    const deadline = performance.now() + (hasShutDown ? MOVING_SECONDS : RECONNECT_SECONDS) * 1000;
    this.lostSeat = hasShutDown ? t('The server was restarted, or the room closed.') : null;
    if (code === CLOSE_NEW_WORLD) this.lostSeat = t('The content was edited, and the room began anew.');
    this.setStatus('reconnecting');
    while (this.status === 'reconnecting') {
      const hasSeat = this.lostSeat === null;
      try {
        if (hasNewContent) {
          this.adopt(await fetchContent(this.base));
          this.seats++;
        }
        const socket = await (hasSeat
          ? rejoin(this.base, this.resumeToken, this.options.lang)
          : this.takeNewSeat(gone));
        if (this.status === 'reconnecting') await this.attach(socket);
        else await socket.leave();
      } catch (thrown) {
        const error = explain(thrown, this.base);
        if (hasSeat && error.failure === 'expired') {
          this.lostSeat = error.message;
          this.seatLosses.emit(error.message);
        } else if (!isPassing(error)) this.close(error);
        else if (performance.now() > deadline) this.close(gone);
        else await delay(RETRY_MS);
      }
    }
  }

  /** Any public room will do in place of another. Throws `gone` if the server has come back with other content. */
  private async takeNewSeat(gone: ConnectionError): Promise<Socket> {
    if (JSON.stringify(await fetchContent(this.base)) !== JSON.stringify(this.content)) throw gone;
    const { isWatcher, roster, roomCode, options } = this;
    const room = roster.isPrivate || isWatcher ? roomCode : undefined;
    const socket = await join(this.base, { ...options, room, watch: isWatcher });
    this.seats++;
    return socket;
  }

  private adopt(content: Content): void {
    this.content = content;
    this.usualRules = createRules(translateContent(content));
  }

  private close(reason: ConnectionError | null): void {
    if (this.status === 'closed') return;
    clearInterval(this.watchdog);
    clearTimeout(this.timer);
    if (this.status === 'reconnecting') hangUp(this.socket);
    this.setStatus('closed');
    if (reason) this.closes.emit(reason);
  }

  private setStatus(status: Status): void {
    this.status = status;
    this.statusChanges.emit(status);
  }
}
