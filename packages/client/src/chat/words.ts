import type { ChatAnswer, Phrase, ReportReason } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';

export const PHRASE_WORDS: Record<Phrase, string> = {
  attack: t('Attack!'),
  follow: t('Follow me'),
  defend: t('Defend!'),
  help: t('Help!'),
  hello: t('Hello'),
  goodGame: t('Good game'),
  nice: t('Nice one!'),
  thanks: t('Thanks'),
};

export const ANSWER_WORDS: Record<ChatAnswer, string> = {
  off: t('Chat is off in this room.'),
  muted: t('The host has muted you.'),
  tooFast: t('Not sent: too much at once. Wait a moment.'),
  filtered: t('Not sent: it has a word that is not allowed here.'),
  nobody: t('Not sent: you have no team.'),
  reported: t('The host has your report.'),
  notReported: t('The report could not be made. Try again later.'),
};

export const REASON_WORDS: Record<ReportReason, string> = {
  abuse: t('Abusive chat'),
  name: t('Offensive name'),
  cheating: t('Cheating'),
  spoiling: t('Spoiling the game'),
};
