import type { BotSkill } from '@guncircle/shared';
import { tContext } from '@guncircle/shared/words';

export const SKILL_NAMES: Record<BotSkill, string> = {
  easy: tContext('skill of bots', 'Easy'),
  normal: tContext('skill of bots', 'Normal'),
  hard: tContext('skill of bots', 'Hard'),
};
