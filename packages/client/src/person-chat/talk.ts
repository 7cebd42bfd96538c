import type { Connection, ShownPlayer } from '@guncircle/sdk';
import { gunOf, type Npc } from '@guncircle/shared';
import { outfitOf } from '../arena/draw-players.ts';
import { activeMinigame } from '../minigame/minigame.ts';
import type { OutpostModel } from '../outposts/outpost-model.ts';
import { PersonChat } from './controller.tsx';

/** Opens a conversation with the character in reach, if there is one. */
export function startTalking(connection: Connection, outposts: OutpostModel, self: ShownPlayer): void {
  const { rules } = connection;
  const npc = outposts.inReach.value;
  if (!npc || connection.isWatcher || connection.status !== 'playing') return;
  const chat = new PersonChat(connection, npc, { outfit: outfitOf(rules, self), gun: gunOf(rules, self) });
  chat.open(() => {
    const { untoldGains } = chat.conversation;
    if (untoldGains.length > 0) outposts.announce(npc.name, untoldGains);
  });
}

export function speakingNpc(): Npc | null {
  const chat = activeMinigame.peek();
  return chat instanceof PersonChat && chat.conversation.npcSpeaking.peek() ? chat.npc : null;
}
