import { because, type Profile, Refusal } from '@guncircle/shared';
import type { Request } from 'express';
import type { ServerContext } from '../context.ts';
import { type Visitor, visitorOf } from '../limits/visitor.ts';
import { banNotice, type Caller } from '../moderation/bans.ts';
import { cleanName } from '../names/names.ts';
import { HttpError } from './errors.ts';

/** Whom a request is from, unless they are banned. */
export function admitted(
  { bans, settings }: ServerContext,
  request: Request,
  profile: Pick<Profile, 'id'> | null = null,
): Caller & Visitor {
  const caller = { ...visitorOf(request, settings), profileId: profile?.id ?? null };
  const ban = bans.on(caller);
  if (ban) throw new HttpError(Refusal.barred, banNotice(ban));
  return caller;
}

/** A name that a player has just given, cleaned or refused. */
export function newName({ allowsName }: ServerContext, raw: string): string {
  const name = cleanName(raw);
  if (allowsName(name) || name === cleanName('')) return name;
  throw new HttpError(Refusal.invalid, because('nameNotAllowed'));
}

/** A stored name as others are shown it. The filter may have grown since it was chosen. */
export const shownName = ({ allowsName }: ServerContext, name: string): string =>
  allowsName(name) ? name : cleanName('');
