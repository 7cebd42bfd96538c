import {
  decode,
  diffRows,
  encode,
  type Input,
  inputPacketLayout,
  MAX_INPUTS_PER_PACKET,
  type Marker,
  Message,
  NO_ROOM_CHANGES,
  type Random,
  restoreViewTick,
  roomChangesLayout,
  SEQUENCE_BITS,
  snapshotLayout,
  TICK_MS,
  WireError,
} from '@guncircle/shared';
import type { Simulation } from '../simulation/simulation.ts';
import { isWatcher, type Player } from '../world/entity-types.ts';
import { MAX_QUEUED_INPUTS } from '../world/input-queue.ts';
import { Budget, LONGEST_INTERVAL } from './budget.ts';
import { ClientBaseline } from './client-baseline.ts';
import type { EntityStateCache } from './entity-state-cache.ts';
import type { EventLog } from './event-log.ts';
import type { Translate } from './room-feed.ts';
import { RoundTrip } from './round-trip.ts';
import { SpectatorCamera } from './spectator-camera.ts';

/** A client that has not read its snapshots for this long is sent no more until it has. */
const PAUSE_AFTER_MS = 2000;
const DROP_AFTER_MS = 10_000;
/** Beyond the snapshot interval: a tick for the interpolation's margin, one for batching, one for a slow frame. */
const REWIND_SLACK_TICKS = 3;

/** The far end of a connection. */
export interface Peer {
  send(type: number, bytes: Uint8Array): void;
  /** For a client that reads missions in another language than they are written in. */
  translate?: Translate | undefined;
  /** The client has stopped reading for good. */
  drop(): void;
}

/** One connection's traffic, without the socket: inputs in, snapshots out. Times are in milliseconds. */
export class ClientChannel {
  /** For a watcher, a stand-in who is in no world. */
  readonly player: Player;
  camera: SpectatorCamera;
  /** Null while the client is not reading. */
  baseline: ClientBaseline | null = null;
  /** When its next snapshot is due. */
  dueAtTick: number;
  private readonly peer: Peer;
  private readonly seesAll: boolean;
  private sideMarkers: Marker[] = [];
  private readonly simulation: Simulation;
  private readonly probeRandom: Random;
  private readonly budget: Budget;
  private readonly roundTrip = new RoundTrip();
  /** Inputs that have arrived and that no snapshot has yet confirmed. */
  private readonly unconfirmed: Input[] = [];
  /** How many inputs the player had from earlier connections. */
  private readonly earlierInputs: number;
  private confirmed = 0;
  private lastAim = 0;
  private sentAtTick: number;

  constructor(simulation: Simulation, player: Player, peer: Peer, probeRandom: Random, seesAll: boolean) {
    this.seesAll = seesAll;
    this.budget = new Budget(seesAll);
    this.simulation = simulation;
    this.player = player;
    this.peer = peer;
    this.probeRandom = probeRandom;
    this.camera = new SpectatorCamera(simulation.world, player, seesAll);
    this.sentAtTick = simulation.world.tick;
    this.dueAtTick = this.budget.nextSnapshotAfter(this.sentAtTick);
    this.earlierInputs = player.inputs.used + player.inputs.waiting.length;
  }

  /** Call when the simulation has another world. The client then starts from nothing, as on a new connection. */
  enterWorld(): void {
    this.camera = new SpectatorCamera(this.simulation.world, this.player, this.seesAll);
    this.baseline = null;
    this.showSideMarkers([]);
  }

  /** Whether it holds more inputs than an honest client sends unanswered. */
  get isBackedUp(): boolean {
    return this.unconfirmed.length > MAX_QUEUED_INPUTS;
  }

  /** Sends something other than a snapshot, at the cost of the snapshots' detail. */
  get translate(): Translate | undefined {
    return this.peer.translate;
  }

  send(type: number, bytes: Uint8Array): void {
    this.budget.spend(bytes.length, 0);
    this.peer.send(type, bytes);
  }

  showSideMarkers(sideMarkers: Marker[]): void {
    if (!diffRows(this.sideMarkers, sideMarkers)) return;
    this.sideMarkers = sideMarkers;
    this.send(Message.room, encode(roomChangesLayout, { ...NO_ROOM_CHANGES, sideMarkers }));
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

    const { tick } = this.simulation.world;
    const earliest = tick - (this.roundTrip.withJitter / TICK_MS + LONGEST_INTERVAL + REWIND_SLACK_TICKS);
    let isActive = false;
    for (const input of inputs) {
      const chose = input.choice !== null && input.choice.kind !== 'respawn';
      isActive ||= input.move !== null || input.shooting || input.ability || input.aim !== this.lastAim || chose;
      this.lastAim = input.aim;
      input.viewTick = Math.max(earliest, restoreViewTick(input.viewTick, tick));
      this.unconfirmed.push(input);
      this.simulation.apply({ type: 'input', player: this.player.id, input });
    }
    return isActive;
  }

  /** Sends a snapshot, unless the client is not reading. Call when one is due. */
  update(states: EntityStateCache, log: EventLog, now: number): void {
    const { player, budget, roundTrip } = this;
    const { world } = this.simulation;
    const heardUpTo = this.sentAtTick;
    this.sentAtTick = world.tick;
    const inputs = this.unconfirmed.splice(0, player.inputs.used - this.earlierInputs - this.confirmed);
    this.confirmed += inputs.length;

    if (roundTrip.silence(now) > PAUSE_AFTER_MS) {
      this.baseline = null;
      this.dueAtTick = budget.nextSnapshotAfter(world.tick);
      if (roundTrip.silence(now) > DROP_AFTER_MS) this.peer.drop();
      return;
    }
    this.baseline ??= new ClientBaseline(world, player);
    const probe = roundTrip.probeIfDue(now, this.probeRandom);
    this.camera.update();
    const snapshot = this.baseline.nextSnapshot(
      this.camera,
      states,
      inputs,
      this.confirmed,
      log,
      heardUpTo,
      budget.detail,
      probe,
    );
    const bytes = encode(snapshotLayout, snapshot);
    budget.spend(bytes.length, world.tick - heardUpTo);
    this.dueAtTick = budget.nextSnapshotAfter(world.tick);
    this.peer.send(Message.snapshot, bytes);
  }
}
