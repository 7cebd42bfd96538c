import { type BotSkill, type ModeId, TEAM_TARGET } from '@guncircle/shared';

export const MODE_NAMES: Record<ModeId, string> = { ffa: 'Free-for-all', teams: 'Teams', horde: 'Horde' };

export const MODE_BLURBS: Record<ModeId, string> = {
  ffa: 'Everyone for themselves, among the zombies.',
  teams: `Two teams race to ${TEAM_TARGET} kills.`,
  horde: 'All together against waves of zombies.',
};

export const SKILL_NAMES: Record<BotSkill, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
