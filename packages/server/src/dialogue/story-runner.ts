import { createHash } from 'node:crypto';
import type { StoryValue } from '@guncircle/shared';
import { Story } from 'inkjs';
import type { Choice } from 'inkjs/engine/Choice';
import type { Divert } from 'inkjs/engine/Divert';
import { MAX_STORY_STEPS } from '../content/limits.ts';
import type { CompiledStory } from '../content/pack.ts';
import { bracketTags } from './choice-tags.ts';
import { GrantSites, type Site } from './grant-sites.ts';
import { parseInkJson, writeInkJson } from './ink-json.ts';
import { ResumePoint } from './resume-point.ts';
import { carryVariables } from './story-edits.ts';
import { parseTag } from './tags.ts';

/** Limits on one passage. */
const MAX_LINES = 200;
const MAX_CHOICES = 50;
const MAX_CHARACTERS = 30_000;
const MAX_STATE_CHARACTERS = 250_000;
/** A conversation that is taken up again repeats this many lines before its choices. */
const RECAP_LINES = 3;
const INK_ERROR = 2;
/** The parts of Ink's state that a party shares. The rest is where one reader is. */
const SHARED_STATE = ['variablesState', 'visitCounts', 'turnIndices', 'turnIdx', 'previousRandom'];

/** What a story may know of the player. */
export interface Facts {
  /** Set in the story if it declares them. */
  variables: Record<string, StoryValue>;
  /** By id, with coins and medkits. */
  items: Record<string, number>;
  doors: string[];
  /** The objectives that are done. */
  done?: string[];
  /** The variables whose values the step is to give back. */
  watched?: string[];
  /**
   * For a story that several play at once. `ink` is its latest state, whose variables and visit counts replace the
   * save's. `hasMoved` says that someone else has played a passage since this player's last.
   */
  party?: { ink: string | null; hasMoved: boolean };
}

export interface StoryLine {
  text: string;
  /** "npc", "player", or a name as written. */
  speaker: string;
  /** As written. */
  tags: string[];
  /** One for each tag. */
  sites: Site[];
}

/** Where one player is in one story. */
export interface Save {
  /** Of the story as it then was. Empty if only the variables are to be trusted. */
  hash: string;
  /** Ink's own state. */
  ink: string;
  /** For a character with no knot: Ink's state before it worked out the choices that are waiting. */
  beforeChoices?: string;
  recap: StoryLine[];
}

/** `knot` is where the character's conversations begin. */
export type Move = { knot?: string | null } & ({ type: 'open'; seed: number } | { type: 'choose'; choice: number });

export interface Step {
  lines: StoryLine[];
  /** None when the conversation is over. */
  choices: string[];
  save: Save;
  /** Ink's complaint, if the story stopped because every choice had been used up. */
  ranOut: string | null;
  /** Those that are watched, and that the story declares. */
  variables: Record<string, StoryValue>;
  /** The choice was no longer on offer, so this is what the story offers now. */
  isStale?: boolean;
}

function speakerOf(tags: string[]): string {
  const who = tags.map(parseTag).findLast((command) => command.name === 'speaker')?.who ?? 'npc';
  return /^(player|you)$/i.test(who) ? 'player' : /^npc$/i.test(who) ? 'npc' : who;
}

/**
 * The next conversation will jump to its knot, so a `~ paid = true` under the last line would never run. This runs up
 * to the next text, or the next divert to a knot or stitch.
 */
function runLogicAfterLine(story: Story): void {
  story.state.ResetOutput();
  while (story.canContinue && !story.state.currentText?.trim()) {
    const next = story.state.currentPointer.Resolve() as Partial<Divert> | null;
    const target = next?.pushesToStack === false && !next.hasVariableTarget && next.targetPointer?.container?.path;
    if (target && !/(^|\.)\d|-/.test(target.toString())) return;
    story.Step();
  }
}

/** Plays one story for any number of players, a passage at a time. It keeps nothing of a player between calls. */
export class StoryRunner {
  private readonly hash: string;
  private readonly compiled: Record<string, unknown>;
  private readonly sites: GrantSites;
  private story: Story | null = null;
  private facts: Facts = { variables: {}, items: {}, doors: [] };
  private startsAtKnot = false;
  private readonly resumePoint = new ResumePoint();
  private isResuming = false;
  private steps = 0;
  private errors: string[] = [];

  constructor({ json }: CompiledStory) {
    this.hash = createHash('sha256').update(json).digest('hex');
    this.compiled = parseInkJson(json);
    this.sites = new GrantSites(this.compiled.root as unknown[]);
  }

  /** Throws an error that names the cause if the story fails or does not stop. */
  play(save: Save | null, move: Move, facts: Facts): Step {
    this.facts = facts;
    this.startsAtKnot = Boolean(move.knot);
    this.isResuming = false;
    this.steps = 0;
    this.errors = [];
    try {
      this.story ??= this.load();
      const step =
        move.type === 'open' ? this.open(this.story, save, move) : this.choose(this.story, save, move.choice);
      const hasNothingLeft = move.type === 'open' && step.ranOut && save?.hash === this.hash;
      return hasNothingLeft ? this.play({ ...save, hash: '' }, move, facts) : step;
    } catch (error) {
      // It may have been stopped in the middle of a line.
      this.story = null;
      throw error;
    }
  }

  private get keepsResumePoint(): boolean {
    return !this.startsAtKnot || this.facts.party !== undefined;
  }

  private load(): Story {
    const story = new Story(this.compiled);
    story.allowExternalFunctionFallbacks = true;
    story.onError = (message, type) => {
      if (type === INK_ERROR) this.errors.push(message);
    };
    const idOf = (id: unknown): string => String(id).trim().toLowerCase();
    const count = (id: string): number => (Object.hasOwn(this.facts.items, id) ? (this.facts.items[id] as number) : 0);
    story.BindExternalFunction('item_count', (id: unknown) => count(idOf(id)), true);
    story.BindExternalFunction('door_open', (id: unknown) => this.facts.doors.includes(idOf(id)), true);
    story.BindExternalFunction('objective_done', (id: unknown) => this.facts.done?.includes(idOf(id)) ?? false, true);
    const step = story.Step.bind(story);
    story.Step = () => {
      if (++this.steps > MAX_STORY_STEPS) throw new Error(`it loops for ever, near ${story.state.currentPathString}`);
      // The facts already include the last passage's trades, which a story may be about to subtract again.
      if (this.isResuming && !story.state.currentText) this.tellFacts(story);
      if (this.keepsResumePoint) this.resumePoint.note(story);
      step();
    };
    return story;
  }

  private open(story: Story, save: Save | null, { knot, seed }: Move & { type: 'open' }): Step {
    const isCurrent = save?.hash === this.hash;
    if (isCurrent) this.restore(story, save.ink);
    else {
      story.ResetState();
      story.state.storySeed = seed;
      if (save) carryVariables(story, parseInkJson(save.ink));
    }
    if (knot) story.ChoosePathString(knot);
    else if (isCurrent && !story.canContinue) {
      if (story.currentChoices.length > 0) return this.resume(story, save);
      story.ChoosePathString('0');
    }
    return this.run(story);
  }

  private choose(story: Story, save: Save | null, choice: number): Step {
    if (save?.hash !== this.hash) throw new Error('the story has changed since that choice was shown');
    this.restore(story, save.ink);
    const chosen = story.currentChoices[choice];
    if (this.facts.party?.hasMoved && save.beforeChoices) {
      this.restore(story, save.beforeChoices);
      const now = this.run(story);
      if (!story.currentChoices.some(({ sourcePath }) => sourcePath === chosen?.sourcePath))
        return { ...now, isStale: true };
      this.restore(story, save.ink);
    }
    story.ChooseChoiceIndex(choice);
    return this.run(story, chosen);
  }

  /** Offers the waiting choices again, as they are with today's facts. */
  private resume(story: Story, save: Save): Step {
    const { beforeChoices, recap } = save;
    if (!beforeChoices) return { ...this.finish(story, recap, false), save };
    this.restore(story, beforeChoices);
    this.isResuming = true;
    const step = this.run(story);
    return step.lines.length > 0 ? step : { ...step, lines: recap, save: { ...step.save, recap } };
  }

  private restore(story: Story, ink: string): void {
    story.ResetState();
    const latest = this.facts.party?.ink;
    const shared = Object.entries(latest ? parseInkJson(latest) : {}).filter(([part]) => SHARED_STATE.includes(part));
    story.state.LoadJsonObj({ ...parseInkJson(ink), ...Object.fromEntries(shared) });
  }

  private tellFacts(story: Story): void {
    for (const [name, value] of Object.entries(this.facts.variables)) {
      if (story.variablesState.GlobalVariableExistsWithName(name)) story.variablesState.$(name, value);
    }
  }

  private run(story: Story, chosen?: Choice): Step {
    this.tellFacts(story);
    const lines: StoryLine[] = [];
    let exits = false;
    while (story.canContinue && !exits && this.errors.length === 0) {
      this.resumePoint.reset();
      const text = story.Continue()?.trim() ?? '';
      this.isResuming = false;
      const played = story.currentTags ?? [];
      const inBrackets = chosen && lines.length === 0 ? bracketTags(story, chosen, played) : [];
      const read = [...inBrackets, ...played].map((tag) => this.sites.read(tag));
      const tags = read.map(({ tag }) => tag);
      if (text || tags.length > 0)
        lines.push({ text, speaker: speakerOf(tags), tags, sites: read.map(({ site }) => site) });
      if (lines.length > MAX_LINES)
        throw new Error(
          `it loops for ever, or says over ${MAX_LINES} lines with no choice, near ${story.state.currentPathString}`,
        );
      exits = tags.some((tag) => ['exit_conversation', 'open_crucible'].includes(parseTag(tag).name));
    }
    if (exits && this.startsAtKnot) runLogicAfterLine(story);
    return this.finish(story, lines, exits);
  }

  private finish(story: Story, lines: StoryLine[], exits: boolean): Step {
    const [ranOut = null] = this.errors;
    if (ranOut && !ranOut.includes('ran out of content')) throw new Error(ranOut);
    const choices = exits ? [] : story.currentChoices.map(({ text }) => text.trim());
    const said = [...lines.map(({ text, tags }) => text + tags.join('')), ...choices];
    const ink = writeInkJson((writer) => story.state.WriteJson(writer));
    if (choices.length > MAX_CHOICES) throw new Error(`it offers over ${MAX_CHOICES} choices`);
    if (said.reduce((sum, text) => sum + text.length, 0) > MAX_CHARACTERS)
      throw new Error(`a passage has over ${MAX_CHARACTERS} characters`);
    if (ink.length > MAX_STATE_CHARACTERS) throw new Error(`its state has over ${MAX_STATE_CHARACTERS} characters`);
    // With no tags, so that nothing is given or taken again.
    const recap = lines
      .filter(({ text }) => text)
      .slice(-RECAP_LINES)
      .map((line) => ({ ...line, tags: [], sites: [] }));
    const beforeChoices = choices.length > 0 && this.keepsResumePoint ? this.resumePoint.stateFor(story) : undefined;
    const values = (this.facts.watched ?? []).map((name) => [name, story.variablesState.$(name)]);
    const variables = Object.fromEntries(values.filter(([, value]) => typeof value !== 'object'));
    return { lines, choices, ranOut, variables, save: { hash: ranOut ? '' : this.hash, ink, beforeChoices, recap } };
  }
}
