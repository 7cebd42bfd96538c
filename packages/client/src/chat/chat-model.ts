import type { ChatLog, Frame } from '@guncircle/sdk';
import type { ChatLine, ChatMessage, ChatRequest, Point } from '@guncircle/shared';
import { computed, signal } from '@preact/signals';
import { stored } from '../storage.ts';
import { ANSWER_WORDS } from './words.ts';

const PING_MS = 5000;
/** How long a line or an answer stays over the game. */
const RECENT_MS = 10_000;

/** Names, a line each. They last as long as the tab. */
const savedMutes = stored('sessionStorage', 'mutedPeople');
export const mutedNames = signal(savedMutes.get()?.split('\n') ?? []);

export function setMuted(name: string, isMuted: boolean): void {
  mutedNames.value = [...mutedNames.value.filter((other) => other !== name), ...(isMuted ? [name] : [])];
  savedMutes.set(mutedNames.value.join('\n') || null);
}

/** A seat in an arena or at a table. */
interface Line {
  chat: ChatLog;
  say(request: ChatRequest): void;
}

/** A room's talk as signals, without those whom this player has muted. */
export class ChatModel {
  readonly allowsText = signal(false);
  readonly all = signal<ChatLine[]>([]);
  readonly lines = computed(() => this.all.value.filter(({ name }) => !mutedNames.value.includes(name)));
  /** Lines up to this id are no longer news. */
  private readonly staleUpTo = signal(0);
  readonly recent = computed(() => this.lines.value.filter(({ id }) => id > this.staleUpTo.value));
  readonly answer = signal('');
  /** A new object each time, so that the same words can be said twice. */
  readonly announcement = signal<{ text: string } | null>(null);
  readonly draft = signal('');
  readonly audience = signal<ChatLine['to']>('room');
  /** Set to have the field take the focus, and cleared when it has. */
  readonly wantsFocus = signal(false);
  private pings: (Point & { name: string; at: number })[] = [];
  private line: Line | null = null;
  private lastSent = '';

  /** Gives a function that stops it. */
  follow(line: Line): () => void {
    this.line = line;
    this.receive({ type: 'history', ...line.chat });
    return line.chat.messages.add((message) => this.receive(message));
  }

  say(request: ChatRequest): void {
    this.answer.value = '';
    this.lastSent = request.type === 'say' ? request.text : '';
    this.line?.say(request);
  }

  sendDraft(hasTeam: boolean): void {
    const text = this.draft.value.trim();
    this.draft.value = '';
    if (text) this.say({ type: 'say', text, to: hasTeam ? this.audience.value : 'room' });
  }

  pingsAt(now: number): Frame['pings'] {
    if (this.pings.length > 0) this.pings = this.pings.filter(({ at }) => now < at + PING_MS);
    return this.pings.map(({ at, ...ping }) => ({ ...ping, age: Math.max(0, now - at) / PING_MS }));
  }

  receive(message: ChatMessage): void {
    if (message.type === 'announcement') this.announcement.value = message;
    else if (message.type === 'answer') this.showAnswer(ANSWER_WORDS[message.answer]);
    else if (message.type === 'history') {
      this.allowsText.value = message.allowsText;
      this.all.value = message.lines;
      this.staleUpTo.value = message.lines.at(-1)?.id ?? 0;
    } else this.add(message);
  }

  private add(line: ChatLine): void {
    const { id, name, at, text, phrase } = line;
    if (text || phrase) this.all.value = this.line?.chat.lines ?? [...this.all.value, line];
    setTimeout(() => (this.staleUpTo.value = id), RECENT_MS);
    if (at && !mutedNames.peek().includes(name))
      this.pings = [...this.pings.filter((ping) => ping.name !== name), { ...at, name, at: performance.now() }];
  }

  /** What was refused goes back into the field. */
  private showAnswer(words: string): void {
    this.answer.value = words;
    this.draft.value ||= this.lastSent;
    this.lastSent = '';
    setTimeout(() => {
      if (this.answer.value === words) this.answer.value = '';
    }, RECENT_MS);
  }
}
