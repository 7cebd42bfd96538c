import { KEYRING_SIZE, TOKEN_PATTERN } from '@guncircle/shared';
import { callApi } from '../api.ts';
import { type Stored, stored } from '../storage.ts';

/** The token that a browser kept before databases had ids. It may belong to any of them. */
const unfiledToken = stored('localStorage', 'token');

/** The tokens that this browser holds for one database, the one in use first. Only the player ever removes one. */
export class Keyring {
  readonly databaseId: string;
  readonly stored: Stored;

  constructor(databaseId: string) {
    this.databaseId = databaseId;
    this.stored = stored('localStorage', `tokens.${databaseId}`);
  }

  get tokens(): string[] {
    return [...new Set([...this.filed, unfiledToken.get() ?? ''])].filter((token) => TOKEN_PATTERN.test(token));
  }

  /** Makes a token the one in use. */
  use(token: string): void {
    this.file([token, ...this.filed]);
  }

  async forget(token: string): Promise<void> {
    await this.exchange([token]);
    this.file(this.filed.filter((other) => other !== token));
    if (unfiledToken.get() === token) unfiledToken.set(null);
  }

  /** Copies the tokens into the server's cookie, and takes back any that this browser's own storage has lost. */
  async sync(): Promise<void> {
    const { tokens } = await this.exchange([]);
    this.file([...this.filed, ...tokens]);
  }

  private get filed(): string[] {
    return this.stored.get()?.match(/\S+/g) ?? [];
  }

  private file(tokens: string[]): void {
    this.stored.set([...new Set(tokens)].join(' '));
  }

  private exchange(forget: string[]): Promise<{ tokens: string[] }> {
    const tokens = this.filed.filter((token) => TOKEN_PATTERN.test(token)).slice(0, KEYRING_SIZE);
    return callApi('POST', `database/${this.databaseId}/keyring`, { body: { tokens, forget } });
  }
}
