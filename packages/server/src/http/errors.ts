import { ServerError } from '@colyseus/core';
import { Refusal } from '@guncircle/shared';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { ProfileRefusal, StorageAway } from '../profiles/refusal.ts';

/** An answer other than yes, with a message for a person. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

// The body parser's own messages quote the request.
const PARSER_MESSAGES: Record<number, string> = { 413: 'The request is too large.' };

const PROFILE_STATUSES: Record<ProfileRefusal['reason'], number> = {
  stranger: 401,
  poor: 402,
  forbidden: 403,
  unknown: 404,
};

function answerTo(error: Error & { status?: number }, log: Logger): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof ProfileRefusal) return new HttpError(PROFILE_STATUSES[error.reason], error.message);
  if (error instanceof StorageAway) return new HttpError(503, error.message);
  if (error instanceof ServerError && error.code === Refusal.full) return new HttpError(Refusal.full, error.message);
  const status = error.status ?? 500;
  if (status < 500) return new HttpError(status, PARSER_MESSAGES[status] ?? 'The request could not be read.');
  log.error({ err: error }, 'a request failed');
  return new HttpError(status, 'Something went wrong on the server.');
}

export const answerErrors =
  (log: Logger): ErrorRequestHandler =>
  (error: Error, _request, response, _next) => {
    const { status, message } = answerTo(error, log);
    // Colyseus's client shows `error`.
    response.status(status).json({ message, error: message, code: status });
  };
