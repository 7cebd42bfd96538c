import type { Player, Simulation, World, WorldEvent } from '@guncircle/engine';
import {
  because,
  type Gain,
  type InputHints,
  isInEarshot,
  MAX_ANSWER_LENGTH,
  MAX_KEY_NAME_LENGTH,
  NAMED_CONTROLS,
  type SentDialogue,
  secondsToTicks,
  type Talk,
  type TaskList,
  type Why,
} from '@guncircle/shared';
import { z } from 'zod';
import type { Translation } from '../languages/translation.ts';
import { PartyConversation } from '../missions/party-conversation.ts';
import { Purse } from '../profiles/purse.ts';
import { ProfileRefusal, StorageAway } from '../profiles/refusal.ts';
import { Conversation } from './conversation.ts';
import { countsOf } from './facts.ts';
import { ConversationOver, type DialogueServices, type Talking, TalkRefusal } from './talk.ts';
import { TaskTracker } from './task-tracker.ts';
import { translateDialogue } from './translate-dialogue.ts';

/** The player sees themselves a little ahead of the server, and may still be gliding. */
const REACH_SLACK = 60;
const MAX_REQUESTS = 30;
const REQUEST_WINDOW_TICKS = secondsToTicks(3);
const MAX_WAITING = 4;
const CHEST_RETRY_TICKS = secondsToTicks(5);

const count = z.int().min(0);
const inputHints = z.object({
  device: z.enum(['keyboard', 'touch', 'gamepad']),
  keys: z.partialRecord(
    z.enum(NAMED_CONTROLS),
    z
      .string()
      .max(MAX_KEY_NAME_LENGTH)
      .regex(/^\P{Cc}*$/u),
  ),
});
export const talkRequest: z.ZodType<Talk> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('open'), npc: z.string(), input: inputHints.optional() }),
  z.object({ type: z.literal('choose'), turn: count, choice: count }),
  z.object({ type: z.literal('answer'), turn: count, text: z.string().max(MAX_ANSWER_LENGTH) }),
  z.object({ type: z.literal('note'), shown: count }),
  z.object({ type: z.literal('close') }),
]);

interface Talker {
  player: Player;
  profileId: string | null;
  translation: Translation;
}

/** One connection's dealings with characters and chests. Requests are answered in order, off the tick. */
export class DialogueSession {
  private readonly services: DialogueServices;
  private readonly simulation: Simulation;
  private readonly player: Player;
  private readonly profileId: string | null;
  private readonly translation: Translation;
  private readonly send: (dialogue: SentDialogue | TaskList) => void;
  /** Null for a player with no profile, and in an arena with no characters. */
  private readonly tasks: TaskTracker | null;
  private conversation: Talking | null = null;
  /** That in which it was opened. Another may have other characters. */
  private world: World | null = null;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;
  private requests = 0;
  private windowEndsAt = 0;
  private chestTriedAt = -Infinity;

  constructor(
    services: DialogueServices,
    simulation: Simulation,
    { player, profileId, translation }: Talker,
    send: DialogueSession['send'],
  ) {
    this.services = services;
    this.simulation = simulation;
    this.player = player;
    this.profileId = profileId;
    this.translation = translation;
    this.send = (dialogue) => send(translateDialogue(dialogue, translation.text));
    this.tasks =
      profileId && (simulation.world.hasLobby || simulation.world.terrain.npcSpawns.length > 0)
        ? new TaskTracker(services.profiles, profileId, send)
        : null;
  }

  /** Call after each tick. */
  update(events: WorldEvent[]): void {
    const { player, tasks } = this;
    for (const event of events) {
      if (event.type === 'chest' && event.player === player) this.openChest(event.npc);
      // A task may be finished in the tick that ends the life.
      if (event.type === 'death' && event.victim === player) tasks?.update(countsOf(player, event.gains));
    }
    tasks?.update(player.alive ? countsOf(player) : null);
  }

  hear(request: Talk): void {
    if (request.type === 'close') this.conversation = null;
    else if (this.isHasty()) this.send({ type: request.type === 'open' ? 'failed' : 'refused', reason: 'tooHasty' });
    else if (request.type === 'open') this.open(request.npc, request.input);
    else if (request.type === 'choose') this.choose(request.turn, request.choice);
    else if (request.type === 'answer') this.answer(request.turn, request.text);
    else this.inTurn((conversation) => conversation.note(request.shown).then(() => ({ type: 'noted' })));
  }

  /** Empties the chest that `npc` keeps, unless this profile already has. */
  private openChest(npc: number): void {
    const { profileId, services } = this;
    const { world } = this.simulation;
    const door = services.pack.characters[npc]?.door;
    if (!door || !profileId || world.tick < this.chestTriedAt + CHEST_RETRY_TICKS) return;
    this.chestTriedAt = world.tick;
    services.profiles
      .change(profileId, async (db, stored) => {
        const purse = new Purse(db, stored, services.pack.content);
        const gains: Gain[] = [];
        if (await purse.mark('chest', door.id)) for (const goods of door.loot) gains.push(...(await purse.add(goods)));
        return gains;
      })
      .then(([, gains]) => gains.length > 0 && this.send({ type: 'found', room: door.name, gains }))
      // It stays full, and is tried again.
      .catch(() => {});
  }

  private isHasty(): boolean {
    if (this.simulation.world.tick >= this.windowEndsAt) {
      this.windowEndsAt = this.simulation.world.tick + REQUEST_WINDOW_TICKS;
      this.requests = 0;
    }
    return ++this.requests > MAX_REQUESTS || this.waiting >= MAX_WAITING;
  }

  private isBeside(npc: number): boolean {
    return this.player.alive && isInEarshot(this.simulation.world.terrain, this.player, npc, REACH_SLACK);
  }

  private open(id: string, input?: InputHints): void {
    const { world } = this.simulation;
    const npc = (world.mission ?? world.rules).npcs.findIndex((npc) => npc.id === id);
    this.world = world;
    if (!this.isBeside(npc)) this.end(because('nobodyNear'));
    else if (world.mission) {
      this.conversation = new PartyConversation(
        this.services,
        this.simulation,
        npc,
        this.player,
        this.profileId,
        this.translation,
      );
      this.inTurn((conversation) => conversation.open(input));
    } else if (!this.profileId || !this.tasks) this.end(because('needsProfile'));
    else {
      this.conversation = new Conversation(
        this.services,
        this.simulation,
        npc,
        this.player,
        this.profileId,
        this.tasks,
      );
      this.inTurn((conversation) => conversation.open(input));
    }
  }

  private choose(turn: number, choice: number): void {
    this.reply(turn, (conversation) =>
      choice < (conversation.latest?.choices.length ?? 0) ? conversation.choose(choice) : undefined,
    );
  }

  private answer(turn: number, text: string): void {
    this.reply(turn, (conversation) => conversation.latest?.asks && conversation.answer?.(text));
  }

  /** `goOn` gives undefined for a reply that the passage does not take. */
  private reply(turn: number, goOn: (conversation: Talking) => Promise<SentDialogue> | undefined): void {
    this.inTurn(async (conversation) => {
      if (turn !== conversation.latest?.turn) return null;
      if (this.world !== this.simulation.world || !this.isBeside(conversation.npc))
        throw new ConversationOver(because('walkedAway'));
      return goOn(conversation) ?? { type: 'refused', reason: 'noSuchChoice' };
    });
  }

  private end(why: Why): void {
    this.conversation = null;
    this.send({ type: 'failed', ...why });
  }

  private inTurn(task: (conversation: Talking) => Promise<SentDialogue | null>): void {
    const { conversation } = this;
    if (!conversation) return;
    this.waiting++;
    this.queue = this.queue.then(async () => {
      const answer = await task(conversation).catch((error) => this.explain(error, conversation));
      this.waiting--;
      if (!answer || this.conversation !== conversation) return;
      if (answer.type === 'failed') this.end(answer);
      else this.send(answer);
    });
  }

  private explain(error: Error, conversation: Talking): SentDialogue {
    const mayGoOn = error instanceof StorageAway || error instanceof ProfileRefusal || error instanceof TalkRefusal;
    if (mayGoOn && conversation.latest) return { type: 'refused', ...error.why };
    if (mayGoOn || error instanceof ConversationOver) return { type: 'failed', ...error.why };
    this.services.log.error({ err: error }, 'a conversation failed');
    return { type: 'failed', reason: 'serverFault' };
  }
}
