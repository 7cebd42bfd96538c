import type { Reason, Why, Worded } from '../words/why.ts';
import type { Npc } from './characters.ts';

/** The controls that a story can name. */
export const NAMED_CONTROLS = [
  'move',
  'aim',
  'fire',
  'reload',
  'gun',
  'talk',
  'medkit',
  'notepad',
  'upgrade',
  'branch',
  'ability',
] as const;
export const MAX_KEY_NAME_LENGTH = 80;

/** What the player plays with, so that a story can teach the right controls. */
export interface InputHints {
  device: 'keyboard' | 'touch' | 'gamepad';
  /** What each control's keys or buttons are called. */
  keys: Partial<Record<(typeof NAMED_CONTROLS)[number], string>>;
}

/** What a page asks of a conversation. It travels as JSON in `Message.talk`. */
export type Talk =
  | { type: 'open'; npc: string; input?: InputHints }
  /** `choice` counts from 0. One for any turn but the latest is ignored, so a double click chooses once. */
  | { type: 'choose'; turn: number; choice: number }
  /** For a passage that `asks`. */
  | { type: 'answer'; turn: number; text: string }
  /** `shown` is how many lines of the latest passage the player has seen. */
  | { type: 'note'; shown: number }
  | { type: 'close' };

/** Something that the player has been given, or with a negative count has paid. */
export interface Gain {
  kind: 'coins' | 'medkit' | 'item' | 'skin' | 'card' | 'door';
  name: string;
  count: number;
}

export interface Line {
  /** "npc", "player", or the name of some other voice. */
  speaker: string;
  /** The character whose voice that is, if it is one of the mission's. */
  voice?: Npc;
  /** Empty for a line that only acts. */
  text: string;
  /** Of a line that is the game's and not the story's. The SDK makes its `text` from this. */
  reason?: Reason;
  gains: Gain[];
}

/** All that is said between one choice and the next. Unless it has choices or `asks`, it is the conversation's last. */
export interface Passage {
  type: 'passage';
  npc: string;
  turn: number;
  lines: Line[];
  choices: string[];
  /** It waits for a typed answer. */
  asks?: true;
  /** The page to go to once the last line is dismissed. */
  leadsTo?: 'crucible';
}

/** What the server answers, as the SDK hands it on. */
export type Dialogue<No = Worded> =
  | Passage
  /** The request came to nothing, and the conversation stands as it did. */
  | ({ type: 'refused' } & No)
  /** The conversation is over, or never began. */
  | ({ type: 'failed' } & No)
  | { type: 'noted' }
  /** Unasked: the player has opened the chest in the room called `room`. */
  | { type: 'found'; room: string; gains: Gain[] };

/** It travels as JSON in `Message.dialogue`. */
export type SentDialogue = Dialogue<Why>;

/** What a task counts: zombies or players killed since it was set, or the player's level. */
export const TASK_KINDS = ['zombies', 'players', 'level'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

/** A task that a character has set. It is done when `count` has reached `goal`. */
export interface TaskProgress {
  npc: string;
  kind: TaskKind;
  count: number;
  goal: number;
}

/** All of a player's tasks. It travels in `Message.dialogue` too, unasked, whenever it changes. */
export interface TaskList {
  type: 'tasks';
  tasks: TaskProgress[];
}

/** A page of the notepad. */
export interface Note {
  id: string;
  category: 'conversations';
  title: string;
  text: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}
