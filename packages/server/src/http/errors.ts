import { because, packWhy, Refusal, type Why, type Worded, wordsFor } from '@guncircle/shared';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { isMatchmakingError } from '../colyseus/directory.ts';
import { ProfileRefusal, StorageAway } from '../profiles/refusal.ts';

/** An answer other than yes. One that brings its own `message` keeps it, and any other has its reason's English. */
export class HttpError extends Error {
  readonly status: number;
  readonly why: Why | Worded;
  /** Seconds until it is worth asking again. */
  readonly retryAfter: number | undefined;

  constructor(status: number, why: Why | (Worded & { reason: string }), retryAfter?: number) {
    super('message' in why ? why.message : wordsFor(why));
    this.status = status;
    this.why = why;
    this.retryAfter = retryAfter;
  }
}

/** For what only a programmer's request can cause, which needs no translation. */
export const invalid = (message: string, status: number = Refusal.invalid): HttpError =>
  new HttpError(status, { reason: 'invalid', message });

export const notFound = (message: string): HttpError => new HttpError(404, { reason: 'notFound', message });

/** Of an error in another process, only the message arrives. */
const NO_ROOM_LEFT = [because('serverFull'), because('tablesFull')];

export const matchmakingAway = (): HttpError => new HttpError(Refusal.away, because('matchmakingAway'));

// The body parser's own messages quote the request.
const PARSER_MESSAGES: Record<number, string> = { 413: 'The request is too large.' };

const PROFILE_STATUSES: Record<ProfileRefusal['kind'], number> = {
  unauthorized: 401,
  poor: 402,
  forbidden: 403,
  unknown: 404,
};

function answerTo(error: Error & { status?: number }, log: Logger): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof ProfileRefusal) return new HttpError(PROFILE_STATUSES[error.kind], error.why);
  if (error instanceof StorageAway) return new HttpError(503, error.why);
  const full = NO_ROOM_LEFT.find((why) => packWhy(why) === error.message);
  if (full) return new HttpError(Refusal.full, full);
  // Its message may quote a call's arguments, tokens among them.
  if (isMatchmakingError(error)) return matchmakingAway();
  const status = error.status ?? 500;
  if (status < 500) return invalid(PARSER_MESSAGES[status] ?? 'The request could not be read.', status);
  log.error({ err: error }, 'a request failed');
  return new HttpError(status, because('serverFault'));
}

export const answerErrors =
  (log: Logger): ErrorRequestHandler =>
  (error: Error, _request, response, _next) => {
    const { status, message, why, retryAfter } = answerTo(error, log);
    if (response.headersSent) return void response.destroy();
    if (retryAfter !== undefined) response.set('Retry-After', String(retryAfter));
    // Colyseus's client shows `error`.
    response.status(status).json({ ...why, message, error: message, code: status });
  };
