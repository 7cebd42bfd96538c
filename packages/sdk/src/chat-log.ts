import type { ChatLine, ChatMessage } from '@guncircle/shared';
import { Listeners } from './listeners.ts';

const LINES_KEPT = 60;

/** What a room's chat has sent one seat. */
export class ChatLog {
  /** Emits each message once `lines` is up to date. */
  readonly messages = new Listeners<ChatMessage>();
  allowsText = false;
  /** Text and phrases, the latest last. */
  lines: ChatLine[] = [];

  receive(message: ChatMessage): void {
    if (message.type === 'history') {
      this.allowsText = message.allowsText;
      this.lines = message.lines;
    } else if (message.type === 'line' && (message.text || message.phrase))
      this.lines = [...this.lines.slice(1 - LINES_KEPT), message];
    this.messages.emit(message);
  }
}
