import {
  type LobbyOrder,
  type LobbyState,
  type MapDocument,
  type MatchOrder,
  type MatchSettings,
  MISSION,
  type Mission,
  type Preset,
  type Random,
  TICK_RATE,
} from '@guncircle/shared';
import type { MatchPlan } from '../match/plan.ts';
import { peopleIn } from '../match/sides.ts';
import { modeListings } from '../modes/modes.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { createChance, drawFrom } from '../world/chance.ts';
import type { Player } from '../world/entity-types.ts';
import type { WorldEvent } from '../world/events.ts';
import { type Evening, NEW_EVENING, withResult } from './evening.ts';
import { Lineup } from './lineup.ts';
import { planMatch, planMission, planWarmUp, residentsOf, settle, settleMission } from './plans.ts';
import { Vote } from './vote.ts';

export interface LobbyOptions {
  settings: MatchSettings;
  /** The map that the settings name. */
  map?: MapDocument | undefined;
  /** Those that may be picked. */
  missions?: readonly Mission[];
  /** To go on from. */
  evening?: Evening | undefined;
  /** Fixes every map. */
  mapSeed?: number | undefined;
}

type Limits = Pick<MatchSettings, 'minutes' | 'scoreLimit' | 'teams'>;

/** Takes a room from its warm-up through match after match. It changes the simulation only by commands. */
export class Lobby {
  settings: MatchSettings;
  evening: Evening;
  /** While true, it waits for its owner though everyone is ready. */
  isHeld = false;
  private readonly simulation: Simulation;
  private readonly random: Random;
  private readonly mapSeed: number | undefined;
  private readonly ready = new Set<Player>();
  /** Each mode keeps its limits, and each way of dividing the room its teams. */
  private readonly limits = new Map<string, Limits>();
  private readonly lineups = new Map<string, Lineup>();
  /** By their ids: the chosen map, and the last that was played. */
  private readonly maps = new Map<string, MapDocument>();
  private readonly missions: readonly Mission[];
  private vote: Vote | null = null;
  private lastPlayed: MatchSettings;

  constructor(
    simulation: Simulation,
    seed: string | number,
    { settings, map, missions = [], evening = NEW_EVENING, mapSeed }: LobbyOptions,
  ) {
    this.simulation = simulation;
    this.random = drawFrom(createChance(seed, 'lobby'));
    this.settings = this.lastPlayed = settings;
    this.evening = evening;
    this.mapSeed = mapSeed;
    this.missions = missions;
    if (map) this.maps.set(settings.map, map);
  }

  get isOpen(): boolean {
    return this.simulation.world.mode.isWarmUp === true;
  }

  state(): LobbyState {
    const { settings, vote, people } = this;
    return {
      settings,
      ready: people.filter((person) => this.ready.has(person)).map(({ id }) => id),
      voteSeconds: vote ? Math.max(1, Math.ceil((vote.endsAt - this.simulation.world.tick) / TICK_RATE)) : 0,
      votes: vote?.count(people.map(({ id }) => id)) ?? [],
      played: this.evening.played,
    };
  }

  /** For someone who is about to join. During a match, it leaves a stranger's team to the match. */
  teamFor(name: string): number | undefined {
    const { lineup, isOpen, people } = this;
    const team =
      lineup.formerTeam(name, this.simulation.world.players) ?? (isOpen ? lineup.freeTeam(people) : undefined);
    if (team) lineup.put(name, team);
    return team;
  }

  hear(player: Player, order: LobbyOrder): void {
    if (!this.isOpen || !this.people.includes(player)) return;
    if (order.type === 'team') this.move(player, order.team);
    if (order.type === 'vote' && this.isListed(order.mode)) this.vote?.cast(player.id, order.mode);
    if (order.type === 'rematch') this.vote?.cast(player.id, this.lastPlayed.mode);
    if (order.type === 'rematch' || (order.type === 'ready' && order.isReady)) this.ready.add(player);
    else if (order.type === 'ready') this.ready.delete(player);
  }

  /** An order of the owner's. `ratingOf` gives a person's skill in public matches, where 1 is the usual. */
  obey(order: MatchOrder, ratingOf: (person: Player) => number = () => 1): void {
    const { simulation, lineup, people } = this;
    if (order.type === 'pause' || order.type === 'resume')
      simulation.apply({ type: 'pause', isPaused: order.type === 'pause' });
    else if (order.type === 'end') this.end();
    else if (!this.isOpen) return;
    else if (order.type === 'configure') this.configure(order.settings);
    else if (order.type === 'move')
      this.move(
        people.find(({ id }) => id === order.player),
        order.team,
      );
    else if (order.type === 'start' || order.type === 'restart') this.start(order.type === 'restart');
    else {
      if (order.type === 'shuffle') lineup.shuffle(people, this.random);
      else lineup.balance(people, (person) => ratingOf(person) * this.formOf(person));
      this.arrange();
    }
  }

  /** Call just before the order that chooses it. */
  offerMap(id: string, map: MapDocument): void {
    for (const kept of this.maps.keys())
      if (kept !== this.settings.map && kept !== this.lastPlayed.map) this.maps.delete(kept);
    this.maps.set(id, map);
  }

  /** Call after each tick, with its events. */
  step(events: readonly WorldEvent[]): void {
    for (const event of events) if (event.type === 'result') this.evening = withResult(this.evening, event.result);
    const { round, tick } = this.simulation.world;
    if (round?.result && tick >= round.shownUntil) this.reopen(new Vote(tick));
    if (!this.isOpen) return;
    const { vote, people } = this;
    const voters = vote?.count(people.map(({ id }) => id)).flatMap((count) => count.voters) ?? [];
    if (vote && (tick >= vote.endsAt || voters.length === people.length)) this.closeVote();
    if (!this.isHeld && people.length > 0 && people.every((person) => this.ready.has(person))) this.start(false);
  }

  /** Call when someone has left. A match that nobody is left in comes to nothing. */
  noteDeparture(player: Player): void {
    this.ready.delete(player);
    if (!this.isOpen && this.people.length === 0) this.reopen(null);
  }

  private get people(): Player[] {
    return peopleIn(this.simulation.world);
  }

  private get presets(): Preset[] {
    return this.simulation.world.rules.modes;
  }

  private get lineup(): Lineup {
    const fresh = new Lineup(this.settings, this.presets);
    if (!this.lineups.has(fresh.key)) this.lineups.set(fresh.key, fresh);
    return this.lineups.get(fresh.key) as Lineup;
  }

  /** From 0 to 1: the share of tonight's fights that a person has won. */
  private formOf({ name }: Player): number {
    const { kills = 0, deaths = 0 } = this.evening.standings.find((row) => row.name === name) ?? {};
    return (kills + 3) / (kills + deaths + 6);
  }

  private move(person: Player | undefined, team: number): void {
    if (
      !person ||
      !this.lineup.allows(
        team,
        this.people.filter((other) => other !== person),
      )
    )
      return;
    this.lineup.put(person.name, team);
    this.simulation.apply({ type: 'setTeam', player: person.id, team });
  }

  /** Gives everyone the team that the lineup has for them, or else one with room. */
  private arrange(): void {
    const { lineup, people } = this;
    const placed: Player[] = [];
    const place = (person: Player, team: number | undefined): void => {
      if (team === undefined) return;
      this.simulation.apply({ type: 'setTeam', player: person.id, team });
      lineup.put(person.name, team);
      placed.push(person);
    };
    for (const person of people) place(person, lineup.formerTeam(person.name, placed));
    for (const person of people) if (!placed.includes(person)) place(person, lineup.freeTeam(placed));
  }

  private configure(changes: Partial<MatchSettings>): void {
    if (changes.mode !== undefined && changes.mode !== MISSION && !this.isListed(changes.mode)) return;
    const { minutes, scoreLimit, ...lasting } = this.settings;
    const keyOf = ({ mode, mission }: typeof lasting): string => (mode === MISSION ? `${mode} ${mission}` : mode);
    this.limits.set(keyOf(lasting), { minutes, scoreLimit, teams: lasting.teams });
    const next = { ...lasting, ...(changes.mission && { mode: MISSION }), ...changes };
    const mission = next.mode === MISSION ? (this.missionCalled(next.mission) ?? this.missions[0]) : undefined;
    if (next.mode === MISSION && !mission) return;
    const wanted = {
      ...next,
      ...this.limits.get(keyOf({ ...next, mission: mission?.id ?? '' })),
      ...changes,
      mode: next.mode,
    };
    this.settings = mission
      ? settleMission(wanted, mission)
      : settle(wanted, true, this.maps.get(wanted.map), this.presets);
    // The owner's choice outranks the vote.
    if (changes.mode || changes.mission) this.vote = null;
    this.arrange();
  }

  private isListed(mode: string): boolean {
    return modeListings(this.presets).some(({ id }) => id === mode);
  }

  private missionCalled(id: string): Mission | undefined {
    return this.missions.find((mission) => mission.id === id);
  }

  private closeVote(): void {
    const mode = this.vote?.leader(this.people.map(({ id }) => id));
    this.vote = null;
    if (mode) this.configure({ mode });
  }

  private start(isRematch: boolean): void {
    if (this.people.length === 0) return;
    if (isRematch) this.configure(this.lastPlayed);
    this.closeVote();
    this.ready.clear();
    this.lastPlayed = this.settings;
    const npcs = residentsOf(this.simulation.world.rules);
    const { settings } = this;
    const mission = settings.mode === MISSION && this.missionCalled(settings.mission);
    this.begin(
      mission
        ? planMission(mission, settings, true)
        : planMatch(settings, true, this.nextMapSeed(), npcs, this.maps.get(settings.map), this.presets),
    );
  }

  /** During the countdown it is called off, and after that it counts as it stands. */
  private end(): void {
    const { round, tick } = this.simulation.world;
    if (round && tick <= round.startsAt) this.reopen(null);
    else this.simulation.apply({ type: 'stop' });
  }

  private reopen(vote: Vote | null): void {
    for (const { name, team } of this.people) if (team) this.lineup.put(name, team);
    this.vote = vote;
    this.begin(planWarmUp(this.settings, this.nextMapSeed(), residentsOf(this.simulation.world.rules)));
    this.arrange();
  }

  private nextMapSeed(): number {
    return this.mapSeed ?? Math.floor(this.random() * 2 ** 32);
  }

  private begin(plan: MatchPlan): void {
    this.simulation.apply({ type: 'begin', plan: { ...plan, mode: plan.mode.id } });
  }
}
