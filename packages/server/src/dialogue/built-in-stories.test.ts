import { COINS, MAX_MEDKITS, MEDKIT, pick, seededRandom } from '@guncircle/shared';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../content/load-pack.ts';
import { PSEUDO_LANGUAGE } from '../languages/pseudo.ts';
import { type Move, type Step, StoryRunner } from './story-runner.ts';
import { parseTag } from './tags.ts';
import { type Task, taskAfter, taskVariables } from './task.ts';

const { content, characters, languages } = loadPack();
const pseudo = languages.best([PSEUDO_LANGUAGE]);
const runners = new Map(characters.map(({ npc, story }) => [npc.id, new StoryRunner(story)]));
const goods = [COINS, MEDKIT, ...[...content.items, ...content.skins, ...content.cards].map(({ id }) => id)];

const NEW_LIFE = { player_level: 1, player_class: '', player_kills: 0, player_zombies: 0 };

/** One player at one character. Every gift is paid, so a story that offers one twice is found out. */
class Visitor {
  readonly state = { ...NEW_LIFE, player_name: 'Sixteen Letters!', player_life: 1, player_device: 'keyboard' };
  readonly items = { [COINS]: 0, [MEDKIT]: 0 } as Record<string, number> & { coins: number; medkit: number };
  readonly doors: string[] = [];
  step: Step | null = null;
  task: Task | undefined;
  private readonly npc: string;

  constructor(npc: string) {
    this.npc = npc;
  }

  get heard(): string {
    return this.step?.lines.map(({ text }) => text).join('\n') ?? '';
  }

  get choices(): string[] {
    return this.step?.choices ?? [];
  }

  open(state: Partial<Visitor['state']> = {}): this {
    Object.assign(this.state, state);
    return this.play({ type: 'open', knot: 'start', seed: 1 });
  }

  say(...choices: string[]): this {
    for (const words of choices) {
      expect(this.choices).toContain(words);
      this.play({ type: 'choose', choice: this.choices.indexOf(words) });
    }
    return this;
  }

  private play(move: Move): this {
    const { items, doors } = this;
    const { player_life: life, player_zombies: zombies, player_kills: players, player_level: level } = this.state;
    const counts = { life, zombies, players, level };
    const variables = {
      ...this.state,
      ...taskVariables(this.task, counts),
      player_coins: items.coins,
      player_medkits: items.medkit,
    };
    const runner = runners.get(this.npc) as StoryRunner;
    this.step = runner.play(this.step?.save ?? null, move, { variables, items, doors });
    const tags = this.step.lines.flatMap((line) => line.tags);
    this.task = taskAfter(this.task, tags, counts);
    for (const command of tags.map(parseTag)) {
      if (command.name === 'fault') throw new Error(command.message);
      if (command.name === 'unlock_door') doors.push(command.id);
      if (command.name !== 'give_item' && command.name !== 'take_item') continue;
      expect(goods).toContain(command.id);
      items[command.id] = (items[command.id] ?? 0) + (command.name === 'give_item' ? command.count : -command.count);
    }
    return this;
  }
}

function expectSound({ step, items, heard }: Visitor): void {
  const { lines, choices, ranOut } = step as Step;
  const exits = lines.at(-1)?.tags.some((tag) => tag === 'exit_conversation' || tag === 'open_crucible') ?? false;
  const rules = {
    'does not run out': ranOut === null,
    'has choices unless it says goodbye': exits || choices.length > 0,
    'has at most 5 choices': choices.length <= 5,
    'has 1 to 3 lines': lines.length >= 1 && lines.length <= 3,
    'has lines that fit the box': lines.every(({ text }) => text.length > 0 && text.length <= 200),
    'offers no trade that would be refused': items.coins >= 0 && items.medkit <= MAX_MEDKITS,
    'can be translated': [...lines.map(({ text }) => text), ...choices].every((text) => pseudo.text(text) !== text),
    'gives a keepsake once': Object.entries(items).every(([id, count]) => id === COINS || id === MEDKIT || count <= 1),
  };
  const broken = Object.entries(rules).filter(([, holds]) => !holds);
  expect(broken, heard).toEqual([]);
}

describe('the built-in stories', () => {
  it.each([...runners.keys()])('%s holds up for any player, who may walk off at any moment', (npc) => {
    for (let seed = 1; seed <= 5; seed++) {
      const random = seededRandom(seed);
      const oneOf = <T>(...values: T[]): T => pick(random, values) as T;
      const visitor = new Visitor(npc);
      const { state, items } = visitor;
      for (let turn = 0; turn < 40; turn++) {
        if (visitor.choices.length > 0 && random() > 0.15) visitor.say(oneOf(...visitor.choices));
        else {
          if (random() < 0.25) Object.assign(state, NEW_LIFE, { player_life: state.player_life + 1 });
          state.player_level = Math.min(45, state.player_level + oneOf(0, 0, 4, 20));
          state.player_class = state.player_level < 5 ? '' : oneOf('', 'Juggernaut');
          state.player_kills += oneOf(0, 0, 3);
          state.player_zombies += oneOf(0, 3, 12);
          Object.assign(items, { coins: oneOf(0, 90, 5000), medkit: oneOf(0, 1, MAX_MEDKITS) });
          visitor.open();
        }
        expectSound(visitor);
      }
    }
  });

  it('has Marta keep the welcome kit until it can be carried, and give it once', () => {
    const ask = 'Got anything for a new recruit?';
    const visitor = new Visitor('marta');
    visitor.items.medkit = MAX_MEDKITS;
    expect(visitor.open().say(ask).items.coins).toBe(0);
    visitor.items.medkit = 0;
    expect(visitor.open().say(ask).items).toEqual({ coins: 25, medkit: 1 });
    expect(visitor.open({ player_life: 2 }).choices).not.toContain(ask);
  });

  const byTicket = [
    'I need to get into the server room.',
    "Fine. I'll file a ticket.",
    "Why don't you restart it?",
    "It's an emergency, and I'm a contractor.",
  ];
  const byLogs = [
    "What's wrong in the logs?",
    'What else happens at three?',
    'Did anything change on Tuesday?',
    "It's your own backup, using the old password.",
    'Nobody needs to know. Can I see the server room?',
  ];

  it.each([
    ['the ticket rule', byTicket],
    ['the logs', byLogs],
    ['an apology', ['Open it, or else.', 'Sorry, Alex. That was out of line.', ...byTicket]],
  ])('has Alex open his door to a new player by way of %s, and remember it', (_way, path) => {
    const visitor = new Visitor('alex').open().say(...path);
    expect(visitor.doors).toEqual(['server_room']);
    expect(visitor.open().heard).toContain('I opened the server room for you');
  });

  it('has Alex take on only a proven guard', () => {
    const offer = 'You look like you could use a guard.';
    const doorsAt = (state: Partial<Visitor['state']>) => new Visitor('alex').open(state).say(offer).doors;
    expect(doorsAt({ player_level: 9, player_zombies: 9 })).toEqual([]);
    expect(doorsAt({ player_level: 10 })).toEqual(['server_room']);
    expect(doorsAt({ player_zombies: 10 })).toEqual(['server_room']);
  });

  it.each([
    [0, ["I'll take it. (100 coins)"]],
    [20, ["If you dropped those 40 coins, let's split them.", "I'll take it. (80 coins)"]],
  ])('has Juno sell one keycard, leaving %i of 100 coins', (coins, path) => {
    const visitor = new Visitor('juno');
    visitor.items.coins = 100;
    visitor.open().say("What's in the storeroom?", ...path);
    expect(visitor.items).toMatchObject({ coins, keycard: 1 });
    expect(visitor.open().choices).not.toContain("What's in the storeroom?");
  });

  it('has Juno trade the same zombies once, even if two lives take turns', () => {
    const [ask, buy] = ['I need a medkit.', 'One medkit, please. (5 zombies)'];
    const visitor = new Visitor('juno').open({ player_zombies: 9 }).say(ask, buy);
    expect(visitor.say(ask).choices).not.toContain(buy);
    visitor.items.medkit = 0;
    expect(visitor.open({ player_life: 2, player_zombies: 5 }).say(ask, buy).items.medkit).toBe(1);
    expect(visitor.open({ player_life: 1, player_zombies: 9 }).say(ask).choices).not.toContain(buy);
  });

  const [work, done] = ["I'm looking for work.", "The job's done."];

  it.each([
    ['Put down 10 zombies. (30 coins)', 'player_zombies', 10, 30],
    ['Take out 2 players. (50 coins)', 'player_kills', 2, 50],
  ] as const)('has Okoro pay each time for "%s", and give his skin for the fifth', (job, tally, count, pay) => {
    const visitor = new Visitor('okoro').open();
    for (let jobs = 1; jobs <= 6; jobs++) {
      visitor.say(work, job);
      expect(visitor.open({ [tally]: jobs * count - 1 }).choices).not.toContain(done);
      visitor.open({ [tally]: jobs * count }).say(done);
      expectSound(visitor);
      expect(visitor.step?.lines[0]?.tags).toContain('repeat');
      expect(visitor.items.coins).toBe(jobs * pay);
      expect(visitor.items['bounty-hunter']).toBe(jobs < 5 ? undefined : 1);
    }
  });

  it('has Okoro pay for a level only in the life that took the job', () => {
    const visitor = new Visitor('okoro').open().say(work, 'Reach level 10. (40 coins)');
    visitor.open({ player_level: 10 }).say(done, work, 'Reach level 15. (40 coins)');
    expect(visitor.open({ player_life: 2, player_level: 15 }).choices).not.toContain(done);
    expect(visitor.items.coins).toBe(40);
  });

  it('has Okoro ask before a job is given up, and keep it off the board for that life', () => {
    const [job, out] = ['Put down 10 zombies. (30 coins)', 'I want out of this job.'];
    const visitor = new Visitor('okoro').open().say(work, job, out, "I'll see it through.");
    expect(visitor.task).toMatchObject({ kind: 'zombies', goal: 10 });
    visitor.open({ player_zombies: 9 }).say(out, "I'm sure. Strike it out.");
    expect(visitor.task).toBeUndefined();
    expect(visitor.open({ player_zombies: 10 }).say(work).choices).not.toContain(job);
    expect(visitor.open({ player_life: 2, player_zombies: 9 }).say(work, job).choices).not.toContain(done);
    expect(visitor.open({ player_zombies: 18 }).choices).not.toContain(done);
    expect(visitor.items.coins).toBe(0);
  });

  it("has Okoro open a save from before the game counted tasks, with the player's record", () => {
    const visitor = new Visitor('okoro');
    const variablesState = { met: true, job: '^zombies', job_life: 7, goal: 10, jobs_done: 3 };
    visitor.step = { save: { hash: 'older', ink: JSON.stringify({ variablesState }), recap: [] } };
    expect(visitor.open({ player_zombies: 10 }).heard).toContain('That job has lapsed');
    expect(visitor.say("What's my record?").heard).toContain('3 done');
    expect(visitor.choices).not.toContain(done);
  });

  it.each([
    ['keyboard', /W A S D.*Press 1 – 8.*Press H.*Press E/s],
    ['touch', /^(?!.*(Press|Mouse|W A S D|\b[HRQEJZ]\b)).*Left thumb.*Tap a stat.*Tap Medkit.*Tap Talk/s],
  ])('has Marta teach the controls of a %s', (player_device, lesson) => {
    const visitor = new Visitor('marta').open({ player_device, player_level: 5 });
    const heard = [
      ...['Got anything for a new recruit?', 'What should I do next?', 'Teach me to fight.', 'Moving and shooting.'],
      ...['Getting stronger.', 'Staying alive.', "That's enough drill.", 'Tell me about this place.', 'The people.'],
    ].map((words) => visitor.say(words).heard);
    expect(heard.join('\n')).toMatch(lesson);
    expect(heard[0]).toMatch(/^One medkit\. (Press H|Tap Medkit) and it heals/);
  });

  it('has Vesper give each card that is not sold, once, and two of them only when earned', () => {
    const visitor = new Visitor('vesper').open({ player_zombies: 19 });
    const held = () => content.cards.filter(({ id }) => visitor.items[id]);
    const sleeve = 'Anything up your sleeve?';
    const rules = ['How is it played?', 'And the other three players?'];
    const test = [sleeve, 'Test my reading.', 'Authoritarian and elitist.', 'Left and libertarian.'];
    visitor.say(...rules, ...rules, ...test, 'Private Moon: right, libertarian, elitist.');
    visitor.say(sleeve, 'What do you mean, clear one?');
    expect(held()).toMatchObject([{ id: 'well-actually' }]);
    visitor.say(...test, 'Tractor Parade: left, authoritarian, populist.');
    visitor.open({ player_zombies: 20 }).say(sleeve, "I've put down 20 zombies.");
    expect(held()).toEqual(content.cards.filter(({ price }) => price === null));
    expect(visitor.choices).not.toContain(sleeve);
    expectSound(visitor);
  });

  it('has Vesper say that taking a seat ends this life', () => {
    const { step } = new Visitor('vesper').open().say('Deal me in. (Leaves the arena and ends this life.)');
    expect(step).toMatchObject({ lines: [{ tags: ['open_crucible'] }], choices: [] });
  });
});
