import { Agent, request } from 'node:http';
import { connect, type Socket } from 'node:net';
import { ARENA_ROOM, CRUCIBLE_ROOM, PROTOCOL, Refusal, wordsFor } from '@guncircle/shared';

export const ARENA_JOIN = `/matchmake/joinOrCreate/${ARENA_ROOM}`;
export const TABLE_JOIN = `/matchmake/${CRUCIBLE_ROOM}`;
export const JSON_TYPE = { 'content-type': 'application/json' };

const STATED_REFUSALS = ['serverFull', 'tablesFull', 'roomFull'].map((reason) => wordsFor({ reason }));

export interface Call {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: Buffer;
}

export interface Answer {
  status: number;
  text: string;
}

export interface Seat {
  processId: string;
  roomId: string;
  sessionId: string;
}

/** The server under test, which the caller has started on loopback. */
export class Target {
  readonly port: number;
  readonly socketPort: number;
  /** Every 5xx but the stated refusals, and every request that got no answer. */
  readonly faults: string[] = [];
  private readonly headers: Record<string, string>;
  /** It lets go of an idle socket before the server does, so that no request meets a closing one. */
  private readonly agent = new Agent({ keepAlive: true, timeout: 2000 });

  /** `headers` go with every request. */
  constructor(url: string, headers: Record<string, string> = {}, socketPort?: number) {
    this.port = Number(new URL(url).port);
    this.socketPort = socketPort ?? this.port;
    this.headers = headers;
  }

  /** A request that got no answer has the status 0. */
  async send({ method, path, headers, body }: Call): Promise<Answer> {
    const { port, agent } = this;
    const allHeaders = { ...this.headers, ...headers, 'content-length': body.length };
    const answer = await new Promise<Answer>((resolve) => {
      const fail = (error: Error): void => resolve({ status: 0, text: error.message });
      const outgoing = request({ host: '127.0.0.1', port, agent, method, path, headers: allHeaders }, (response) => {
        let text = '';
        response.on('data', (chunk) => (text += chunk)).on('error', fail);
        response.on('end', () => resolve({ status: response.statusCode ?? 0, text }));
      });
      outgoing.on('error', fail).end(body);
    });
    this.judge(answer, () => `${method} ${path} ${JSON.stringify(headers)} ${body}`);
    return answer;
  }

  post(path: string, body: object): Promise<Answer> {
    return this.send({ method: 'POST', path, headers: JSON_TYPE, body: Buffer.from(JSON.stringify(body)) });
  }

  /** Null if it is refused. */
  async askForSeat(path: string, options: object): Promise<Seat | null> {
    const { status, text } = await this.post(path, { protocol: PROTOCOL, ...options });
    return status === 200 ? JSON.parse(text) : null;
  }

  /** Throws if it is refused. */
  async seat(path: string, options: object): Promise<Seat> {
    const { status, text } = await this.post(path, { protocol: PROTOCOL, ...options });
    if (status !== 200) throw new Error(`A seat was refused: ${text}`);
    return JSON.parse(text);
  }

  /** For bytes that an HTTP client would not send. */
  dial(port = this.port): Socket {
    return connect(port, '127.0.0.1').on('error', () => {});
  }

  judge({ status, text }: Answer, describeRequest: () => string): void {
    const isStated = status === Refusal.full && STATED_REFUSALS.some((message) => text.includes(message));
    if (status === 0 || (status >= 500 && !isStated))
      this.faults.push(`${status} ${text.slice(0, 100)} for ${describeRequest().slice(0, 400)}`);
  }

  hangUp(): void {
    this.agent.destroy();
  }
}
