import { type Dialogue, MAX_ANSWER_LENGTH, type Passage, type Talk } from '@guncircle/shared';
import type * as api from '../api.ts';
import { castOf } from '../arena/frame.ts';
import type { Connection } from '../connection.ts';

/** A bot's side of a conversation: each request gives a promise of what is said next. */
export class BotTalk {
  private readonly connection: Connection;
  private latest: Passage | null = null;
  private isWaiting = false;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  async open(npc: string): Promise<api.PassageView> {
    if (typeof npc !== 'string' || npc.length > 32) throw new TypeError('A character goes by its id.');
    return this.show(await this.ask({ type: 'open', npc }));
  }

  async choose(choice: number): Promise<api.PassageView> {
    const { latest } = this;
    if (!Number.isInteger(choice) || latest?.choices[choice] === undefined)
      throw new TypeError(`There is no choice ${choice}. They count from 0.`);
    return this.show(await this.ask({ type: 'choose', turn: latest.turn, choice }));
  }

  async answer(text: string): Promise<api.PassageView> {
    const { latest } = this;
    if (!latest?.asks) throw new TypeError('Nobody has asked for an answer.');
    if (typeof text !== 'string' || text.length > MAX_ANSWER_LENGTH)
      throw new TypeError(`An answer is text of up to ${MAX_ANSWER_LENGTH} characters.`);
    return this.show(await this.ask({ type: 'answer', turn: latest.turn, text }));
  }

  async note(): Promise<void> {
    if (!this.latest) throw new TypeError('Nothing has been said.');
    await this.ask({ type: 'note', shown: this.latest.lines.length });
  }

  private ask(request: Talk): Promise<Dialogue> {
    const { connection } = this;
    if (this.isWaiting) throw new TypeError('Wait for the last answer first.');
    if (connection.status !== 'playing') throw new Error('The connection is down.');
    this.isWaiting = true;
    return new Promise((resolve, reject) => {
      const settle = (answer: Dialogue): void => {
        if (answer.type === 'found') return;
        for (const stop of stops) stop();
        this.isWaiting = false;
        if (answer.type === 'failed') this.latest = null;
        if (answer.type === 'failed' || answer.type === 'refused') reject(new Error(answer.message));
        else resolve(answer);
      };
      const stops = [
        connection.dialogue.add(settle),
        connection.statusChanges.add(() => settle({ type: 'failed', message: 'The connection was lost.' })),
      ];
      connection.talk(request);
    });
  }

  private show(answer: Dialogue): api.PassageView {
    this.latest = answer as Passage;
    const { npc, lines, choices, asks = false } = this.latest;
    const name = castOf(this.connection).find(({ id }) => id === npc)?.name ?? npc;
    return {
      lines: lines.map(({ speaker, text }) => ({ speaker: speaker === 'npc' ? name : speaker, text })),
      choices,
      asks,
    };
  }
}
