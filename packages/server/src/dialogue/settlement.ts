import { because, type Gain, MAX_MEDKITS, MEDKIT } from '@guncircle/shared';
import type { Purse } from '../profiles/purse.ts';
import { ProfileRefusal } from '../profiles/refusal.ts';
import type { Database } from '../storage/tables.ts';
import { isPaid, type Site } from './grant-sites.ts';
import type { StoryLine } from './story-runner.ts';
import { parseTag } from './tags.ts';

export interface Deal {
  db: Database;
  purse: Purse;
  profileId: string;
  npc: string;
  /** Whether the player chose this passage, and so can be told to come back for a medkit. */
  chosen: boolean;
}

/** Carries out the tags of a passage, and gives each line's gains. Throws a `ProfileRefusal` if they cannot be. */
export async function settle(deal: Deal, lines: StoryLine[]): Promise<Gain[][]> {
  const prices = lines
    .flatMap(({ tags }) => tags.map(parseTag))
    .flatMap((command) => (command.name === 'take_item' ? command.id : []));
  const gains: Gain[][] = [];
  for (const line of lines) gains.push(await settleLine(deal, line, prices));
  return gains;
}

/** `prices` are what the whole passage takes, since a trade is often written over several lines. */
async function settleLine(deal: Deal, { tags, sites }: StoryLine, prices: string[]): Promise<Gain[]> {
  const { purse } = deal;
  const commands = tags.map(parseTag);
  const gains: Gain[] = [];
  for (const command of commands) {
    if (command.name === 'take_item') gains.push(...(await purse.add({ item: command.id, count: -command.count })));
  }
  const costsSavings = prices.some((price) => price !== MEDKIT);
  const repeats = prices.length > 0 || commands.some(({ name }) => name === 'repeat');
  for (const [index, command] of commands.entries()) {
    if (command.name === 'unlock_door') gains.push(...(await purse.unlock(command.id)));
    if (command.name !== 'give_item') continue;
    const site = sites[index] as Site;
    if (!repeats && isPaid(site, await paidSites(deal, command.id))) continue;
    if (command.id === MEDKIT) {
      if (costsSavings) throw new ProfileRefusal('forbidden', because('notForSavings'));
      if (purse.medkits >= MAX_MEDKITS && deal.chosen)
        throw new ProfileRefusal('forbidden', because('medkitsFull', { most: MAX_MEDKITS }));
    }
    const given = await purse.add({ item: command.id, count: command.count });
    if (!repeats && given.length > 0) await notePaid(deal, command.id, site);
    gains.push(...given);
  }
  return gains;
}

async function paidSites({ db, profileId, npc }: Deal, item: string): Promise<string[]> {
  const paid = await db
    .selectFrom('grants')
    .select('site')
    .where('profile_id', '=', profileId)
    .where('npc', '=', npc)
    .where('item', '=', item)
    .orderBy('site')
    .execute();
  return paid.map(({ site }) => site);
}

async function notePaid({ db, profileId, npc }: Deal, item: string, { name }: Site): Promise<void> {
  await db.insertInto('grants').values({ profile_id: profileId, npc, item, site: name }).execute();
}
