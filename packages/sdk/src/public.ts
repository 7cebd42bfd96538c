import type * as api from './api.ts';
import { BotConnection } from './bot/bot-connection.ts';
import { openRoom, readAddress } from './colyseus/dial.ts';
import { Connection } from './connection.ts';
import { explain } from './errors.ts';

export const joinArena: typeof api.joinArena = async (url, { name, token, room, key, bot, lang } = {}) => {
  const connection = await Connection.open(url, { name, token, room, key, bot, lang });
  connection.runByItself();
  return new BotConnection(connection);
};

export const createRoom: typeof api.createRoom = async (url, options = {}) => {
  const { base } = readAddress(url);
  try {
    const { code, key } = await openRoom(base, options);
    return { code, link: `${base}/r/${code}`, key };
  } catch (error) {
    throw explain(error, base);
  }
};
