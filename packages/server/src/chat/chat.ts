import {
  type ChatAnswer,
  type ChatLine,
  type ChatMessage,
  type ChatRequest,
  type Guest,
  MAX_CHAT_LENGTH,
  NO_TEAM,
  PHRASES,
  type Point,
  REPORT_REASONS,
  type ReportReason,
  TEAM_PHRASES,
} from '@guncircle/shared';
import QuickLru from 'quick-lru';
import { z } from 'zod';
import { visibleText } from '../names/visible-text.ts';
import { perSeconds } from '../per-second.ts';
import type { Services } from '../services.ts';

const LINES_KEPT = 60;
/** So many go to someone who reconnects, and with a report. */
const LINES_SHOWN = 20;
const WINDOW_SECONDS = 5;
const LINES_PER_SPEAKER = 6;
/** In a second. More requests than this get no answer at all. */
const MOST_ANSWERED = 20;
const REPORTS_PER_MINUTE = 3;
/**
 * In a window. During play the snapshots need most of each player's bytes. Typing cannot drown out pings and phrases,
 * those who look on cannot drown out the players, and no one speaker can use up a share.
 */
const ROOM_BYTES = { typed: 2000, signals: 1000, aside: 2000, atRest: 15_000 };
const TYPED_BYTES_PER_SPEAKER = 900;
const coordinate = z
  .int()
  .min(0)
  .max(2 ** 14);

export const chatRequest: z.ZodType<ChatRequest> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('say'), text: z.string().max(MAX_CHAT_LENGTH), to: z.enum(['room', 'team']) }),
  z.strictObject({ type: z.literal('phrase'), phrase: z.enum(PHRASES) }),
  z.strictObject({ type: z.literal('ping'), x: coordinate, y: coordinate }),
  z.strictObject({ type: z.literal('report'), name: z.string().max(400), reason: z.enum(REPORT_REASONS) }),
]);

/** A line reaches only those who are at least as far from play as its speaker, so nobody can tip off the living. */
export const Status = { playing: 0, dead: 1, out: 2 } as const;

/** Someone in a room, as they are at this moment. */
export interface Participant {
  /** It outlasts a reconnection. */
  key: string;
  /** No other participant has it. */
  name: string;
  guest: Guest;
  team: number;
  status: (typeof Status)[keyof typeof Status];
  isWatcher: boolean;
  /** Where they stand, if they are alive in an arena. */
  position: Point | null;
  send(message: ChatMessage): void;
}

export interface ChatRoom {
  id: string;
  isPrivate: boolean;
  participants(): Participant[];
  isPlaying(): boolean;
}

type SpeakerLimits = Record<'lines' | 'bytes' | 'reports', (amount?: number) => boolean>;
type Content = Pick<ChatLine, 'text' | 'phrase' | 'at'>;

/** One room's talk: text, phrases, pings and reports. */
export class Chat {
  private readonly services: Services;
  private readonly room: ChatRoom;
  private readonly allowsText: boolean;
  private readonly said: { line: ChatLine; guest: Guest; hearers: Set<string> }[] = [];
  /** By profile, so that a second tab or a new visit gives nobody more. */
  private readonly limits = new QuickLru<string, SpeakerLimits>({ maxSize: 200 });
  private readonly floods = new QuickLru<string, () => boolean>({ maxSize: 200 });
  private readonly budgets = new Map(
    Object.entries(ROOM_BYTES).map(([name, bytes]) => [name, perSeconds(WINDOW_SECONDS, bytes)]),
  );
  private lines = 0;

  constructor(services: Services, room: ChatRoom) {
    const { chat } = services.settings;
    this.services = services;
    this.room = room;
    this.allowsText = chat === 'on' || (chat === 'private' && room.isPrivate);
  }

  /** For a new connection. */
  historyFor(key: string): ChatMessage {
    const lines = this.said.filter(({ hearers }) => hearers.has(key)).map(({ line }) => ({ ...line, at: undefined }));
    return { type: 'history', allowsText: this.allowsText, lines: lines.slice(-LINES_SHOWN) };
  }

  hear(key: string, request: ChatRequest): void {
    // Finding the participants takes work, which a flood must not cause.
    const speaker = this.isFlooding(key) ? undefined : this.room.participants().find((it) => it.key === key);
    if (!speaker) return;
    const answer = (answer: ChatAnswer | null): void => void (answer && speaker.send({ type: 'answer', answer }));
    if (request.type === 'report') void this.report(speaker, request.name, request.reason).then(answer);
    else answer(this.speak(speaker, request));
  }

  private isFlooding(key: string): boolean {
    if (!this.floods.has(key)) this.floods.set(key, perSeconds(1, MOST_ANSWERED));
    return this.floods.get(key)?.() === true;
  }

  private limitsOf({ guest, key }: Participant): SpeakerLimits {
    const id = guest.profileId ?? key;
    const limits = this.limits.get(id) ?? {
      lines: perSeconds(WINDOW_SECONDS, LINES_PER_SPEAKER),
      bytes: perSeconds(WINDOW_SECONDS, TYPED_BYTES_PER_SPEAKER),
      reports: perSeconds(60, REPORTS_PER_MINUTE),
    };
    this.limits.set(id, limits);
    return limits;
  }

  private speak(speaker: Participant, request: Exclude<ChatRequest, { type: 'report' }>): ChatAnswer | null {
    if (this.limitsOf(speaker).lines()) return 'tooFast';
    if (this.services.mutes.on(speaker.guest)) return 'muted';
    if (request.type === 'ping') return this.deliver(speaker, 'team', { at: { x: request.x, y: request.y } });
    if (request.type === 'phrase') {
      const { phrase } = request;
      const isCall = speaker.team !== NO_TEAM && (phrase === 'help' || phrase === 'follow');
      const at = (isCall && speaker.position) || undefined;
      return this.deliver(speaker, TEAM_PHRASES.includes(phrase) ? 'team' : 'room', { phrase, at });
    }
    if (!this.allowsText) return 'off';
    const text = visibleText(request.text);
    if (!this.services.allowsName(text, true)) return 'filtered';
    // What was meant for a team must not reach everyone.
    if (request.to === 'team' && speaker.team === NO_TEAM) return 'nobody';
    return text ? this.deliver(speaker, request.to, { text }) : null;
  }

  private deliver(speaker: Participant, wanted: ChatLine['to'], content: Content): ChatAnswer | null {
    const { name, team, status, isWatcher, guest } = speaker;
    const to = team === NO_TEAM ? 'room' : wanted;
    const aside = status === Status.playing ? undefined : isWatcher ? 'watching' : 'dead';
    const line: ChatLine = { type: 'line', id: this.lines + 1, name, to, aside, ...content };
    const share = !this.room.isPlaying() ? 'atRest' : aside ? 'aside' : content.text ? 'typed' : 'signals';
    const bytes = Buffer.byteLength(JSON.stringify(line));
    if ((content.text && share !== 'atRest' && this.limitsOf(speaker).bytes(bytes)) || this.budgets.get(share)?.(bytes))
      return 'tooFast';
    this.lines++;
    const hearers = this.room.participants().filter((it) => it.status >= status && (to === 'room' || it.team === team));
    for (const hearer of hearers) hearer.send(line);
    if (!content.text && !content.phrase) return null;
    this.said.push({ line, guest, hearers: new Set(hearers.map(({ key }) => key)) });
    if (this.said.length > LINES_KEPT) this.said.shift();
    return null;
  }

  /** Someone who has left can still be reported for what they said. */
  private async report(reporter: Participant, name: string, reason: ReportReason): Promise<ChatAnswer> {
    const { limits, reports } = this.services;
    if (this.limitsOf(reporter).reports()) return 'tooFast';
    const target =
      this.room.participants().find((it) => it.name === name)?.guest ??
      this.said.findLast(({ line }) => line.name === name)?.guest;
    if (!target || name === reporter.name) return 'notReported';
    const chat = this.said
      .flatMap(({ line: { name, text, to } }) => (text ? { name, text, to } : []))
      .slice(-LINES_SHOWN);
    try {
      await limits.count('reports', reporter.guest.address);
      await reports.add({ room: this.room.id, reason, reporter: reporter.guest, target, chat });
      return 'reported';
    } catch {
      return 'notReported';
    }
  }
}
