import { KEYRING_SIZE, TOKEN_PATTERN } from '@guncircle/shared';
import { parseCookie, stringifySetCookie } from 'cookie';
import { Router } from 'express';
import { z } from 'zod';
import type { Profiles } from '../profiles/profiles.ts';
import { notFound } from './errors.ts';
import { check, NOT_AN_OBJECT } from './requests.ts';

const COOKIE = 'guncircle-keyring';
/** The longest that browsers allow. Each visit starts it afresh. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const BAD_TOKENS = `"tokens" and "forget" must be lists of at most ${KEYRING_SIZE} tokens.`;

const token = z.string(BAD_TOKENS).regex(TOKEN_PATTERN, BAD_TOKENS);
const tokenList = z.array(token, BAD_TOKENS).max(KEYRING_SIZE, BAD_TOKENS).default([]);
const keyring = z.object({ tokens: tokenList, forget: tokenList }, NOT_AN_OBJECT);

/**
 * Keeps a copy of a page's tokens in a cookie, because Safari erases a site's own storage after seven days without a
 * visit. No other route reads the cookie, so a request that another page makes with it acts as nobody.
 */
export function keyringRoutes(profiles: Profiles): Router {
  const router = Router();
  router.get('/', async (_request, response) => {
    response.json({ id: await profiles.databaseId() });
  });
  router.post('/:id/keyring', async (request, response) => {
    // Another origin cannot send JSON without asking first, and is never told yes.
    const { tokens, forget } = check(keyring, request.body);
    if (request.params.id !== (await profiles.databaseId())) throw notFound('This server has another database.');
    const kept = (parseCookie(request.get('cookie') ?? '')[COOKIE] ?? '').split('.');
    const all = [...new Set([...tokens, ...kept])].filter((each) => TOKEN_PATTERN.test(each) && !forget.includes(each));
    const cookie = stringifySetCookie(COOKIE, all.slice(0, KEYRING_SIZE).join('.'), {
      // With no path, it is sent only under this address as the browser sees it, which holds the database's id. So
      // other servers on this host, which share its cookies, are not sent it.
      maxAge: all.length > 0 ? COOKIE_SECONDS : 0,
      httpOnly: true,
      sameSite: 'strict',
      secure: request.secure || (request.get('origin') ?? '').startsWith('https:'),
    });
    response.set('Set-Cookie', cookie).json({ tokens: all });
  });
  return router;
}
