import { randomInt } from 'node:crypto';
import { type Party, type Player, partyIn, type Simulation, type World } from '@guncircle/engine';
import {
  because,
  doorPass,
  type Gain,
  type InputHints,
  type Line,
  MAX_MEDKITS,
  MEDKIT,
  type Mission,
  type PartyNote,
  type Passage,
} from '@guncircle/shared';
import type { Character } from '../content/pack.ts';
import { playerVariables } from '../dialogue/facts.ts';
import { type Transfer, transfersIn } from '../dialogue/ledger.ts';
import type { Facts, Move, Save, Step } from '../dialogue/story-runner.ts';
import { type Command, parseTag } from '../dialogue/tags.ts';
import {
  ConversationOver,
  type DialogueServices,
  storyFailure,
  type Talking,
  TalkRefusal,
  voicesIn,
} from '../dialogue/talk.ts';
import type { Translation } from '../languages/translation.ts';
import { isRightAnswer } from './guesses.ts';
import { Run } from './run.ts';

/** Ink's name for a story's first line. */
const TOP = '0';
const idsFor = (commands: Command[], name: Command['name']): string[] =>
  commands.flatMap((it) => (it.name === name && 'id' in it ? it.id : []));

/** One player talking to one of a mission's characters. Where they are in the story is theirs, and all else the party's. */
export class PartyConversation implements Talking {
  readonly npc: number;
  latest: Passage | null = null;
  private readonly services: DialogueServices;
  private readonly simulation: Simulation;
  private readonly world: World;
  private readonly mission: Mission;
  private readonly party: Party;
  private readonly run: Run;
  private readonly character: Character;
  private readonly player: Player;
  /** Who the player is, also after leaving and coming back. */
  private readonly owner: string;
  private input: InputHints | undefined;
  private save: Save | null = null;
  /** Those that the latest passage takes. */
  private answers: string[] = [];

  constructor(
    services: DialogueServices,
    simulation: Simulation,
    npc: number,
    player: Player,
    profileId?: string | null,
    translation?: Translation,
  ) {
    const { pack } = services;
    this.services = services;
    this.simulation = simulation;
    this.world = simulation.world;
    this.mission = this.world.mission as Mission;
    this.party = partyIn(this.world) as Party;
    this.run = Run.of(this.party);
    if (translation) this.run.languages.add(translation);
    this.npc = npc;
    this.character = (pack.missions.get(this.mission.id) ?? pack).characters[npc] as Character;
    this.player = player;
    this.owner = profileId ?? `#${player.id}`;
  }

  open(input?: InputHints): Promise<Passage> {
    this.input = input;
    return this.run.inTurn(() => {
      this.save = this.run.memoryOf(this.character).save;
      return this.advance({ type: 'open', seed: randomInt(2 ** 30) }, null);
    });
  }

  choose(choice: number): Promise<Passage> {
    return this.run.inTurn(() => this.advance({ type: 'choose', choice }, this.latest?.choices[choice] ?? null));
  }

  /** The story's first choice is for a right answer, and its second for a wrong one. */
  answer(text: string): Promise<Passage> {
    return this.run.inTurn(() => {
      const { guesses } = this.run.memoryOf(this.character);
      const [{ id }, { tick }] = [this.player, this.world];
      const wait = guesses.waitFor(id, tick);
      if (wait > 0) throw new TalkRefusal(because('wrongAnswers', { seconds: wait }));
      const translated = [...this.run.languages].flatMap((it) =>
        this.answers.flatMap((answer) => it.answersLike(answer)),
      );
      const isRight = isRightAnswer(text, [...this.answers, ...translated]);
      if (!isRight) guesses.miss(id, tick);
      return this.advance({ type: 'choose', choice: isRight ? 0 : 1 }, null);
    });
  }

  async note(shown: number): Promise<void> {
    this.requireUnderWay();
    this.simulation.apply({
      type: 'tell',
      player: this.player.id,
      notes: this.notesOn(this.latest?.lines.slice(0, shown) ?? []),
    });
  }

  private notesOn(lines: Line[]): PartyNote[] {
    const nameOf = (speaker: string): string =>
      speaker === 'npc' ? this.character.npc.name : speaker === 'player' ? this.player.name : speaker;
    return lines.flatMap(({ speaker, text }) => (speaker && text ? { source: nameOf(speaker), text } : []));
  }

  private requireUnderWay(): void {
    const { world } = this.simulation;
    if (world !== this.world || world.round?.result) throw new ConversationOver(because('missionOver'));
    if (world.playersById.get(this.player.id) !== this.player) throw new ConversationOver(because('missionLeft'));
    if (world.pause > 0) throw new TalkRefusal(because('missionPaused'));
  }

  private get facts(): Facts {
    const { world, party, mission, player, run } = this;
    const people = world.players.filter(({ bot }) => !bot);
    return {
      variables: {
        ...playerVariables(world.rules, player, this.input),
        party_size: people.length,
        player_number: people.indexOf(player) + 1,
        ...party.variables,
      },
      items: { ...Object.fromEntries(party.bag.map(({ id, count }) => [id, count])), [MEDKIT]: player.medkits },
      doors: mission.doors.flatMap(({ id }, index) => (party.doors & doorPass(index) ? id : [])),
      done: [...party.objectives.filter(({ doneAt }) => doneAt !== null), ...party.told].map(({ id }) => id),
      watched: Object.keys(party.variables),
      party: { ink: run.memoryOf(this.character).save?.ink ?? null, hasMoved: run.passages !== this.latest?.turn },
    };
  }

  private async play(move: Move): Promise<Step> {
    const { services, character } = this;
    this.requireUnderWay();
    const outcome = await services.stories.play(character.story, {
      save: this.save,
      move: { ...move, knot: character.knot ?? TOP },
      facts: this.facts,
    });
    this.requireUnderWay();
    if ('failure' in outcome) throw storyFailure(services, character, outcome.failure);
    // What is on offer now may be the branches for a right and a wrong answer.
    if (outcome.isStale && this.answers.length > 0) throw new ConversationOver(because('partyWasFirst'));
    return outcome;
  }

  private async advance(move: Move, chosenWords: string | null): Promise<Passage> {
    const { character, player, run } = this;
    const step = await this.play(move);
    const commands = step.lines.map(({ tags }) => tags.map(parseTag));
    const all = commands.flat();
    const answers = all.flatMap((command) => (command.name === 'answer' ? command.text : []));
    if (answers.length > 0 && step.choices.length !== 2)
      throw storyFailure(
        this.services,
        character,
        'after an answer tag it must offer two + choices: for a right answer, and for a wrong one',
      );
    const transfers = this.settle(step);
    const lines = voicesIn(step, character, chosenWords).map((said, index): Line => {
      const voice = this.mission.npcs.find(({ id, name }) =>
        [id, name.toLowerCase()].includes(said.speaker.toLowerCase()),
      );
      const gains = this.gainsOf(transfers[index] ?? [], idsFor(commands[index] ?? [], 'unlock_door'));
      return { ...said, ...(voice && { speaker: voice.name, voice }), gains };
    });
    for (const { id, count } of transfers.flat())
      if (id === MEDKIT)
        this.simulation.apply({ type: 'giveMedkits', player: player.id, count, life: player.spawnedAt });
    this.simulation.apply({
      type: 'tell',
      player: player.id,
      variables: step.variables,
      items: transfers.flat().flatMap(({ id, count }) => (id === MEDKIT ? [] : { id, count })),
      doors: idsFor(all, 'unlock_door'),
      objectives: idsFor(all, 'complete'),
      ending: idsFor(all, 'ending').at(-1),
      notes: this.notesOn(lines.filter((_, index) => commands[index]?.some(({ name }) => name === 'note'))),
    });
    this.save = run.memoryOf(character).save = step.save;
    this.answers = answers;
    if (step.isStale) lines.unshift({ speaker: '', text: '', reason: 'partyWasFirst', gains: [] });
    this.latest = {
      type: 'passage',
      npc: character.npc.id,
      turn: ++run.passages,
      lines: lines.filter(({ text, reason, gains }) => text || reason || gains.length > 0),
      ...(answers.length > 0 ? { choices: [], asks: true } : { choices: step.choices }),
    };
    return this.latest;
  }

  /** Gives what each line really gives and takes, and keeps the receipts. Throws if the party cannot pay. */
  private settle({ lines }: Step): Transfer[][] {
    const { receipts } = this.run.memoryOf(this.character);
    // A medkit is a player's own, so each player is given one.
    const keyOf = (receipt: string, id: string): string => (id === MEDKIT ? `${receipt} ${this.owner}` : receipt);
    const held = new Map(Object.entries(this.facts.items));
    const transfers = transfersIn(lines, (receipt, id) => receipts.has(keyOf(receipt, id))).map((ofLine) =>
      ofLine.filter(({ id, count, wasPaid }) => {
        const [name, before] = [this.nameOf(id), held.get(id) ?? 0];
        if (before + count < 0) throw new TalkRefusal(because('partyLacks', { name: name ?? id }));
        if (wasPaid || !name || (id === MEDKIT && count > 0 && before >= MAX_MEDKITS)) return false;
        held.set(id, before + count);
        return true;
      }),
    );
    for (const { id, receipt } of transfers.flat()) if (receipt) receipts.add(keyOf(receipt, id));
    return transfers;
  }

  /** Undefined for coins, skins and cards, which a mission cannot give. */
  private nameOf(item: string): string | undefined {
    return item === MEDKIT ? 'Medkit' : this.mission.items.find(({ id }) => id === item)?.name;
  }

  private gainsOf(transfers: Transfer[], unlocked: string[]): Gain[] {
    const opened = this.mission.doors.filter(
      ({ id }, index) => unlocked.includes(id) && !(this.party.doors & doorPass(index)),
    );
    return [
      ...transfers.map(
        ({ id, count }): Gain => ({ kind: id === MEDKIT ? 'medkit' : 'item', name: this.nameOf(id) ?? id, count }),
      ),
      ...opened.map(({ name }): Gain => ({ kind: 'door', name, count: 1 })),
    ];
  }
}
