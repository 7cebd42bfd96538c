import { type BotLevel, between, type Faction, type Play, plus, type Random } from '@guncircle/shared';
import type { Match } from '../match.ts';
import { choosePlay, type Policy } from './policies.ts';

/** Each is a rung of the ladder, and misreads a headline by up to `slip` on each axis. */
const LEVELS: Record<BotLevel, { policy: Policy; slip: number }> = {
  easy: { policy: 'rule', slip: 5 },
  normal: { policy: 'currency', slip: 3 },
  hard: { policy: 'rivals', slip: 0 },
};

export function botPlay(match: Match, faction: Faction, level: BotLevel, random: Random): Play {
  const { policy, slip } = LEVELS[level];
  const knowledge = match.knowledgeOf(faction);
  const misread = (): number => between(random, -slip, slip);
  const lean = plus(knowledge.lean, [misread(), misread(), misread()]);
  return choosePlay(match.content, { ...knowledge, lean }, policy);
}
