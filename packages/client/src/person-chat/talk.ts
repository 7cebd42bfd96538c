import type { Connection, ShownPlayer } from '@guncircle/sdk';
import { gunOf, type Npc } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { outfitOf } from '../arena/draw-players.ts';
import type { HudModel } from '../hud/hud-model.ts';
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

/** Tells the HUD of tasks and chests, and closes any overlay when play is interrupted. Gives a function that stops it. */
export function followStories(connection: Connection, { frames, outposts }: HudModel): () => void {
  const close = (): void => activeMinigame.peek()?.close();
  const stops = [
    connection.events.add(({ type }) => type === 'death' && close()),
    connection.statusChanges.add(close),
    connection.dialogue.add((message) => {
      if (message.type === 'found') outposts.announce(t('{room} chest', { room: message.room }), message.gains);
    }),
    frames.add(() => {
      outposts.tasks.value = connection.tasks;
    }),
  ];
  return () => {
    close();
    for (const stop of stops) stop();
  };
}

export function speakingNpc(): Npc | null {
  const chat = activeMinigame.peek();
  return chat instanceof PersonChat && chat.conversation.npcSpeaking.peek()
    ? (chat.conversation.voice.peek() ?? chat.npc)
    : null;
}
