import {
  because,
  type ChatMessage,
  CLOSE_REMOVED,
  CLOSE_REPLACED,
  closeReasonOf,
  type Faction,
  frameSize,
  MESSAGE_HEADER,
  Message,
  NO_TEAM,
  Refusal,
  type TableKind,
  type TableMessage,
  type TableOptions,
  type Why,
} from '@guncircle/shared';
import { endBlock, headerBlock } from '@guncircle/shared/replay-file';
import { Chat, chatRequest, type Participant, Status } from '../chat/chat.ts';
import { type Client, CloseCode, JoinRefusal } from '../colyseus/guarded-room.ts';
import { tableRequest } from '../crucible/requests.ts';
import { SeatedProfiles } from '../crucible/seated-profiles.ts';
import { type Guest, type SeatOptions, TableRefusal } from '../crucible/seating.ts';
import { Table } from '../crucible/table.ts';
import { TableRatings } from '../crucible/table-ratings.ts';
import { recordFor, replayOf, viewFor, winsPill } from '../crucible/table-view.ts';
import type { Lease } from '../limits/ledger.ts';
import { newId } from '../profiles/secrets.ts';
import { readJson, sendJson } from './frames.ts';
import { GameRoom } from './game-room.ts';
import type { Ticket } from './ticket.ts';

const STEP_MS = 100;
/** A table costs far less than an arena. */
export const TABLES_PER_ROOM = 10;
const MAX_MESSAGES_PER_SECOND = 40;
/** A view is about 20 KB, and 80 in the longest match, so a client this far behind has stopped reading. */
const MAX_UNSENT_BYTES = 1_000_000;

/** What the matchmaker knows of a table. No client is sent it. */
export interface TableListing {
  /** The seats that a quick match may take. */
  open: Faction[];
}

interface Line {
  client: Client;
  ticket: Ticket;
  /** What it was last sent, so that another player's private act sends it nothing. */
  shown: string;
}

/** Joins sockets and storage to a `Table`. */
export abstract class CrucibleRoom extends GameRoom<TableListing> {
  /** The open tables of this process. */
  protected abstract readonly tables: Set<CrucibleRoom>;
  // Waiting for friends, or for a round, is part of the game.
  protected override readonly patience = 4;
  table!: Table;
  private chat!: Chat;
  private seated!: SeatedProfiles;
  private ratings?: TableRatings;
  /** By profile id. */
  private readonly lines = new Map<string, Line>();
  private readonly recordId = newId();
  private storing: Promise<void> | null = null;
  private timer?: NodeJS.Timeout;

  override onCreate({
    kind,
    options,
    roomLease,
  }: {
    kind: TableKind;
    options?: Partial<TableOptions>;
    roomLease?: Lease;
  }): void {
    const { settings, pack, crucible, profiles } = this.context;
    const { tables } = this;
    if (tables.size >= settings.maxRooms * TABLES_PER_ROOM) throw new JoinRefusal(Refusal.full, because('tablesFull'));
    const setting = { content: pack.content, headlines: pack.headlines, chance: crucible.newChance() };
    this.table = new Table(kind, setting, crucible.now(), options);
    if (kind === 'quick') this.ratings = new TableRatings(profiles);
    this.seated = new SeatedProfiles(profiles);
    this.chat = new Chat(this.context, {
      id: this.roomId,
      isPrivate: kind === 'private',
      participants: () => this.participants(),
      isPlaying: () => false,
    });
    this.patchRate = null;
    this.onMessageBytes(Message.chat, (client: Client, bytes: Uint8Array) => this.relay(client, bytes));
    this.onMessageBytes(Message.table, (client: Client, bytes: Uint8Array) => this.hear(client, bytes));
    this.timer = setInterval(() => this.tick(), STEP_MS);
    tables.add(this);
    this.open(roomLease);
  }

  /** The matchmaking route calls this before it reserves a connection. Gives the reason for a refusal. */
  admit(profile: Guest, options: SeatOptions): Why | null {
    const refusal = refusalOf(() => this.table.admit(profile, options, this.context.crucible.now()));
    this.advance();
    return refusal;
  }

  /** Frees a profile's seat for good. In mid-match a bot takes it. */
  unseat(profileId: string): void {
    const person = this.table.seating.find(profileId);
    if (person) this.table.seating.remove(person);
  }

  override onJoin(client: Client, ticket: Ticket & { profileId: string }): void {
    const { profileId } = ticket;
    this.checkIn(client, ticket);
    const person = this.table.seating.find(profileId);
    if (!person) throw new JoinRefusal(Refusal.gone, because('seatGivenUp'));
    this.expectOnly(client, [Message.table, Message.chat], MAX_MESSAGES_PER_SECOND);
    const replaced = this.lines.get(profileId);
    this.lines.set(profileId, { client, ticket, shown: '' });
    // It may have changed since the seat was given out.
    this.context.profiles.refresh(profileId);
    this.ratings?.load(profileId);
    if (replaced) this.kickClient(replaced.client.sessionId, CLOSE_REPLACED);
    person.awaySince = null;
    this.tell(client, this.chat.historyFor(profileId), Message.chat);
    this.advance();
  }

  override onLeave(client: Client): void {
    this.checkOut(client);
    const profileId = this.profileOf(client);
    if (!profileId) return;
    this.lines.delete(profileId);
    const person = this.table.seating.find(profileId);
    if (person) person.awaySince ??= this.context.crucible.now();
  }

  override async onDispose(): Promise<void> {
    void super.onDispose();
    clearInterval(this.timer);
    this.seated?.follow([]);
    this.tables.delete(this);
    await this.storing;
  }

  protected sendAway(sessionId: string, why: Why, closeCode: number): void {
    this.kickClient(sessionId, closeCode, closeReasonOf(why));
  }

  private profileOf(client: Client): string | undefined {
    return [...this.lines].find(([, line]) => line.client === client)?.[0];
  }

  private hear(client: Client, bytes: Uint8Array): void {
    const request = readJson(tableRequest, bytes);
    const person = this.table.seating.find(this.profileOf(client) ?? '');
    if (!request) this.refuse(client, 'the request is not one that a table takes');
    if (!request || !person || person.awaySince !== null) return;
    this.noteActivity(client.sessionId);
    this.updateProfiles();
    const why = refusalOf(() => this.table.hear(person, request, this.context.crucible.now()));
    if (why) this.tell(client, { type: 'refused', ...why });
    this.advance();
  }

  private relay(client: Client, bytes: Uint8Array): void {
    const request = readJson(chatRequest, bytes);
    this.noteActivity(client.sessionId);
    if (request && request.type !== 'ping') this.chat.hear(this.profileOf(client) ?? '', request);
    else this.refuse(client, 'the request is not one that a chat takes');
  }

  private participants(): Participant[] {
    return this.table.seating.everyone.flatMap(({ profile: { id }, name }) => {
      const line = this.lines.get(id);
      if (!line) return [];
      const guest = { name, profileId: id, address: line.ticket.address };
      const send = (message: ChatMessage): void => this.tell(line.client, message, Message.chat);
      return { key: id, name, guest, team: NO_TEAM, status: Status.playing, isWatcher: false, position: null, send };
    });
  }

  private tick(): void {
    try {
      const started = performance.now();
      this.advance();
      this.meter.countTick(performance.now() - started);
      if (!this.table.isAbandoned(this.context.crucible.now())) return;
      void this.disconnect(CloseCode.SERVER_SHUTDOWN);
    } catch (error) {
      this.closeOnError(error);
    }
    clearInterval(this.timer);
  }

  private advance(): void {
    const { table } = this;
    const now = this.context.crucible.now();
    this.updateProfiles();
    table.step(now);
    this.dismissUnseated();
    if (table.status === 'RESOLVING') this.storing ??= this.storeRound();
    const open = table.kind === 'quick' && !table.hasBegun ? table.seating.free : [];
    if (open.join() !== this.metadata?.open.join()) void this.setMetadata({ open });
    for (const person of table.seating.everyone) {
      const line = this.lines.get(person.profile.id);
      if (!line) continue;
      const view = viewFor(table, person);
      const shown = JSON.stringify(view);
      if (line.shown === shown) continue;
      line.shown = shown;
      this.tell(line.client, {
        type: 'view',
        view,
        msLeft: table.deadline && Math.max(0, Math.round(table.deadline - now)),
      });
    }
  }

  private updateProfiles(): void {
    const { everyone } = this.table.seating;
    this.seated.follow(everyone);
    // A Pill must not give the round's result away before it is revealed.
    if (!this.storing) this.seated.apply(everyone);
  }

  private dismissUnseated(): void {
    for (const [profileId, { client }] of this.lines) {
      if (this.table.seating.find(profileId)) continue;
      this.lines.delete(profileId);
      this.sendAway(client.sessionId, because('tableWentOn'), CLOSE_REMOVED);
    }
  }

  /** The result is shown only once its Pills are stored, or the database has been given up on for now. */
  private async storeRound(): Promise<void> {
    const { table } = this;
    const { profiles, replays } = this.context;
    const ratings = table.match?.isLastRound ? this.ratings?.rate(table) : undefined;
    const people = table.seating.people.filter(
      ({ faction }) => table.ownRounds[faction].length > 0 || ratings?.has(faction),
    );
    const replay = table.match?.isLastRound && replays.isOn && people.length > 0 ? this.record() : undefined;
    const id = `${this.recordId}-${table.matchNumber}`;
    for (const person of people)
      profiles.earn(person.profile.id, {
        pills: Number(winsPill(table, person)),
        matches: [{ ...recordFor(table, person, id), rating: ratings?.get(person.faction), replay }],
      });
    await Promise.allSettled(people.map(({ profile }) => profiles.settle(profile.id)));
    for (const [faction, { change }] of ratings ?? []) table.ratingChanges[faction] = change;
    table.reveal(this.context.crucible.now());
    this.storing = null;
  }

  private record(): string {
    const recording = this.context.replays.begin(headerBlock(replayOf(this.table)));
    recording.add(endBlock({ result: null }));
    void recording.close(true);
    return recording.id;
  }

  private tell(client: Client, news: TableMessage | ChatMessage, type: number = Message.table): void {
    const socket = client.ref as unknown as { bufferedAmount: number; terminate(): void };
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    else this.meter.countBytes(frameSize(MESSAGE_HEADER + sendJson(client, type, news)));
  }
}

function refusalOf(act: () => void): Why | null {
  try {
    act();
    return null;
  } catch (error) {
    if (error instanceof TableRefusal) return error.why;
    throw error;
  }
}
