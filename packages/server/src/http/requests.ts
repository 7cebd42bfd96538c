import { modeIds } from '@guncircle/engine';
import type { Rules } from '@guncircle/shared';
import { Refusal, unpackWhy } from '@guncircle/shared';
import type { Request } from 'express';
import { z } from 'zod';
import type { Pack } from '../content/pack.ts';
import type { Translation } from '../languages/translation.ts';
import type { Profiles } from '../profiles/profiles.ts';
import { HttpError, invalid } from './errors.ts';

const MAX_RAW_NAME = 256;

export const NOT_AN_OBJECT = 'The body must be a JSON object, sent as application/json.';

export const rawName = z.string('The name must be text.').max(MAX_RAW_NAME, 'The name is too long.');

/** A rule that a player can break has a packed `Why` for its message. */
export function check<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const message = result.error.issues[0]?.message ?? 'The request is not valid.';
  const why = unpackWhy(message);
  throw why ? new HttpError(Refusal.invalid, why) : invalid(message);
}

export const bearerOf = (request: Request): string =>
  /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? '';

/** Gives a function that finds the id of the profile whose token a request bears. */
export const callerIn =
  (profiles: Profiles) =>
  (request: Request): Promise<string> =>
    profiles.identify(bearerOf(request));

/** `others` are the ids that a route takes beside those of the listed modes. */
export function requireMode(rules: Rules, mode: string, ...others: string[]): void {
  const ids = modeIds(rules.modes);
  if (![...ids, ...others].includes(mode)) throw invalid(`"mode" must be one of: ${ids.join(', ')}.`);
}

/** A page names its language in Accept-Language. */
export const translationFor = ({ languages }: Pack, request: Request): Translation =>
  languages.best(request.acceptsLanguages());
