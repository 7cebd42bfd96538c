import { expect } from './fixtures.js';

export const question = (page) => page.getByRole('dialog', { name: 'What is your name?' });

export async function answer(page, name) {
  await expect(question(page).getByRole('textbox')).toBeFocused();
  await question(page).getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}
