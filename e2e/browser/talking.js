import { expect, poll } from './fixtures.js';

export const chatWith = (page, name) => page.getByRole('dialog', { name: `In Conversation - ${name}`, exact: true });
export const choices = (page) => page.getByRole('list', { name: 'Choices' }).getByRole('button');
export const speech = (page) => page.getByRole('region', { name: 'Dialogue' });

/** A character, with its spawn and, if it keeps them, its door and vault. */
export function placesOf({ world }, id) {
  const index = world.rules.npcs.findIndex((npc) => npc.id === id);
  const { npcSpawns, obstacles } = world.terrain;
  const [door, vault] = ['door', 'vault'].map((kind) => obstacles.find((it) => it.kind === kind && it.npc === index));
  return { npc: world.rules.npcs[index], spawn: npcSpawns.find(({ npc }) => npc === index), door, vault };
}

/** Gives the prompt. */
export async function walkUpTo(visitor, id) {
  const { npc, spawn } = placesOf(visitor, id);
  await visitor.moveTo({ x: spawn.x + 80, y: spawn.y + 30 });
  const prompt = visitor.page.getByRole('button', { name: `Talk to ${npc.name}` });
  await expect(prompt).toBeVisible();
  return prompt;
}

/** Presses Space until `target` shows. */
export const readOnTo = (page, target) =>
  poll(async () => (await target.isVisible()) || page.keyboard.press('Space')).toBe(true);

export async function say(page, words) {
  const choice = choices(page).filter({ hasText: words });
  await readOnTo(page, choice);
  await choice.click();
}
