import { createInterface } from 'node:readline';
import { loadStory, type Move, type Step, StoryRunner } from '@guncircle/server';
import type { StoryValue } from '@guncircle/shared';
import { Command } from 'commander';
import { z } from 'zod';
import { checkedBy } from './options.ts';
import { StoryPurse } from './story-purse.ts';

interface Options {
  choices?: number[];
  knot?: string;
  json?: boolean;
  item?: [string, number][];
  door?: string[];
  done?: string[];
  var?: [string, StoryValue][];
}

const idList = z.string().transform((text) =>
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean),
);

const itemList = idList
  .pipe(z.array(z.string().regex(/^[\w-]+(:\d{1,9})?$/, 'It must be ID or ID:COUNT, as in keycard,coins:80.')))
  .transform((items) =>
    items.map((item): [string, number] => [item.split(':')[0] as string, Number(item.split(':')[1] ?? 1)]),
  );

const assignment = z
  .string()
  .regex(/^[^=]+=/, 'It must be NAME=VALUE, as in met=true.')
  .transform((text): [string, StoryValue][] => {
    const [name = '', value = ''] = text.split(/=(.*)/s).map((part) => part.trim());
    return [[name, /^(true|false|-?(0|[1-9]\d*)(\.\d+)?|"[^"\\\p{Cc}]*")$/u.test(value) ? JSON.parse(value) : value]];
  });

/** For an option that may be given many times. */
const gathered =
  <T>(schema: z.ZodType<T[], string>) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, ...checkedBy(schema)(text)];
const choiceList = z
  .string()
  .regex(/^[\s,]*([1-9]\d*([\s,]+|$))*$/, 'It must be numbers from 1, with commas between, as in 1,2,1.')
  .transform((text) => text.match(/\d+/g)?.map(Number) ?? []);

export const storyCommand = (): Command =>
  new Command('story')
    .description('play an Ink story in the terminal, on the engine that the server uses')
    .argument('<file>', 'an .ink or a compiled .ink.json file')
    .option('--choices <list>', 'the answers to its first choices, as in 1,2,1', checkedBy(choiceList))
    .option('--knot <name>', 'the knot to begin at')
    .option('--item <list>', 'what the player has, as in keycard,coins:80', gathered(itemList))
    .option('--door <list>', 'the doors that are open', gathered(idList))
    .option('--done <list>', "the mission's objectives that are done", gathered(idList))
    .option('--var <name=value>', "a variable's first value; give it once for each", gathered(assignment))
    .option('--json', 'print an object a line, and stop at the first choice that has no answer')
    .action(playStory);

/** A story's text must not be able to drive the terminal. */
const plain = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\ufffd');

const printJson = (row: object): void =>
  console.log(
    JSON.stringify(row).replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

function printStep(step: Step, purse: StoryPurse, json: boolean): void {
  const { lines, choices } = step;
  const outcomes = purse.settle(step);
  for (const [index, { text, speaker, tags }] of lines.entries()) {
    const { unpaid = [], lacking = [] } = outcomes[index] ?? {};
    const remarks = [
      ...unpaid.map(
        (id) => `\n(${id} was not paid, because this gift has been paid before. Add # repeat to pay it every time.)`,
      ),
      ...lacking.map(
        (id) => `\n(The player has too little ${id}, so the game would refuse this choice. Give some with --item.)`,
      ),
    ];
    const words = speaker === 'npc' ? text : `${speaker === 'player' ? 'You' : speaker}: ${text}`;
    if (json)
      printJson({ text, speaker, tags, ...(unpaid.length > 0 && { unpaid }), ...(lacking.length > 0 && { lacking }) });
    else console.log(plain([words, ...tags.map((tag) => `# ${tag}`)].filter(Boolean).join('  ') + remarks.join('')));
  }
  if (choices.length === 0) return;
  if (json) printJson({ choices });
  else console.log(plain(`\n${choices.map((text, index) => `[${index + 1}] ${text}`).join('\n')}`));
}

/** Gives undefined when the input ends. */
async function ask(answers: AsyncIterator<string>, count: number): Promise<number | undefined> {
  for (;;) {
    process.stdout.write('> ');
    const { done, value } = await answers.next();
    if (done) return undefined;
    const answer = Number(value);
    if (Number.isInteger(answer) && answer >= 1 && answer <= count) return answer;
    console.log(`Type a number from 1 to ${count}.`);
  }
}

async function playStory(file: string, options: Options): Promise<void> {
  const { choices = [], knot, json = false, item = [], door = [], done = [] } = options;
  const given = Object.fromEntries(options.var ?? []);
  const purse = new StoryPurse(item, door, done);
  const runner = new StoryRunner(loadStory(file));
  const play = (from: Step | null, move: Move): Step => {
    try {
      const watched = Object.keys(given);
      const step = runner.play(from?.save ?? null, move, { ...purse.facts, variables: from ? {} : given, watched });
      const unknown = watched.find((name) => !Object.hasOwn(step.variables, name));
      if (unknown) throw new Error(`it declares no variable "${unknown}" that --var can set`);
      printStep(step, purse, json);
      if (step.ranOut) throw new Error(step.ranOut);
      return step;
    } catch (error) {
      throw new Error(plain(`${file}: ${(error as Error).message}`));
    }
  };
  let typed: AsyncIterator<string> | undefined;
  try {
    let step = play(null, { type: 'open', knot: knot ?? null, seed: 0 });
    if (step.lines.length + step.choices.length === 0)
      throw new Error(
        `${file}: it ends before it says anything. Begin it with a divert such as "-> start", or use --knot.`,
      );
    for (let asked = 0; step.choices.length > 0; asked++) {
      let answer = choices[asked];
      if (answer === undefined && !json) {
        typed ??= createInterface(process.stdin)[Symbol.asyncIterator]();
        answer = await ask(typed, step.choices.length);
      } else if (!json) console.log(`> ${answer}`);
      if (answer === undefined) return;
      if (answer > step.choices.length)
        throw new Error(
          `Answer ${asked + 1} of --choices is ${answer}, and the last choice there is ${step.choices.length}.`,
        );
      step = play(step, { type: 'choose', choice: answer - 1 });
    }
    if (json) printJson({ end: true });
    else console.log('\nThe end.');
  } finally {
    if (typed) process.stdin.destroy();
  }
}
