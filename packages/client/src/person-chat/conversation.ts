import type { Dialogue, Gain, InputHints, Line, Npc, Passage, Talk } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { batch, computed, signal } from '@preact/signals';

const LETTERS_PER_SECOND = 60;
/** A long line is typed faster, to be done in this time. */
const MAX_TYPING_SECONDS = 4;

/** What the dialogue box shows at one time. */
export interface Beat extends Line {
  /** How many of the passage's lines have been seen once this has. */
  shown: number;
}

/** A line that only acts joins the one before it, which saves showing an empty box. */
function beatsOf(lines: Line[]): Beat[] {
  const beats: Beat[] = [];
  lines.forEach((line, index) => {
    const last = beats.at(-1);
    if (last && !line.text) Object.assign(last, { gains: [...last.gains, ...line.gains], shown: index + 1 });
    else if (line.text || line.gains.length > 0) beats.push({ ...line, shown: index + 1 });
  });
  return beats;
}

interface Ends {
  send(request: Talk): void;
  /** The last line has been dismissed. */
  finish(leadsTo: Passage['leadsTo']): void;
}

/** Where one conversation stands: it takes the server's passages, and deals them out a line at a time. */
export class Conversation {
  readonly beat = signal<Beat | null>(null);
  /** How much of the line has been typed out. */
  readonly letters = signal(0);
  readonly typing = computed(() => this.letters.value < (this.beat.value?.text.length ?? 0));
  readonly npcSpeaking = computed(
    () => this.typing.value && (this.beat.value?.speaker === 'npc' || this.beat.value?.voice !== undefined),
  );
  /** Another character, from when they speak until the first one does again. */
  readonly voice = signal<Npc | null>(null);
  /** Whether an answer is to be typed now. */
  readonly asks = computed(
    () => !this.typing.value && this.coming.value.length === 0 && this.passage.value?.asks === true,
  );
  /** Empty until the passage has been read to its end. */
  readonly choices = computed(() =>
    this.typing.value || this.coming.value.length > 0 ? [] : (this.passage.value?.choices ?? []),
  );
  /** The choice that the server has yet to answer. */
  readonly chosen = signal<number | null>(null);
  /** Whether going on from here ends it. */
  readonly atEnd = computed(
    () => this.coming.value.length === 0 && this.passage.value?.choices.length === 0 && !this.passage.value.asks,
  );
  /** What came of the last request, if not a passage. */
  readonly remark = signal('');
  readonly failure = signal<string | null>(null);
  private readonly passage = signal<Passage | null>(null);
  private readonly coming = signal<Beat[]>([]);
  /** The server takes one at a time: the first has been sent, and the rest wait for its answer. */
  private readonly requests: Talk[] = [];
  private shown = 0;
  private readonly npcId: string;
  private readonly ends: Ends;

  constructor(npcId: string, ends: Ends) {
    this.npcId = npcId;
    this.ends = ends;
  }

  /** These are the player's already, though the lines that tell of them have not been reached. */
  get untoldGains(): Gain[] {
    return this.coming.value.flatMap(({ gains }) => gains);
  }

  begin(input?: InputHints): void {
    this.ask({ type: 'open', npc: this.npcId, input });
  }

  receive(answer: Dialogue): void {
    if (answer.type === 'found' || this.failure.value !== null) return;
    if (answer.type === 'passage' && answer.npc !== this.npcId) return;
    const request = this.requests.shift();
    batch(() => {
      if (request?.type === 'choose') this.chosen.value = null;
      if (answer.type === 'passage') this.read(answer);
      else if (answer.type === 'noted') this.remark.value = t('Added to your notepad.');
      else if (answer.type === 'refused' && this.passage.value) this.remark.value = answer.message;
      else this.fail(answer.message);
    });
    if (this.requests[0]) this.ends.send(this.requests[0]);
  }

  /** Types on for this long. `Infinity` completes the line. */
  type(seconds: number): void {
    const length = this.beat.value?.text.length ?? 0;
    const pace = Math.max(LETTERS_PER_SECOND, length / MAX_TYPING_SECONDS);
    this.letters.value = Math.min(length, this.letters.value + seconds * pace);
  }

  /** Completes the line, or else leaves it. */
  goOn(): void {
    if (this.typing.value) this.type(Infinity);
    else if (this.atEnd.value || this.failure.value !== null) this.ends.finish(this.passage.value?.leadsTo);
    else this.nextBeat();
  }

  choose(choice: number): void {
    const turn = this.passage.value?.turn;
    if (turn === undefined || this.chosen.value !== null || choice >= this.choices.value.length) return;
    this.chosen.value = choice;
    this.ask({ type: 'choose', turn, choice });
  }

  answer(text: string): void {
    const turn = this.passage.value?.turn;
    if (turn !== undefined && this.asks.value && this.requests.length === 0) this.ask({ type: 'answer', turn, text });
  }

  addToNotepad(): void {
    if (this.passage.value && this.requests.length === 0) this.ask({ type: 'note', shown: this.shown });
  }

  private ask(request: Talk): void {
    this.remark.value = '';
    if (this.requests.push(request) === 1) this.ends.send(request);
  }

  private read(passage: Passage): void {
    this.passage.value = passage;
    this.coming.value = beatsOf(passage.lines);
    this.shown = 0;
    if (this.atEnd.value) this.ends.finish(passage.leadsTo);
    else this.nextBeat();
  }

  private nextBeat(): void {
    const [beat, ...rest] = this.coming.value;
    if (!beat) return;
    this.shown = beat.shown;
    batch(() => {
      this.beat.value = beat;
      if (beat.voice || beat.speaker === 'npc') this.voice.value = beat.voice ?? null;
      this.coming.value = rest;
      this.letters.value = 0;
      this.remark.value = '';
    });
  }

  private fail(message: string): void {
    this.requests.length = 0;
    this.failure.value = message;
    this.passage.value = null;
    this.beat.value = null;
  }
}
