import { type Dialogue, type Notice, type SentDialogue, type SentNotice, wordsFor } from '@guncircle/shared';

export const wordNotice = (sent: SentNotice): Notice =>
  sent.type === 'refused' ? { ...sent, message: wordsFor(sent) } : sent;

export function wordDialogue(sent: SentDialogue): Dialogue {
  if (sent.type === 'refused' || sent.type === 'failed') return { ...sent, message: wordsFor(sent) };
  if (sent.type !== 'passage') return sent;
  return { ...sent, lines: sent.lines.map((line) => (line.reason ? { ...line, text: wordsFor(line) } : line)) };
}
