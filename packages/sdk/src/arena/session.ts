import {
  type ArenaMap,
  copyState,
  decode,
  encode,
  GADGET_RADII,
  HURT_TURN,
  type Input,
  inputPacketLayout,
  mapLayout,
  type Rules,
  roomChangesLayout,
  SEQUENCE_BITS,
  type Snapshot,
  secondsToTicks,
  snapshotLayout,
  stepPlayer,
  TICK_MS,
  type Welcome,
  welcomeLayout,
} from '@guncircle/shared';
import type { ArenaEvent, LiveFrame, ShownBullet } from './frame.ts';
import { showEntities, showPlayers, showSelf, showViewer, showZombies } from './frame-builder.ts';
import type { Intent } from './intent.ts';
import { KnownWorld } from './known-world.ts';
import type { Times } from './other-bullets.ts';
import type { Roster } from './roster.ts';
import { ServerClock } from './server-clock.ts';
import type { Target } from './tracer.ts';

/** Two inputs share a packet, which halves what the server spends on reading. */
const INPUTS_PER_PACKET = 2;
/** After a longer gap, such as a hidden tab, the missed ticks are dropped instead of fast-forwarded. */
const MAX_CATCH_UP_TICKS = 15;
/** With this many inputs unanswered, the player stops instead of running ever further from the truth. */
const MAX_PENDING = secondsToTicks(1.5);
const RESPAWN_RETRY_TICKS = 10;

/** What outlasts a session, and what it talks to. */
export interface SessionPorts {
  rules: Rules;
  roster: Roster;
  intent: Intent;
  send(bytes: Uint8Array): void;
  emit(event: ArenaEvent): void;
}

/** The client's side of one connection, with no socket and no clock. Times are in milliseconds. */
export class Session {
  /** Replaced when the map is. */
  world: KnownWorld;
  /** Whether to come back as soon as the server allows. */
  wantsRespawn = false;
  /** The round trip as the server measured it. */
  ping = 0;
  private readonly ports: SessionPorts;
  private readonly clock = new ServerClock();
  private readonly unsent: Input[] = [];
  private readonly welcome: Welcome;
  /** The map of the next snapshot, if that is another. */
  private nextMap: ArenaMap | null = null;
  private lastInputTick: number | null = null;
  /** Ticks from making an input to the server's using it. */
  private lead = 0;
  private shownAt = 0;

  constructor(ports: SessionPorts, welcomeBytes: Uint8Array) {
    this.ports = ports;
    const welcome = decode(welcomeLayout, welcomeBytes);
    this.welcome = welcome;
    this.world = new KnownWorld(ports.rules, welcome);
    ports.roster.reset(welcome);
  }

  /** True from the first snapshot on. */
  get ready(): boolean {
    return this.lastInputTick !== null;
  }

  /** How far behind the newest possible news the others are shown. */
  get interpolationDelay(): number {
    return (this.clock.inputTime - this.clock.viewTime) * TICK_MS;
  }

  get untilNextTick(): number {
    if (this.isPaused) return TICK_MS;
    return (Math.floor(this.clock.inputTime) + 1 - this.clock.inputTime) * TICK_MS;
  }

  private get times(): Times {
    // A pause sends no later tick, so whoever arrives during one would wait for ever to be shown the first.
    const view = this.isPaused ? Math.max(this.clock.viewTime, this.world.tick) : this.clock.viewTime;
    return { view, self: this.clock.inputTime + this.lead };
  }

  /** Throws a `WireError` if the bytes are not a snapshot that follows on from the last. */
  receive(bytes: Uint8Array, now: number): void {
    if (this.nextMap) this.enter(this.nextMap);
    const { world, clock } = this;
    const snapshot = decode(snapshotLayout, bytes);
    clock.observe(world.tickOf(snapshot), snapshot.fresh ? null : snapshot.ticks, now);
    if (snapshot.fresh) {
      this.lastInputTick = Math.floor(clock.inputTime);
      this.ports.intent.releaseTrigger();
    }
    const wasAlive = world.prediction.confirmed.state.alive;
    world.apply(snapshot, this.times);
    if (snapshot.inputs > 0) {
      const lead = world.tick + world.prediction.pending.length - (this.lastInputTick ?? 0);
      this.lead += (Math.max(0, lead) - this.lead) * 0.2;
    }
    this.report(snapshot);
    if (wasAlive && world.death) this.ports.emit({ type: 'death', death: world.death });
  }

  receiveRoom(bytes: Uint8Array): void {
    this.ports.roster.apply(decode(roomChangesLayout, bytes));
  }

  receiveMap(bytes: Uint8Array): void {
    this.nextMap = decode(mapLayout, bytes);
  }

  /** Makes, predicts and sends an input for each tick that has passed, calling `afterTick` after each. */
  advance(now: number, afterTick?: () => void): void {
    const { clock } = this;
    if (this.lastInputTick === null) return;
    if (this.isPaused) {
      afterTick?.();
      return;
    }
    clock.advance(now);
    const due = Math.floor(clock.inputTime);
    if (Math.abs(due - this.lastInputTick) > MAX_CATCH_UP_TICKS) this.lastInputTick = due - 1;
    while (this.lastInputTick < due) {
      this.lastInputTick++;
      this.tick(clock.viewTime - (clock.inputTime - this.lastInputTick));
      afterTick?.();
    }
  }

  /**
   * What to show now. With `preview`, the local player is part of the way into the tick to come, run on
   * the controls as they stand, so that a key or a click shows on the very next frame at any frame rate.
   */
  frame(preview: boolean): LiveFrame {
    const { world, times, clock } = this;
    const { roster, intent } = this.ports;
    const { rules } = world;
    const passed = Math.max(0, times.view - this.shownAt);
    this.shownAt = times.view;
    world.prediction.fadeError(passed);

    const bullets: ShownBullet[] = [];
    let next = world.prediction.state;
    if (preview && !this.stalled && !this.isPaused) {
      next = copyState(next);
      const input = intent.peek(times.view);
      const shot = stepPlayer(rules, world.terrain, next, input);
      if (shot) {
        // A charged shot comes when the trigger is let go.
        if (input.shooting) intent.pullTrigger();
        world.ownBullets.preview(shot, bullets);
      }
    }
    const entities = showEntities(rules, world, roster, times.view);
    const self = showSelf(
      rules,
      world,
      roster,
      next,
      Math.max(0, clock.inputTime - (this.lastInputTick ?? 0)),
      entities,
    );
    const players = showPlayers(rules, world, roster, times.view, entities);
    const zombies = showZombies(rules, world, times.view, entities);
    const targets = (players.filter(({ ally }) => !ally || roster.match.friendlyFire) as Target[]).concat(zombies);
    for (const { id, kind, x, y, radius, friendly } of entities)
      if (!friendly && kind in GADGET_RADII) targets.push({ id, x, y, vx: 0, vy: 0, radius });
    world.ownBullets.show(times.view, passed, targets, bullets);
    world.otherBullets.show(times, passed, self.alive ? [self] : [], bullets, entities);
    const followed = players.find(({ id }) => id === world.followedId) ?? null;
    const focus = followed ?? world.lastSeenAt ?? self;
    const { match } = roster;
    const fallen = match.markers
      .filter(({ kind }) => kind === 'fallen')
      .map(({ id, x, y, progress }) => ({ id, x, y, progress, name: roster.get(id).name }));
    const { scenery, terrain } = world;
    const tick = times.view;
    return {
      tick,
      self,
      followed,
      focus,
      players,
      bullets,
      entities,
      orbs: scenery.orbs,
      zombies,
      fallen,
      speaker: null,
      pings: [],
      match,
      rules,
      terrain,
      roster,
      viewer: showViewer(world, roster),
      radar: () => ({
        zombies: world.radar.dotsAt(tick, zombies),
        allies: world.allies.dotsAt(
          tick,
          players.filter((player) => player.ally && player !== followed),
        ),
      }),
    };
  }

  /** Call when frames are about to stop, as in a hidden tab. Nothing that was pressed is left to act afterwards. */
  suspend(): void {
    this.ports.intent.releaseTrigger();
    if (this.unsent.length > 0) this.flush(null);
  }

  private get isPaused(): boolean {
    return this.ports.roster.match.isPaused;
  }

  private enter(map: ArenaMap): void {
    const { prediction } = this.world;
    this.nextMap = null;
    this.world = new KnownWorld(this.ports.rules, { ...this.welcome, map });
    this.world.prediction.continueFrom(prediction);
  }

  private get stalled(): boolean {
    return this.world.prediction.pending.length >= MAX_PENDING;
  }

  private tick(viewTick: number): void {
    const { prediction } = this.world;
    if (this.stalled) this.ports.intent.releaseTrigger();
    if (this.stalled || this.world.isWatcher) return;
    const input = this.ports.intent.take(viewTick);
    if (this.wantsRespawn && !prediction.state.alive && prediction.inputCount % RESPAWN_RETRY_TICKS === 0) {
      input.choice = { kind: 'respawn', index: 0 };
    }
    prediction.apply(input);
    this.unsent.push(input);
    if (this.unsent.length >= INPUTS_PER_PACKET) this.flush(null);
  }

  private flush(echo: number | null): void {
    const sequence = (this.world.prediction.inputCount - this.unsent.length) % 2 ** SEQUENCE_BITS;
    // An echo goes alone, so that inputs keep their even beat.
    const inputs = echo === null ? this.unsent.splice(0) : [];
    this.ports.send(encode(inputPacketLayout, { sequence, inputs, echo }));
  }

  private report({ events, gunfire }: Snapshot): void {
    const { emit } = this.ports;
    for (const { fatal } of gunfire?.own?.hits ?? []) emit({ type: 'hit', fatal });
    if (!events) return;
    if (events.probe) {
      this.ping = events.probe.ping;
      this.flush(events.probe.token);
    }
    for (const direction of events.hurts) emit({ type: 'hurt', from: (direction * 2 * Math.PI) / HURT_TURN });
    for (const { killer, killerName, victim, means } of events.kills) {
      if (killerName) this.ports.roster.remember(killer.id, killerName);
      emit({ type: 'kill', killer, victim, means });
    }
    for (const { victim, xp } of events.assists) emit({ type: 'assist', victim, xp });
    for (const fatal of events.strikes) emit({ type: 'hit', fatal });
  }
}
