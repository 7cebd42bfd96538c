import { Refusal } from '@guncircle/shared';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { isMatchmakingError } from '../colyseus/directory.ts';
import { SERVER_FULL, TABLES_FULL } from '../limits/full.ts';
import { ProfileRefusal, StorageAway } from '../profiles/refusal.ts';

/** An answer other than yes, with a message for a person. */
export class HttpError extends Error {
  readonly status: number;
  /** Seconds until it is worth asking again. */
  readonly retryAfter: number | undefined;

  constructor(status: number, message: string, retryAfter?: number) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

/** Of an error in another process, only the message arrives. */
const NO_ROOM_LEFT = [SERVER_FULL, TABLES_FULL];

export const matchmakingAway = (): HttpError =>
  new HttpError(Refusal.away, 'Matchmaking is out of reach. Try again in a moment.');

// The body parser's own messages quote the request.
const PARSER_MESSAGES: Record<number, string> = { 413: 'The request is too large.' };

const PROFILE_STATUSES: Record<ProfileRefusal['reason'], number> = {
  unauthorized: 401,
  poor: 402,
  forbidden: 403,
  unknown: 404,
};

function answerTo(error: Error & { status?: number }, log: Logger): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof ProfileRefusal) return new HttpError(PROFILE_STATUSES[error.reason], error.message);
  if (error instanceof StorageAway) return new HttpError(503, error.message);
  if (NO_ROOM_LEFT.includes(error.message)) return new HttpError(Refusal.full, error.message);
  // Its message may quote a call's arguments, tokens among them.
  if (isMatchmakingError(error)) return matchmakingAway();
  const status = error.status ?? 500;
  if (status < 500) return new HttpError(status, PARSER_MESSAGES[status] ?? 'The request could not be read.');
  log.error({ err: error }, 'a request failed');
  return new HttpError(status, 'Something went wrong on the server.');
}

export const answerErrors =
  (log: Logger): ErrorRequestHandler =>
  (error: Error, _request, response, _next) => {
    const { status, message, retryAfter } = answerTo(error, log);
    if (response.headersSent) return void response.destroy();
    if (retryAfter !== undefined) response.set('Retry-After', String(retryAfter));
    // Colyseus's client shows `error`.
    response.status(status).json({ message, error: message, code: status });
  };
