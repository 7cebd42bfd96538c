/** The token of the profile that a page is using. */
export async function tokenOf(page, server) {
  const key = `guncircle.tokens.${await server.profiles.databaseId()}`;
  return (await page.evaluate((key) => localStorage.getItem(key), key)).split(' ')[0];
}
