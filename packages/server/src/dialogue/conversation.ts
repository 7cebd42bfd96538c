import { randomInt } from 'node:crypto';
import type { Player, Simulation } from '@guncircle/engine';
import { because, type InputHints, type Line, type Passage } from '@guncircle/shared';
import type { Character } from '../content/pack.ts';
import { Purse } from '../profiles/purse.ts';
import { type Memory, readMemory, writeMemory, writeNote } from './conversation-store.ts';
import { countsOf, factsOf } from './facts.ts';
import { settle } from './settlement.ts';
import type { Move, Step } from './story-runner.ts';
import { parseTag } from './tags.ts';
import { ConversationOver, type DialogueServices, storyFailure, type Talking, voicesIn } from './talk.ts';
import { taskAfter } from './task.ts';
import type { TaskTracker } from './task-tracker.ts';
import { extend, noteTitle, type Said, writeOut } from './transcript.ts';

/**
 * One player talking to one character. Each passage is stored with its gifts in one transaction before the player sees
 * it, so whatever happens next, they have both or neither.
 */
export class Conversation implements Talking {
  readonly npc: number;
  latest: Passage | null = null;
  private readonly services: DialogueServices;
  private readonly simulation: Simulation;
  private readonly character: Character;
  private readonly player: Player;
  private readonly profileId: string;
  private readonly tasks: TaskTracker;
  private input: InputHints | undefined;
  private memory: Memory = { turn: 0, save: null, transcript: [] };

  /** `npc` is an index among the characters. */
  constructor(
    services: DialogueServices,
    simulation: Simulation,
    npc: number,
    player: Player,
    profileId: string,
    tasks: TaskTracker,
  ) {
    this.services = services;
    this.simulation = simulation;
    this.npc = npc;
    this.character = services.pack.characters[npc] as Character;
    this.player = player;
    this.profileId = profileId;
    this.tasks = tasks;
  }

  async open(input?: InputHints): Promise<Passage> {
    const { npc, knot } = this.character;
    this.input = input;
    await this.tasks.sync();
    this.memory = await this.services.profiles.query((db) => readMemory(db, this.profileId, npc.id));
    return this.advance({ type: 'open', knot, seed: randomInt(2 ** 30) }, null);
  }

  choose(choice: number): Promise<Passage> {
    return this.advance({ type: 'choose', choice, knot: this.character.knot }, this.latest?.choices[choice] as string);
  }

  async note(shown: number): Promise<void> {
    const { id, name } = this.character.npc;
    const { transcript } = this.memory;
    const unread = this.latest?.lines.slice(shown).filter(({ text }) => text).length ?? 0;
    const text = writeOut(transcript.slice(0, Math.max(0, transcript.length - unread)), name);
    const note = { id: `conversation-${id}`, title: noteTitle(name), text, savedAt: Date.now() };
    await this.services.profiles.change(this.profileId, (db) =>
      writeNote(db, this.profileId, { ...note, category: 'conversations' }),
    );
  }

  private async advance(move: Move, chosenWords: string | null): Promise<Passage> {
    const { player, profileId, memory } = this;
    const { profiles, pack } = this.services;
    const { id: npc, name } = this.character.npc;
    const life = player.spawnedAt;
    const counts = countsOf(player);
    const step = await this.play(move);
    const tags = step.lines.flatMap((line) => line.tags);
    const said = voicesIn(step, this.character, chosenWords);
    const echoes = said[0]?.speaker === 'player' && said[0].text === chosenWords;
    const reply: Said[] = chosenWords === null || echoes ? [] : [{ speaker: 'player', text: chosenWords }];
    const next: Memory = {
      turn: memory.turn + 1,
      save: step.save,
      transcript: extend(memory.transcript, [...reply, ...said]),
    };

    const [, gains] = await profiles.change(profileId, async (db, stored) => {
      // The task may have been finished since the last passage.
      const { turn, task } = await readMemory(db, profileId, npc);
      if (turn !== memory.turn) return null;
      next.task = taskAfter(task, tags, counts);
      await writeMemory(db, profileId, npc, next);
      const purse = new Purse(db, stored, pack.content, player.medkits);
      return settle({ db, purse, profileId, npc, chosen: chosenWords !== null }, step.lines);
    });
    if (!gains) throw new ConversationOver(because('talkingElsewhere', { name }));
    for (const { kind, count } of gains.flat()) {
      if (kind === 'medkit') this.simulation.apply({ type: 'giveMedkits', player: player.id, count, life });
    }

    const lines = said.map((line, index): Line => ({ ...line, gains: gains[index] ?? [] }));
    this.memory = next;
    this.tasks.set(npc, next.task);
    this.latest = {
      type: 'passage',
      npc,
      turn: next.turn,
      lines: lines.filter(({ text, gains }) => text || gains.length > 0),
      choices: step.choices,
      ...(this.services.pack.content.crucible.enabled &&
        step.lines.at(-1)?.tags.some((tag) => parseTag(tag).name === 'open_crucible') && { leadsTo: 'crucible' }),
    };
    return this.latest;
  }

  private async play(move: Move): Promise<Step> {
    const { rules, profiles, stories, log } = this.services;
    const { npc, story } = this.character;
    const facts = factsOf(rules, this.player, await profiles.read(this.profileId), this.memory.task, this.input);
    const outcome = await stories.play(story, { save: this.memory.save, move, facts });
    if ('failure' in outcome) {
      const failure = storyFailure(this.services, this.character, outcome.failure);
      if (!this.character.knot) await this.forgetPlace();
      throw failure;
    }
    if (outcome.ranOut) log.warn({ npc: npc.id, story: story.file, cause: outcome.ranOut }, 'a story ran out');
    return outcome;
  }

  /** Otherwise every later conversation would go on from just before the fault. */
  private async forgetPlace(): Promise<void> {
    const { profileId, memory } = this;
    const { id: npc } = this.character.npc;
    await this.services.profiles.change(profileId, async (db) => {
      const stored = await readMemory(db, profileId, npc);
      if (!memory.save || stored.turn !== memory.turn) return;
      await writeMemory(db, profileId, npc, { ...stored, turn: memory.turn + 1, save: { ...memory.save, hash: '' } });
    });
  }
}
