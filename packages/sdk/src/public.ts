import type * as api from './api.ts';
import { BotConnection } from './bot-connection.ts';
import { Connection } from './connection.ts';

export const joinArena: typeof api.joinArena = async (url, options = {}) => {
  const connection = await Connection.open(url, options);
  connection.runByItself();
  return new BotConnection(connection);
};
