import {
  decode,
  encode,
  type Input,
  inputPacketLayout,
  MAX_INPUTS_PER_PACKET,
  Message,
  type Random,
  restoreViewTick,
  SEQUENCE_BITS,
  snapshotLayout,
  TICK_MS,
  WireError,
  welcomeLayout,
} from '@guncircle/shared';
import { isWatcher, type Player, type World, type WorldEvent } from '../arena/world.ts';
import { Budget, LONGEST_INTERVAL } from './budget.ts';
import { Eye } from './eye.ts';
import type { Lineup } from './lineup.ts';
import { Replica } from './replica.ts';
import { RoundTrip } from './round-trip.ts';

/** A client that has not read its snapshots for this long is sent no more until it has. */
const PAUSE_AFTER_MS = 2000;
const DROP_AFTER_MS = 10_000;
/** Beyond the snapshot interval: a tick for the interpolation's margin, one for batching, one for a slow frame. */
const REWIND_SLACK_TICKS = 3;

/** The far end of a link. */
export interface Peer {
  send(type: number, bytes: Uint8Array): void;
  /** The client has stopped reading for good. */
  drop(): void;
}

/** One connection's traffic, without the socket: inputs in, snapshots out. Times are in milliseconds. */
export class Link {
  readonly player: Player;
  readonly eye: Eye;
  /** Null while the client is not reading. */
  replica: Replica | null = null;
  private readonly world: World;
  private readonly peer: Peer;
  private readonly random: Random;
  private readonly budget = new Budget();
  private readonly roundTrip = new RoundTrip();
  /** Inputs that have arrived and that no snapshot has yet confirmed. */
  private readonly unconfirmed: Input[] = [];
  private confirmed = 0;
  private lastAim = 0;
  private heard: WorldEvent[] = [];
  private lastHeard: WorldEvent | null = null;
  private sentAtTick: number;

  constructor(world: World, player: Player, peer: Peer, random: Random) {
    this.random = random;
    this.world = world;
    this.player = player;
    this.peer = peer;
    this.eye = new Eye(world, player);
    // Half the clients are served on each tick, which keeps ticks even.
    this.sentAtTick = world.tick - (player.id % 2);
    player.inputs.restart();
    peer.send(Message.welcome, encode(welcomeLayout, { playerId: player.id, map: world.terrain }));
  }

  /**
   * Says whether the packet shows anyone at the controls. Throws a `WireError`, and changes nothing in the world, if it
   * is not what a client may send.
   */
  receive(bytes: Uint8Array, now: number): boolean {
    const { sequence, inputs, echo } = decode(inputPacketLayout, bytes);
    if (inputs.length > (isWatcher(this.player) ? 0 : MAX_INPUTS_PER_PACKET))
      throw new WireError('the packet has too many inputs');
    const expected = (this.confirmed + this.unconfirmed.length) % 2 ** SEQUENCE_BITS;
    if (sequence !== expected) throw new WireError('the packet is out of sequence');
    if (echo !== null) this.roundTrip.answer(echo, now);

    const { tick } = this.world;
    const earliest = tick - (this.roundTrip.withJitter / TICK_MS + LONGEST_INTERVAL + REWIND_SLACK_TICKS);
    let isActive = false;
    for (const input of inputs) {
      const chose = input.choice !== null && input.choice.kind !== 'respawn';
      isActive ||= input.move !== null || input.shooting || input.aim !== this.lastAim || chose;
      this.lastAim = input.aim;
      input.viewTick = Math.max(earliest, restoreViewTick(input.viewTick, tick));
      this.unconfirmed.push(input);
      this.player.inputs.push(input);
    }
    return isActive;
  }

  /** Keeps an event for the next snapshot. Hearing the same one twice running is harmless. */
  hear(event: WorldEvent): void {
    if (this.lastHeard !== event) this.heard.push(event);
    this.lastHeard = event;
  }

  /** Sends a snapshot if one is due. */
  update(lineup: Lineup, now: number): void {
    const { world, player, budget, roundTrip } = this;
    const ticks = world.tick - this.sentAtTick;
    if (ticks < budget.detail.interval) return;
    this.sentAtTick = world.tick;
    const inputs = this.unconfirmed.splice(0, player.inputs.used - this.confirmed);
    this.confirmed = player.inputs.used;
    const events = this.heard;
    this.heard = [];

    if (roundTrip.silence(now) > PAUSE_AFTER_MS) {
      this.replica = null;
      if (roundTrip.silence(now) > DROP_AFTER_MS) this.peer.drop();
      return;
    }
    this.replica ??= new Replica(world, player);
    const probe = roundTrip.probeIfDue(now, this.random);
    this.eye.update();
    const snapshot = this.replica.nextSnapshot(this.eye, lineup, inputs, events, budget.detail, probe);
    const bytes = encode(snapshotLayout, snapshot);
    budget.spend(bytes.length, ticks);
    this.peer.send(Message.snapshot, bytes);
  }
}
