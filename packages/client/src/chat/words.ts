import type { ChatAnswer, Phrase, ReportReason } from '@guncircle/shared';

export const PHRASE_WORDS: Record<Phrase, string> = {
  attack: 'Attack!',
  follow: 'Follow me',
  defend: 'Defend!',
  help: 'Help!',
  hello: 'Hello',
  goodGame: 'Good game',
  nice: 'Nice one!',
  thanks: 'Thanks',
};

export const ANSWER_WORDS: Record<ChatAnswer, string> = {
  off: 'Chat is off in this room.',
  muted: 'The host has muted you.',
  tooFast: 'Not sent: too much at once. Wait a moment.',
  filtered: 'Not sent: it has a word that is not allowed here.',
  nobody: 'Not sent: you have no team.',
  reported: 'The host has your report.',
  notReported: 'The report could not be made. Try again later.',
};

export const REASON_WORDS: Record<ReportReason, string> = {
  abuse: 'Abusive chat',
  name: 'Offensive name',
  cheating: 'Cheating',
  spoiling: 'Spoiling the game',
};
