import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { playScripted } from '../../../packages/cli/src/load/scripted-player.ts';
import { Connection } from '../../../packages/sdk/src/index.ts';
import { unpackOutfit } from '../../../packages/shared/src/index.ts';

/** A request from another loopback address, as if from another home. */
export async function askFrom(localAddress, method, url, { body, headers } = {}) {
  const options = { method, localAddress, agent: false, headers: { 'content-type': 'application/json', ...headers } };
  const { request } = url.startsWith('https') ? https : http;
  const [response] = await once(request(url, options).end(JSON.stringify(body)), 'response');
  const answer = await text(response);
  const isJson = response.headers['content-type']?.includes('json');
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(answer) : answer };
}

/** A player who moves and shoots until the test ends. */
export async function fight(url, options) {
  const connection = playScripted(await Connection.open(url, options));
  const player = { connection, statuses: [], closed: null };
  connection.statusChanges.add((status) => player.statuses.push(status));
  connection.onClose((reason) => (player.closed = reason));
  onTestFinished(() => connection.leave());
  return player;
}

export const namesSeenBy = ({ connection }) => connection.roster.members.map(({ name }) => name).sort();

export const outfitSeen = (viewer, wearer) =>
  unpackOutfit(
    viewer.connection.rules.skins,
    viewer.connection.roster.get(wearer.connection.session.world.playerId).outfit,
  );

/** Passes when each has been sent half a second more of their room. */
export async function expectFighting(players) {
  const ticks = () => players.map(({ connection }) => connection.session.world.tick);
  const before = ticks();
  await expect.poll(() => ticks().filter((tick, index) => tick < before[index] + 30)).toEqual([]);
}

export async function expectUndisturbed(players) {
  await expectFighting(players);
  expect(players.flatMap(({ statuses }) => statuses)).toEqual([]);
}
