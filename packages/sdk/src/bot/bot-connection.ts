import {
  breedOf,
  clamp,
  type Killer,
  MAX_CHAT_LENGTH,
  type Point,
  TICK_RATE,
  unpackMeans,
  viewAround,
} from '@guncircle/shared';
import type * as api from '../api.ts';
import { castOf, type LiveFrame } from '../arena/frame.ts';
import { matchView } from '../arena/match-view.ts';
import type { Connection } from '../connection.ts';
import { BotTalk } from './bot-talk.ts';
import { choiceOf, indexOf } from './choices.ts';
import { addOwnDetails, canHit, charactersIn, entityView, missionView, obstaclesIn } from './view-parts.ts';

/** The public face of a `Connection`: ids from the content where the inside has numbers. */
export class BotConnection implements api.ArenaConnection {
  readonly inner: Connection;

  private readonly talking: BotTalk;
  constructor(connection: Connection) {
    this.inner = connection;
    this.talking = new BotTalk(connection);
  }

  onTick(listener: (view: api.ArenaView) => void): () => void {
    return this.inner.onTick((frame) => listener(this.viewOf(frame)));
  }

  onKill(listener: (kill: api.Kill) => void): () => void {
    return this.inner.events.add((event) => {
      if (event.type !== 'kill') return;
      const { kind, item } = unpackMeans(this.inner.rules, event.means);
      const victim = this.fighter({ zombie: false, id: event.victim });
      listener({ killer: this.fighter(event.killer), victim, cause: item?.id ?? kind });
    });
  }

  onDeath(listener: (death: api.Death) => void): () => void {
    return this.inner.events.add((event) => {
      if (event.type !== 'death') return;
      const { killer, ticksAlive, kills, level } = event.death;
      listener({ killer: killer && this.fighter(killer), secondsAlive: ticksAlive / TICK_RATE, kills, level });
    });
  }

  onClose(listener: (error: api.ConnectionError) => void): () => void {
    return this.inner.onClose(listener);
  }

  control(controls: Partial<api.Controls>): void {
    this.inner.control(controls);
  }

  upgrade(stat: api.Stat): void {
    this.inner.choose(choiceOf(this.inner.rules, 'upgrade', stat));
  }

  chooseBranch(id: string): void {
    this.inner.choose(choiceOf(this.inner.rules, 'branch', id));
  }

  choosePerk(stat: api.Stat): void {
    this.inner.choose(choiceOf(this.inner.rules, 'perk', stat));
  }

  switchGun(id: string): void {
    this.inner.choose(choiceOf(this.inner.rules, 'gun', id));
  }

  reload(): void {
    this.inner.choose({ kind: 'reload', index: 0 });
  }

  canHit(point: Point): boolean {
    const { rules, session } = this.inner;
    const { prediction, terrain } = session.world;
    return canHit(rules, terrain, prediction.state, point);
  }

  ready(isReady: boolean = true): void {
    this.inner.order({ type: 'ready', isReady: Boolean(isReady) });
  }

  chooseTeam(team: number): void {
    if (!Number.isSafeInteger(team)) throw new TypeError('A team is a whole number from 1.');
    this.inner.order({ type: 'team', team });
  }

  start(): void {
    this.inner.order({ type: 'start' });
  }

  say(text: string, to: 'room' | 'team' = 'room'): void {
    if (typeof text !== 'string' || text.length > MAX_CHAT_LENGTH)
      throw new TypeError(`A message is text of up to ${MAX_CHAT_LENGTH} characters.`);
    indexOf(to, ['room', 'team'], 'audience');
    this.inner.say({ type: 'say', text, to });
  }

  ping({ x, y }: Point): void {
    if (!Number.isFinite(x + y)) throw new TypeError('A point has a finite x and y.');
    const inside = (value: number): number => Math.round(clamp(value, 0, this.inner.session.world.terrain.size));
    this.inner.say({ type: 'ping', x: inside(x), y: inside(y) });
  }

  onChat(listener: (line: api.ChatView) => void): () => void {
    return this.inner.chat.messages.add((message) => {
      if (message.type !== 'line') return;
      const { name, to, text = null, phrase = null, at = null } = message;
      listener({ name, to, text, phrase, at });
    });
  }

  talk(id: string): Promise<api.PassageView> {
    return this.talking.open(id);
  }

  choose(choice: number): Promise<api.PassageView> {
    return this.talking.choose(choice);
  }

  answer(text: string): Promise<api.PassageView> {
    return this.talking.answer(text);
  }

  note(): Promise<void> {
    return this.talking.note();
  }

  leave(): Promise<void> {
    return this.inner.leave();
  }

  private fighter({ zombie, id }: Killer): api.Fighter {
    const { rules, roster, session } = this.inner;
    if (zombie) return { id: null, name: breedOf(rules, { breed: id }).name, you: false };
    return { id, name: roster.get(id).name, you: id === session.world.playerId };
  }

  private viewOf(frame: LiveFrame): api.ArenaView {
    const {
      self: { state, vitals, ...self },
      players,
      bullets,
      orbs,
      zombies,
      fallen,
      match,
      roster,
      tick,
    } = frame;
    const { rules, session } = this.inner;
    const { terrain } = session.world;
    const view = viewAround(self, terrain.size);
    return {
      self: addOwnDetails(self, rules, state, vitals, match),
      players,
      bullets,
      orbs,
      zombies,
      entities: frame.entities.map(entityView),
      fallen,
      match: matchView(match, roster),
      mission: missionView(roster, tick),
      characters: charactersIn(view, terrain, castOf(this.inner)),
      obstacles: obstaclesIn(view, terrain, state.doors),
      arenaSize: terrain.size,
    };
  }
}
