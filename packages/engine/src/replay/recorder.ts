import { breedOf } from '@guncircle/shared';
import {
  type ArenaHeader,
  BLOCK_STEPS,
  BODY_TURN,
  type Body,
  type Changes,
  drawnPart,
  RoomDiffer,
  type RoomParts,
  type Sketch,
  STEP_TICKS,
  type Step,
  StepWriter,
  Timeline,
} from '@guncircle/shared/replay';
import { statusOf } from '../match/match.ts';
import { partyIn } from '../missions/party.ts';
import { progressOf } from '../missions/progress.ts';
import { listingOfMode } from '../modes/modes.ts';
import { memberOf, roundMarkers, STATUS_TICKS, scoreboardOf } from '../replication/room-feed.ts';
import { kindOf } from '../world/entities.ts';
import { type Entity, isPlayer, isZombie, type Target, type Tracked } from '../world/entity-types.ts';
import type { WorldEvent } from '../world/events.ts';
import type { World } from '../world/world.ts';
import { FlightLog } from './flight-log.ts';

/** Records one world, with nothing hidden. It only reads the world, and hands out blocks as they fill. */
export class Recorder {
  readonly world: World;
  readonly timeline = new Timeline();
  readonly firstTick: number;
  private readonly emit: (block: Uint8Array) => void;
  private readonly writer: StepWriter;
  private readonly flights = new FlightLog();
  private readonly room = new RoomDiffer();
  /** The ids under which still entities were recorded. */
  private readonly stills = new Map<Entity, { id: number; look: number }>();
  private stillIds = 0;
  private readonly touched = new Set<Entity>();
  private pending: Required<Pick<Changes, 'events' | 'sketches' | 'logs'>> = { events: [], sketches: [], logs: [] };
  private sampledAt = -1;
  private roomAt = -Infinity;
  private players: unknown = null;

  constructor(world: World, emit: (block: Uint8Array) => void) {
    this.world = world;
    this.emit = emit;
    this.firstTick = world.tick;
    this.writer = new StepWriter(world.kinds.map(({ id }) => id));
    for (const { channel, entities } of world.turns)
      if (channel === 'still') for (const entity of entities) this.touched.add(entity);
    this.sample();
  }

  /** `spriteOf` gives a character's sheet in base 64, by its index among the world's. */
  header(recordedAt: number, spriteOf: (npc: number) => string | undefined = () => undefined): ArenaHeader {
    const { rules, mission, mode, map, kinds } = this.world;
    const { size, obstacles, npcSpawns, name, palette, places, nests, isPeaceful } = map;
    const { npcs } = mission ?? rules;
    const listing = listingOfMode(mode);
    return {
      game: 'arena',
      recordedAt,
      mode: { id: mode.id, name: mission?.name ?? listing?.name ?? mode.id, unit: listing?.unit ?? '' },
      content: drawnPart(rules, npcs),
      sprites: Object.fromEntries(
        npcSpawns.flatMap(({ npc }) => (spriteOf(npc) ? [[npcs[npc]?.id, spriteOf(npc)]] : [])),
      ),
      map: { size, obstacles, npcSpawns, name, palette, places, nests, isPeaceful },
      kinds: kinds.map(({ id }) => id),
      viewer: null,
    };
  }

  /** Call after each tick, with its events. */
  note(events: readonly WorldEvent[]): void {
    for (const event of events) {
      if (event.type === 'change') this.touched.add(event.entity);
      else if (event.type === 'shot') this.flights.add(event.bullets);
      else if (event.type === 'death' || (event.type === 'damage' && event.fatal)) this.noteEnd(event);
    }
    if (this.world.tick >= this.sampledAt + STEP_TICKS) this.sample();
  }

  sketch(sketch: Sketch): void {
    this.pending.sketches = [...this.pending.sketches.filter(({ player }) => player !== sketch.player), sketch];
  }

  log(player: number, text: string): void {
    this.pending.logs.push({ player, text });
  }

  /** Hands out what is left. If this tick has had its sample, the last one is of the tick after. */
  finish(): void {
    this.roomAt = -Infinity;
    this.sample(true);
  }

  private noteEnd(event: WorldEvent & { type: 'death' | 'damage' }): void {
    const { events } = this.pending;
    if (event.type === 'death') {
      const { victim, death } = event;
      events.push({
        type: 'death',
        x: Math.round(victim.x),
        y: Math.round(victim.y),
        victim: victim.id,
        killer: death.killer,
        means: death.means,
      });
    } else if (isZombie(event.target) && breedOf(this.world.rules, event.target).boss)
      events.push({ type: 'boss', breed: event.target.breed, by: isPlayer(event.source) ? event.source.id : 0 });
  }

  private sample(isLast = false): void {
    const { world, writer } = this;
    const tick = Math.max(world.tick, this.sampledAt + 1);
    const step: Step = {
      tick,
      isKey: this.sampledAt < 0,
      bodies: this.bodies(),
      come: [],
      gone: [],
      wear: [],
      stretches: this.flights.take(world, isLast),
      changes: this.changes(),
    };
    for (const entity of this.touched) this.review(entity, step);
    this.touched.clear();
    this.sampledAt = tick;
    writer.write(step);
    if (step.changes) this.timeline.add(tick, step.changes);
    if (isLast || writer.count === BLOCK_STEPS) this.emit(writer.take());
  }

  private bodies(): Body[] {
    const { world } = this;
    const bodies: Body[] = [];
    for (const { kind, channel, entities } of world.turns) {
      if (channel !== 'tracked') continue;
      for (const entity of entities as (Tracked & Partial<Target>)[]) {
        if (!entity.alive) continue;
        const { hp = 1, maxHp = 1 } = entity;
        const player = isPlayer(entity) ? entity : null;
        bodies.push({
          kind: kind.id,
          id: entity.id,
          x: Math.round(entity.x) | 0,
          y: Math.round(entity.y) | 0,
          angle: Math.round((kind.facing?.(entity) ?? 0) * BODY_TURN) & (BODY_TURN - 1),
          hp: Math.ceil(player ? hp : (100 * hp) / maxHp) | 0,
          look: (kind.look?.(world, entity) ?? 0) | 0,
          maxHp: player ? Math.round(maxHp) | 0 : 0,
          level: player?.level ?? 0,
          xp: (player?.xp ?? 0) | 0,
          ammo: player?.ammo[player.gun] ?? 0,
        });
      }
    }
    return bodies;
  }

  private review(entity: Entity, { come, gone, wear }: Step): void {
    const { world, stills } = this;
    const { kind, x, y, alive } = entity;
    if (kind === 'crate' || kind === 'barrel') {
      const { id } = entity as Tracked;
      if (this.sampledAt >= 0 || world.wear[id]) wear.push([id, world.wear[id] as number]);
      return;
    }
    const [known, look] = [stills.get(entity), kindOf(world, entity).look?.(world, entity) ?? 0];
    if (alive && known?.look === look) return;
    if (known) gone.push(known.id);
    if (!alive) return void stills.delete(entity);
    stills.set(entity, { id: ++this.stillIds, look });
    come.push({ kind, id: this.stillIds, x: Math.round(x), y: Math.round(y), look });
  }

  private changes(): Changes | null {
    const { world, pending } = this;
    const changes: Changes = {};
    // The ranking is made anew when anyone comes or goes, and a name must be known before its body.
    if (
      world.tick >= this.roomAt + 2 * STATUS_TICKS ||
      world.leaderboard !== this.players ||
      pending.events.length > 0
    ) {
      Object.assign(changes, this.room.changesIn(this.roomParts()));
      this.roomAt = world.tick;
      this.players = world.leaderboard;
    }
    for (const [name, list] of Object.entries(pending)) if (list.length > 0) Object.assign(changes, { [name]: list });
    this.pending = { events: [], sketches: [], logs: [] };
    return Object.keys(changes).length > 0 ? changes : null;
  }

  private roomParts(): Partial<RoomParts> {
    const { world } = this;
    const { markers, ...status } = statusOf(world);
    const party = partyIn(world);
    return {
      members: world.players.map(memberOf),
      scoreboard: scoreboardOf(world),
      status,
      markers: roundMarkers(markers).map((marker) => ({
        ...marker,
        progress: Math.round(100 * marker.progress) / 100,
      })),
      ...(world.mission && party && { mission: progressOf(world, world.mission, party) }),
    };
  }
}
