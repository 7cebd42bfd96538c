import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { PACKAGE_ROOT, printable } from '@guncircle/server';
import { decodeText } from '@guncircle/shared/files';
import { type Contestant, SKILLS } from '../sim/contest.ts';

const LONGEST_NAME = 32;
const MOST_COMMAND_BYTES = 10_000;
const PYTHON = process.platform === 'win32' ? 'python' : 'python3';
export const EXTENSIONS = ['.mjs', '.cjs', '.js', '.ts', '.py', '.bot'];

export const builtProgram = (name: string): string => join(PACKAGE_ROOT, 'dist', 'node', `${name}.js`);

/** With no `args`, the program is a command line for the shell. */
export interface Launch {
  program: string;
  args?: string[];
  cwd?: string;
}

export interface Fault {
  tick: number;
  /** It goes on from the bot's name. */
  cause: string;
  /** Whether the bot sat out the rest of the match. */
  isFatal: boolean;
  log: string[];
}

export const refusal = (why: string): Fault => ({
  tick: 0,
  cause: `cannot be played: ${why}.`,
  isFatal: true,
  log: [],
});

/** A bot as it was given. One that has neither a skill nor a way to launch it is withdrawn. */
export interface Entry extends Contestant {
  launch?: Launch;
  withdrawnFor?: Fault;
}

const skillCalled = (text: string): Contestant['skill'] => SKILLS.find((skill) => skill === text) ?? null;

/** A file that is only called "bot" or "main" goes by its folder. */
function nameOf(path: string): string {
  const stem = basename(path, extname(path));
  return (/^(bot|main)$/i.test(stem) && basename(dirname(resolve(path)))) || stem;
}

function commandIn(file: string): string {
  if (statSync(file).size > MOST_COMMAND_BYTES) throw new Error(`has more than ${MOST_COMMAND_BYTES} bytes`);
  const lines = decodeText(readFileSync(file))
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  if (lines.length !== 1) throw new Error(`must hold one command line, and has ${lines.length}`);
  return lines[0] as string;
}

/** It runs in its own folder. */
export function entryIn(file: string): Entry {
  const [path, name, extension] = [resolve(file), nameOf(file), extname(file).toLowerCase()];
  const cwd = dirname(path);
  if (extension === '.py') return { name, skill: null, launch: { program: PYTHON, args: [path], cwd } };
  if (extension !== '.bot')
    return { name, skill: null, launch: { program: process.execPath, args: [builtProgram('module-host'), path], cwd } };
  try {
    const program = commandIn(path);
    const skill = skillCalled(program.toLowerCase());
    return skill ? { name, skill } : { name, skill, launch: { program, cwd } };
  } catch (error) {
    return { name, skill: null, withdrawnFor: refusal(`${basename(path)} ${(error as Error).message}`) };
  }
}

export const isBotFile = (name: string): boolean => EXTENSIONS.includes(extname(name).toLowerCase());
export const namesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !/^[._]|^node_modules$/.test(name))
    .sort();

/** A folder's .bot file, or else its program that is called "bot" or "main", or else its only one. */
export function mainFileIn(folder: string): string | undefined {
  const files = namesIn(folder).filter(isBotFile);
  const found =
    [/\.bot$/i, /^(bot|main)\.\w+$/i, /./]
      .map((pattern) => files.filter((file) => pattern.test(file)))
      .find(({ length }) => length > 0) ?? [];
  if (found.length > 1)
    throw new Error(
      printable(`${basename(folder)} has several programs, and any could be the bot: ${found.slice(0, 5).join(', ')}`),
    );
  return found[0];
}

/** A skill, a file, a folder or a command line. */
export function entryFor(text: string): Entry {
  const skill = skillCalled(text);
  if (skill) return { name: skill, skill };
  const main = existsSync(text) && statSync(text).isDirectory() && mainFileIn(text);
  if (main) return entryIn(join(text, main));
  const isFileName = isBotFile(text);
  if (isFileName && existsSync(text)) return entryIn(text);
  if (!text.trim()) throw new Error('A bot is easy, normal or hard, a file, or a command line in quotes.');
  if (isFileName && !/\s/.test(text)) throw new Error(printable(`${text}: there is no such file.`));
  const words = (text.match(/"[^"]*"|'[^']*'|\S+/g) as string[]).map((word) => word.replace(/^["']|["']$/g, ''));
  const script = words.slice(1).find((word) => /\.\w+$/.test(word));
  return { name: nameOf(script ?? (words[0] as string)), skill: null, launch: { program: text } };
}

/** The second of a name is "name 2". */
export function withOwnNames<Named extends Entry>(entries: Named[]): Named[] {
  const taken = new Set<string>();
  return entries.map((entry) => {
    const stem = [...entry.name.normalize()].slice(0, LONGEST_NAME).join('');
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    taken.add(name);
    return { ...entry, name };
  });
}
