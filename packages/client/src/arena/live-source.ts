import type { Connection, FrameSource, LiveFrame } from '@guncircle/sdk';
import type { ChatModel } from '../chat/chat-model.ts';
import { speakingNpc } from '../person-chat/talk.ts';

/** The frames of live play. While the connection is down, the last one stays. */
export class LiveSource implements FrameSource<LiveFrame> {
  frame: LiveFrame;
  private readonly connection: Connection;

  private readonly chat: ChatModel;

  constructor(connection: Connection, chat: ChatModel) {
    this.chat = chat;
    this.connection = connection;
    this.frame = connection.session.frame(false);
  }

  advance(now: number): void {
    const { status, session } = this.connection;
    if (status === 'playing') {
      session.advance(now);
      this.frame = session.frame(true);
    }
    this.frame.speaker = speakingNpc();
    this.frame.pings = this.chat.pingsAt(now);
    if (this.frame.self.alive) session.wantsRespawn = false;
  }

  /** Call when frames are about to stop, as in a hidden tab. */
  suspend(): void {
    if (this.connection.status === 'playing') this.connection.session.suspend();
  }
}
