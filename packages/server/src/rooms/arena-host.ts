import {
  ArenaState,
  HORDE_PHASES,
  HordeState,
  LeaderboardRow,
  MatchState,
  type ModeId,
  packOutfit,
  type Random,
  RosterEntry,
  type Rules,
  type Worn,
} from '@guncircle/shared';
import { createChance, drawFrom } from '../arena/chance.ts';
import { LEADERBOARD_TICKS, rankPlayers, stepWorld } from '../arena/game-loop.ts';
import { generateMap } from '../arena/map-generator.ts';
import { addPlayer, createWatcher, removePlayer } from '../arena/spawning.ts';
import { createWorld, isWatcher, type Player, type World, type WorldEvent } from '../arena/world.ts';
import { BotCrew, type CrewPlan } from '../bots/bot-crew.ts';
import { botOutfit } from '../bots/bot-outfit.ts';
import { NEW_MODE } from '../modes/modes.ts';
import { Lineup } from '../replication/lineup.ts';
import { Link, type Peer } from '../replication/link.ts';
import { Post } from '../replication/post.ts';
import { copyRows, copyStatus } from './match-state.ts';

const STATUS_TICKS = 12;

export interface ArenaPlan extends CrewPlan {
  arenaSize: number;
  mode: ModeId;
  zombies: number;
}

export interface ArenaOptions extends ArenaPlan {
  rules: Rules;
  mapSeed: number;
  seed: string | number;
  /** Sends the changes to `state` to every client. */
  publishState(): void;
}

/** One arena and its connections, with no sockets and no clock, so that a test or a benchmark can run it. */
export class ArenaHost {
  readonly world: World;
  readonly state = new ArenaState({
    horde: new HordeState({ phase: 0, x: 0, y: 0 }),
    match: new MatchState(),
    watchers: 0,
    isPrivate: false,
  });
  readonly crew: BotCrew;
  private readonly links = new Map<Player, Link>();
  private readonly lineup: Lineup;
  private readonly publishState: () => void;
  private readonly post: Post;
  private readonly probeRandom: Random;
  private rosterChanged = false;

  constructor(options: ArenaOptions) {
    const { rules, arenaSize, mapSeed, zombies, seed, publishState } = options;
    const mode = NEW_MODE[options.mode]();
    const map = generateMap(arenaSize, mapSeed, mode.hasOutposts ? rules.npcs : []);
    this.world = createWorld(rules, mode, map, seed, zombies);
    this.probeRandom = drawFrom(createChance(seed, 'probes'));
    this.lineup = new Lineup(arenaSize);
    this.post = new Post(arenaSize);
    this.crew = new BotCrew(options);
    this.publishState = publishState;
    this.onRosterChange();
    this.copyStatus();
  }

  /** A newcomer begins near the first character. */
  join(name: string, isNewcomer: boolean = false): Player {
    const player = addPlayer(this.world, name, false, isNewcomer ? this.world.terrain.posts[0] : undefined);
    this.onRosterChange();
    return player;
  }

  watch(): Player {
    this.state.watchers++;
    return createWatcher(this.world);
  }

  leave(player: Player): void {
    this.disconnect(player);
    if (isWatcher(player)) this.state.watchers--;
    else this.removePerson(player);
    this.onRosterChange();
  }

  /** Shows everyone what a player wears. */
  dress(player: Player, worn: Worn): void {
    const entry = this.state.roster.get(String(player.id));
    if (entry) entry.outfit = packOutfit(this.world.rules.skins, worn);
  }

  connect(player: Player, peer: Peer): Link {
    const link = new Link(this.world, player, peer, this.probeRandom);
    this.links.set(player, link);
    return link;
  }

  /** The body stays in play. */
  disconnect(player: Player): void {
    this.links.delete(player);
    player.inputs.restart();
  }

  linkOf(player: Player): Link | undefined {
    return this.links.get(player);
  }

  /** `now` is in milliseconds. Gives what happened. */
  tick(now: number): WorldEvent[] {
    this.crew.play(this.world);
    const events = stepWorld(this.world);
    this.post.deliver(this.world, events, this.links);
    // Before the snapshots, so that a client has a player's name by the time it sees them.
    if (this.rosterChanged || this.world.tick % STATUS_TICKS === 0) {
      this.rosterChanged = false;
      if (this.world.tick % LEADERBOARD_TICKS === 0) this.copyLeaderboard();
      this.copyStatus();
      this.publishState();
    }
    this.lineup.update(this.world);
    for (const link of this.links.values()) link.update(this.lineup, now);
    return events;
  }

  private removePerson(player: Player): void {
    const { world } = this;
    removePlayer(world, player);
    if (world.players.some(({ bot }) => !bot)) return;
    world.mode.restart(world);
    this.copyStatus();
  }

  private onRosterChange(): void {
    const { world, state } = this;
    this.crew.muster(world);
    const present = new Map(world.players.map((player) => [String(player.id), player]));
    for (const id of [...state.roster.keys()]) if (!present.has(id)) state.roster.delete(id);
    for (const [id, player] of present) {
      if (state.roster.has(id)) continue;
      state.roster.set(id, new RosterEntry({ name: player.name, bot: player.bot, team: player.team }));
      if (player.bot) this.dress(player, botOutfit(world.rules.skins, player));
    }
    rankPlayers(world);
    this.copyLeaderboard();
    this.rosterChanged = true;
  }

  private copyStatus(): void {
    const { world, state } = this;
    const { phase, rally } = world.horde;
    Object.assign(state.horde, { phase: HORDE_PHASES.indexOf(phase), ...rally });
    copyStatus(state.match, world.mode.status(world));
    for (const { id, team } of world.players) {
      const entry = state.roster.get(String(id));
      if (entry && entry.team !== team) entry.team = team;
    }
  }

  private copyLeaderboard(): void {
    const rows = this.world.leaderboard.map(({ id, xp }) => ({ id, xp }));
    copyRows(this.state.leaderboard, rows, (values) => new LeaderboardRow(values));
  }
}
