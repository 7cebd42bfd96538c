import { type ArenaHost, isOut, isWatcher, type World } from '@guncircle/engine';
import { type ChatMessage, Message } from '@guncircle/shared';
import { uniqueName } from '../names/names.ts';
import type { Visit } from '../rooms/visit.ts';
import { type Participant, Status } from './chat.ts';

/** Whether what someone sees could help another to win. */
export const isInPlay = ({ mode, round }: World): boolean => !mode.isWarmUp && !round?.result;

export function sendChat(host: ArenaHost, { player }: Visit, message: ChatMessage): void {
  host.channelOf(player)?.send(Message.chat, Buffer.from(JSON.stringify(message)));
}

function statusOf(world: World, { player }: Visit): Participant['status'] {
  // Against the zombies, there is nobody to tip off about.
  if (player.alive || !isInPlay(world) || (world.mode.sides === 'together' && !isWatcher(player)))
    return Status.playing;
  return isWatcher(player) || isOut(world, player) ? Status.out : Status.dead;
}

/** A watcher's name is not reserved, so it gives way to the players'. A big screen hears only what the living do. */
export function participantsOf(host: ArenaHost, visits: Iterable<Visit>): Participant[] {
  const { world } = host;
  const taken = world.players.map(({ name }) => name);
  return Array.from(visits, (visit) => {
    const { sessionId, player, guest, isScreen } = visit;
    const name = isWatcher(player) && !isScreen ? uniqueName(guest.name, taken) : player.name;
    if (isWatcher(player)) taken.push(name);
    return {
      key: sessionId,
      name,
      guest,
      team: player.team,
      status: isScreen ? Status.playing : statusOf(world, visit),
      isWatcher: isWatcher(player),
      position: player.alive ? { x: Math.round(player.x), y: Math.round(player.y) } : null,
      send: (message) => sendChat(host, visit, message),
    };
  });
}
