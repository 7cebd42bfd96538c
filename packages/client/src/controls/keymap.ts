import { t, tContext } from '@guncircle/shared/words';

/** Keys go by their position on the keyboard (`code`), so that WASD is the same four keys in every layout. */
const COMMANDS = {
  up: { label: t('Move up'), keys: ['KeyW', 'ArrowUp'] },
  left: { label: t('Move left'), keys: ['KeyA', 'ArrowLeft'] },
  down: { label: t('Move down'), keys: ['KeyS', 'ArrowDown'] },
  right: { label: t('Move right'), keys: ['KeyD', 'ArrowRight'] },
  fire: { label: tContext('verb', 'Fire'), keys: [null] },
  ability: { label: t('Ability'), keys: ['ShiftLeft', 'ShiftRight'] },
  reload: { label: tContext('a gun', 'Reload'), keys: ['KeyR'] },
  gun: { label: t('Switch gun'), keys: ['KeyQ'] },
  medkit: { label: t('Medkit'), keys: ['KeyH'] },
  talk: { label: tContext('verb', 'Talk'), keys: ['KeyE'] },
  confirm: { label: t('Respawn'), keys: ['Space', 'Enter'] },
  chat: { label: t('Chat'), keys: ['KeyT'] },
  teamChat: { label: t('Team chat'), keys: ['KeyY'] },
  phrases: { label: t('Quick phrases'), keys: ['KeyB'] },
  ping: { label: t('Ping a position'), keys: ['KeyG'] },
  notepad: { label: t('Notepad'), keys: ['KeyJ'] },
  turnMap: { label: t('Map: north up'), keys: ['KeyN'] },
  netReading: { label: t('Lag and fps'), keys: ['KeyI'] },
  mute: { label: tContext('the sound', 'Mute'), keys: ['KeyM'] },
  menu: { label: t('Menu'), keys: [null] },
  health: { label: t('Health'), keys: ['Digit1'] },
  regen: { label: t('Regeneration'), keys: ['Digit2'] },
  speed: { label: t('Speed'), keys: ['Digit3'] },
  damage: { label: t('Damage'), keys: ['Digit4'] },
  bulletSpeed: { label: t('Bullet speed'), keys: ['Digit5'] },
  reloadSpeed: { label: t('Reload speed'), keys: ['Digit6'] },
  recoilControl: { label: t('Recoil control'), keys: ['Digit7'] },
  crit: { label: t('Critical chance'), keys: ['Digit8'] },
  class1: { label: t('First class'), keys: ['KeyZ'] },
  class2: { label: t('Second class'), keys: ['KeyX'] },
  class3: { label: t('Third class'), keys: ['KeyC'] },
  class4: { label: t('Fourth class'), keys: ['KeyV'] },
} satisfies Record<string, { label: string; keys: (string | null)[] }>;

/** Something that a key can be bound to. */
export type Command = keyof typeof COMMANDS;
/** A command has a fixed number of slots for keys, and a slot may be empty. */
export type Keymap = Record<Command, (string | null)[]>;

export const ALL_COMMANDS = Object.keys(COMMANDS) as Command[];
export const MOVES: Command[] = ['up', 'left', 'down', 'right'];
/** In the order of `STATS`. */
export const UPGRADES = ALL_COMMANDS.slice(ALL_COMMANDS.indexOf('health'), ALL_COMMANDS.indexOf('class1'));
export const CLASSES: Command[] = ['class1', 'class2', 'class3', 'class4'];
/** These work whatever is bound. */
export const FIXED_CONTROLS: Partial<Record<Command, string>> = {
  fire: tContext('of a mouse', 'Left button'),
  ability: tContext('of a mouse', 'Right button'),
  menu: tContext('a key', 'Esc'),
};

const NEWER: Command[] = ['ability', 'chat', 'teamChat', 'phrases', 'ping'];

const keymapOf = (keysOf: (command: Command) => (string | null)[]): Keymap =>
  Object.fromEntries(ALL_COMMANDS.map((command) => [command, keysOf(command)])) as Keymap;

export const DEFAULT_KEYMAP = keymapOf((command) => COMMANDS[command].keys);

export const commandLabel = (command: Command): string => COMMANDS[command].label;

/** Esc and Tab get about the page, shortcuts belong to the browser, and macOS reports no release of Caps Lock. */
export const isBindable = (code: unknown): code is string =>
  typeof code === 'string' &&
  /^[A-Z]\w{1,24}$/.test(code) &&
  !/^(Escape|Tab|Control|Alt|Meta|OS|CapsLock|Unidentified)/.test(code);

export const commandsOf = (keymap: Keymap, code: string): Command[] =>
  ALL_COMMANDS.filter((command) => keymap[command].includes(code));

/** Takes the key from no other command: see `conflictsOf`. */
export const withKey = (keymap: Keymap, command: Command, slot: number, code: string | null): Keymap => ({
  ...keymap,
  [command]: keymap[command].map((old, at) => (at === slot ? code : old)),
});

/** The other commands that a key of this one sets off. */
export const conflictsOf = (keymap: Keymap, command: Command, code: string | null): Command[] =>
  code === null ? [] : commandsOf(keymap, code).filter((other) => other !== command);

/** Only what differs from the defaults, so that a later release may change the rest. Null if nothing does. */
export function serialiseKeymap(keymap: Keymap): string | null {
  const changed = ALL_COMMANDS.filter((command) => keymap[command].join() !== DEFAULT_KEYMAP[command].join());
  return changed.length > 0 ? JSON.stringify(keymap, changed) : null;
}

/** A command whose entry is missing or damaged gets its default keys. */
export function parseKeymap(text: string | null): Keymap {
  try {
    const saved: Record<string, unknown> = JSON.parse(text ?? '{}');
    return keymapOf((command) => {
      const keys = saved[command];
      // A newer command's key stays with whatever the player has given it to.
      const isFree = (code: string | null): boolean =>
        !NEWER.includes(command) || !Object.values(saved).flat().includes(code);
      const defaults = DEFAULT_KEYMAP[command].map((code) => (isFree(code) ? code : null));
      const fits = Array.isArray(keys) && keys.length === defaults.length;
      return fits && keys.every((code) => code === null || isBindable(code)) ? keys : defaults;
    });
  } catch {
    return DEFAULT_KEYMAP;
  }
}
