import type { ArenaHost, ClientChannel, Player } from '@guncircle/engine';
import { type ArenaEvent, Intent, type LiveFrame, Roster, Session } from '@guncircle/sdk';
import { frameSize, MESSAGE_HEADER, Message, type Random, TICK_MS } from '@guncircle/shared';
import { DelayLine, type Network } from './delay-line.ts';

const MASK_BYTES = 4;

/** The real SDK session, joined to the real host by delay lines instead of a socket. */
export class SimulatedClient {
  readonly player: Player;
  readonly intent = new Intent();
  readonly roster = new Roster();
  session?: Session;
  channel!: ClientChannel;
  up!: DelayLine;
  down!: DelayLine;
  /** Every WebSocket byte. */
  bytesDown = 0;
  bytesUp = 0;
  frameMs = TICK_MS;
  /** How fast its clock runs beside the server's. */
  clockRate = 1;
  /** While true it gets snapshots but draws no frames, like a hidden tab. */
  hidden = false;
  dropped = false;
  /** As a big screen does. */
  seesAll = false;
  onFrame?: (frame: LiveFrame) => void;
  onEvent?: (event: ArenaEvent) => void;
  /** Called as the server sends a snapshot. May give a function to call once the client has read it. */
  onSnapshot?: (bytes: Uint8Array) => (() => void) | undefined;
  private readonly host: ArenaHost;
  private now: number;
  private nextFrameAt: number;

  constructor(host: ArenaHost, player: Player, now: number, phase: number) {
    this.host = host;
    this.player = player;
    this.now = now;
    this.nextFrameAt = now + phase * TICK_MS;
  }

  /** Opens a connection, losing whatever was on its way through the last. */
  connect(network: Network, random: Random): void {
    this.up = new DelayLine(network, random);
    this.down = new DelayLine(network, random);
    this.session = undefined;
    this.channel = this.host.connect(
      this.player,
      {
        send: (type, bytes) => this.sendDown(type, bytes),
        drop: () => {
          this.dropped = true;
        },
      },
      this.seesAll,
    );
  }

  runUntil(end: number): void {
    for (; this.nextFrameAt <= end; this.nextFrameAt += this.frameMs) {
      this.down.deliverUpTo(this.nextFrameAt);
      this.now = this.nextFrameAt;
      if (!this.session?.ready || this.hidden) continue;
      this.session.advance(this.now * this.clockRate);
      this.onFrame?.(this.session.frame(true));
    }
    this.down.deliverUpTo(end);
    this.now = end;
    this.up.deliverUpTo(end);
  }

  private sendDown(type: number, bytes: Uint8Array): void {
    this.bytesDown += frameSize(MESSAGE_HEADER + bytes.length);
    if (type === Message.room) {
      this.down.sendPromptly(this.now, () => this.session?.receiveRoom(bytes));
      return;
    }
    const afterReading = type === Message.snapshot ? this.onSnapshot?.(bytes) : undefined;
    this.down.send(this.now, (at) => {
      this.now = at;
      if (type === Message.welcome) this.session = this.startSession(bytes);
      else if (type === Message.map) this.session?.receiveMap(bytes);
      else this.session?.receive(bytes, at * this.clockRate);
      afterReading?.();
    });
  }

  private startSession(welcome: Uint8Array): Session {
    const send = (bytes: Uint8Array): void => {
      this.bytesUp += frameSize(MESSAGE_HEADER + bytes.length) + MASK_BYTES;
      this.up.send(this.now, (at) => this.channel.receive(bytes, at));
    };
    const { roster, intent } = this;
    const session = new Session(
      { rules: this.host.world.rules, roster, intent, send, emit: (event) => this.onEvent?.(event) },
      welcome,
    );
    session.wantsRespawn = true;
    return session;
  }
}
