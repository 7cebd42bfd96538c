export const keyFor = (page, action) => page.getByRole('button', { name: `${action}:` });

export async function rebind(page, action, key) {
  await keyFor(page, action).click();
  await page.keyboard.press(key);
}

export async function openSettings(page) {
  await page.getByRole('button', { name: 'Settings' }).click();
  return page.getByRole('dialog', { name: 'Settings' });
}
