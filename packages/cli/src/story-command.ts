import { createInterface } from 'node:readline';
import { loadStory, type Move, type Step, StoryRunner } from '@guncircle/server';
import { Command } from 'commander';
import { z } from 'zod';
import { checkedBy } from './options.ts';

interface Options {
  choices?: number[];
  knot?: string;
  json?: boolean;
}

/** The story's own values stand for the player's, and it owns nothing. */
const NOBODY = { variables: {}, items: {}, doors: [] };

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
    .option('--json', 'print an object a line, and stop at the first choice that has no answer')
    .action(playStory);

/** A story's text must not be able to drive the terminal. */
const plain = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '\ufffd');

const printJson = (row: object): void =>
  console.log(
    JSON.stringify(row).replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

function printStep({ lines, choices }: Step, json: boolean): void {
  for (const { text, speaker, tags } of lines) {
    const words = speaker === 'npc' ? text : `${speaker === 'player' ? 'You' : speaker}: ${text}`;
    if (json) printJson({ text, speaker, tags });
    else console.log(plain([words, ...tags.map((tag) => `# ${tag}`)].filter(Boolean).join('  ')));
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

async function playStory(file: string, { choices = [], knot, json = false }: Options): Promise<void> {
  const runner = new StoryRunner(loadStory(file));
  const play = (from: Step | null, move: Move): Step => {
    try {
      const step = runner.play(from?.save ?? null, move, NOBODY);
      printStep(step, json);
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
