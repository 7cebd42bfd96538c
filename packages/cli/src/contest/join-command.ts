import { Connection } from '@guncircle/sdk';
import type { ArenaView } from '@guncircle/sdk/api';
import { BotConnection } from '@guncircle/sdk/bot';
import { printable } from '@guncircle/server';
import { freshTerrain, type Ground, surveyGround, type Terrain } from '@guncircle/shared';
import { Command } from 'commander';
import { DECISION_TICKS } from '../sim/contest.ts';
import { addGuidance, createJourney, pathFor } from '../sim/guidance.ts';
import { entryFor } from './entry.ts';
import { faultText, ProgramPlayer } from './player.ts';

export const joinCommand = (): Command =>
  new Command('join')
    .description('play a bot on a live server, marked as a bot')
    .argument('<bot>', 'a .js, .mjs, .ts or .py file, or a command line in quotes')
    .argument('[url]', "a server's address or an invite link", 'http://127.0.0.1:3000')
    .option('--name <name>', "its name (default: its file's)")
    .action(playLive);

/** A server waits for nobody, so a slow bot is asked less often. */
async function playLive(bot: string, url: string, options: { name?: string }): Promise<void> {
  const entry = { ...entryFor(bot), ...options };
  if (entry.skill) throw new Error('The built-in bots are added by the server: see --bots, or the lobby.');
  const connection = await Connection.open(url, { name: entry.name, bot: true });
  const { rules, roster } = connection;
  const player = new ProgramPlayer(entry, rules, roster.match.mode, String(Math.random()));
  if (player.process) player.process.onLog = (line) => console.error(printable(line));
  const surveys = new WeakMap<Terrain, Ground>();
  const journey = createJourney();
  let [tick, askedAt, faultsTold, isAsking] = [0, -DECISION_TICKS, 0, false];

  async function decide(view: ArenaView): Promise<void> {
    const { terrain, prediction } = connection.session.world;
    const nav = surveys.get(terrain) ?? surveyGround(freshTerrain(terrain));
    surveys.set(terrain, nav);
    if (view.match.phase === 'lobby' && askedAt % 60 < DECISION_TICKS)
      connection.order({ type: 'ready', isReady: true });
    const around = { rules, terrain, nav, tick };
    journey.path = pathFor(journey, around, prediction.state);
    const guided = addGuidance(view, around, prediction.state, journey);
    const { controls, choices, goal } = await player.decide(tick, guided);
    if (connection.status === 'closed') return;
    connection.control(controls);
    for (const choice of choices) connection.choose(choice);
    if (goal !== undefined) journey.goal = goal;
    for (const fault of player.faults.slice(faultsTold)) console.error(faultText(entry.name, { ...fault, log: [] }));
    faultsTold = player.faults.length;
    if (!player.process) throw new Error('The bot has stopped.');
    isAsking = false;
  }

  console.log(
    printable(
      `${roster.get(connection.session.world.playerId).name} is in room ${connection.roomCode}. Ctrl+C leaves.`,
    ),
  );
  const reason = await new Promise<Error | null>((resolve) => {
    // Ahead of the handler that exits at once, so that its circle does not wait for it to come back.
    process.removeAllListeners('SIGINT').once('SIGINT', () => resolve(null));
    connection.onClose(resolve);
    new BotConnection(connection).onTick((view) => {
      if (++tick < askedAt + DECISION_TICKS || isAsking) return;
      [askedAt, isAsking] = [tick, true];
      decide(view).catch(resolve);
    });
    connection.runByItself();
  });
  await Promise.all([connection.leave(), isAsking ? player.process?.close() : player.finish([])]);
  if (reason) throw reason;
}
