import { expect, test } from 'vitest';
import { kill } from '../../../../bench/virtual-room/staging.ts';
import { createHost } from '../../../../bench/virtual-room/virtual-room.ts';
import { RESULT_TICKS } from '../match/match.ts';
import { COUNTDOWN_TICKS } from '../match/worlds.ts';
import { VOTE_TICKS } from './vote.ts';

function gather(names, options) {
  const host = createHost({ arenaSize: 1600, mode: 'teams', hasLobby: true, ...options });
  const { lobby, simulation } = host;
  const join = (name) => simulation.apply({ type: 'join', name, team: lobby.teamFor(name) });
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) host.tick(0);
  };
  const people = [...names].map(join);
  /** Plays a match that the first person's side wins, up to the return to the lobby. */
  function playMatch() {
    lobby.obey({ type: 'start' });
    run(COUNTDOWN_TICKS + 1);
    kill(host, people[1], people[0]);
    run(1);
    lobby.obey({ type: 'end' });
    run(RESULT_TICKS + 1);
  }
  return {
    host,
    lobby,
    people,
    join,
    run,
    playMatch,
    teams: () => people.map(({ team }) => team),
    phase: () => simulation.status().phase,
  };
}

test('two friends pick one team and keep it, and bots make up the other', () => {
  const { host, lobby, people, run, teams } = gather('AB', { bots: 2 });
  expect(teams()).toEqual([1, 2]);
  for (const team of [1, 3, 0]) lobby.hear(people[1], { type: 'team', team });
  lobby.obey({ type: 'start' });
  run(COUNTDOWN_TICKS + 1);
  kill(host, people[1]);
  run(120);
  expect(host.world.players.map(({ team }) => team)).toEqual([1, 1, 2, 2]);
});

test('each mode keeps its limits and its teams, and takes only settings that it can play', () => {
  const { lobby, people, teams } = gather('ABC');
  const configure = (settings) => lobby.obey({ type: 'configure', settings });
  configure({ scoreLimit: 5, teams: 3 });
  lobby.obey({ type: 'move', player: people[2].id, team: 1 });
  configure({ mode: 'last', squad: 2, minutes: 0 });
  expect([lobby.settings, teams()]).toMatchObject([{ minutes: 4, scoreLimit: 0 }, [1, 1, 2]]);
  lobby.hear(people[2], { type: 'team', team: 1 });
  expect(teams()).toEqual([1, 1, 2]);
  configure({ mode: 'teams' });
  expect([lobby.settings, teams()]).toMatchObject([{ minutes: 10, scoreLimit: 5, teams: 3 }, [1, 2, 1]]);
  configure({ mode: 'ctf' });
  expect(lobby.settings).toMatchObject({ teams: 2, scoreLimit: 3 });
  configure({ mode: 'ffa' });
  expect(teams()).toEqual([0, 0, 0]);
});

test('a shuffle keeps the teams even, and a balance parts the best', () => {
  const { lobby, teams } = gather('ABCDEF');
  const seen = new Set();
  for (let count = 0; count < 8; count++) {
    lobby.obey({ type: 'shuffle' });
    expect(teams().sort()).toEqual([1, 1, 1, 2, 2, 2]);
    seen.add(teams().join());
  }
  expect(seen.size).toBeGreaterThan(2);
  const skills = { A: 6, B: 5, C: 4, D: 3, E: 1, F: 1 };
  lobby.obey({ type: 'balance' }, ({ name }) => skills[name]);
  expect(teams()).toEqual([1, 2, 2, 1, 1, 2]);
});

test('it starts when all are ready, unless it is held for its owner', () => {
  const { lobby, people, run, phase } = gather('AB');
  lobby.isHeld = true;
  for (const person of people) lobby.hear(person, { type: 'ready', isReady: true });
  run(1);
  expect(phase()).toBe('lobby');
  lobby.isHeld = false;
  run(1);
  expect([phase(), lobby.state().ready]).toEqual(['countdown', []]);
});

test('a match that is ended in its countdown, or that everyone leaves, does not count', () => {
  const { host, lobby, people, run, phase } = gather('A');
  lobby.obey({ type: 'start' });
  lobby.obey({ type: 'end' });
  expect(phase()).toBe('lobby');
  lobby.obey({ type: 'start' });
  run(COUNTDOWN_TICKS + 60);
  host.leave(people[0]);
  expect([phase(), lobby.evening.played]).toEqual(['lobby', 0]);
});

test('the standings add up the evening, and the vote picks what is next', () => {
  const { lobby, people, run, playMatch, phase } = gather('ABC');
  playMatch();
  expect([phase(), lobby.state().voteSeconds]).toEqual(['lobby', 30]);
  lobby.hear(people[0], { type: 'rematch' });
  for (const person of people.slice(1)) lobby.hear(person, { type: 'vote', mode: 'ffa' });
  run(1);
  expect(lobby.state()).toMatchObject({ settings: { mode: 'ffa' }, voteSeconds: 0, ready: [people[0].id] });
  playMatch();
  expect(lobby.evening.standings).toEqual([
    { name: 'A', points: 6, wins: 2, matches: 2, kills: 2, deaths: 0 },
    { name: 'C', points: 3, wins: 1, matches: 2, kills: 0, deaths: 0 },
    { name: 'B', points: 0, wins: 0, matches: 2, kills: 0, deaths: 2 },
  ]);
  lobby.hear(people[0], { type: 'vote', mode: 'hill' });
  run(VOTE_TICKS);
  expect(lobby.settings.mode).toBe('hill');
  lobby.obey({ type: 'restart' });
  expect([phase(), lobby.settings.mode]).toEqual(['countdown', 'ffa']);
});

test('someone who comes back during a match has their team again', () => {
  const { host, lobby, people, join, run } = gather('ABC');
  lobby.obey({ type: 'move', player: people[1].id, team: 1 });
  lobby.obey({ type: 'start' });
  run(COUNTDOWN_TICKS + 1);
  host.leave(people[1]);
  expect([join('B'), join('D')]).toMatchObject([
    { team: 1, alive: true },
    { team: 2, alive: true },
  ]);
});

test('someone who quits without a shot stays in the results, and a last circle with one side ends', () => {
  const { host, lobby, people, run, phase } = gather('AB', { mode: 'last' });
  lobby.obey({ type: 'start' });
  run(COUNTDOWN_TICKS + 6 * 60);
  host.simulation.apply({ type: 'leave', player: people[1].id });
  run(2);
  expect(host.world.round.result.rows.map(({ name }) => name)).toEqual(['A', 'B']);
  run(RESULT_TICKS + VOTE_TICKS + 1);
  lobby.obey({ type: 'start' });
  run(COUNTDOWN_TICKS + 2);
  expect(phase()).toBe('over');
});
