import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';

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

export const answerErrors =
  (log: Logger): ErrorRequestHandler =>
  (error: Error & { status?: number }, _request, response, _next) => {
    const status = error.status ?? 500;
    let message = error.message;
    if (!(error instanceof HttpError)) {
      if (status >= 500) log.error({ err: error }, 'a request failed');
      message =
        status >= 500
          ? 'Something went wrong on the server.'
          : (PARSER_MESSAGES[status] ?? 'The request could not be read.');
    }
    // Colyseus's client shows `error`.
    response.status(status).json({ message, error: message, code: status });
  };
