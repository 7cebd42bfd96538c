import { t, tContext } from '@guncircle/shared/words';
import { bindings } from './bindings.ts';
import { device } from './device.ts';
import { buttonLabel } from './gamepad.ts';
import { CLASSES, type Command, FIXED_CONTROLS, MOVES, UPGRADES } from './keymap.ts';
import { keyLabel } from './layout.ts';
import { BUTTONS, type Button } from './pad-reader.ts';

/** What the player is told about: its commands on a keyboard, and what does the same on a gamepad. */
const CONTROLS = {
  move: [MOVES, [tContext('of a gamepad', 'Left stick')]],
  aim: [[], [tContext('of a gamepad', 'Right stick')]],
  fire: [['fire'], ['RT']],
  ability: [['ability'], ['LT']],
  reload: [['reload'], ['X']],
  gun: [['gun'], ['Y']],
  talk: [['talk'], ['A']],
  medkit: [['medkit'], ['B']],
  confirm: [['confirm'], ['A']],
  // Not for players: a button's id.
  notepad: [['notepad'], ['View']],
  chat: [['chat'], []],
  teamChat: [['teamChat'], []],
  phrases: [['phrases'], ['LS']],
  ping: [['ping'], ['RS']],
  // Not for players: a button's id.
  menu: [['menu'], ['Start']],
  mute: [['mute'], []],
  turnMap: [['turnMap'], []],
  netReading: [['netReading'], []],
  followPrevious: [['left'], ['LB']],
  followNext: [['right'], ['RB']],
  upgrade: [UPGRADES, [tContext('of a gamepad', 'D-pad'), 'RB']],
  branch: [CLASSES, [tContext('of a gamepad', 'D-pad'), 'RB']],
} satisfies Record<string, [Command[], string[]]>;

export type Control = keyof typeof CONTROLS;

const isButton = (name: string): name is Button => BUTTONS.includes(name as Button);

function keyOf(command: Command): string[] {
  const code = bindings.value[command].find(Boolean);
  const name = code ? keyLabel(code) : FIXED_CONTROLS[command];
  return name ? [name] : [];
}

/** What to press on the device in use. Empty if there is nothing. `slot` picks one upgrade or class. */
export function namesOf(control: Control, slot?: number): string[] {
  const [commands, buttons]: [Command[], string[]] = CONTROLS[control];
  if (device.value === 'touch') return [];
  if (device.value === 'gamepad') return buttons.map((name) => (isButton(name) ? buttonLabel(name) : name));
  if (control === 'aim') return [t('Mouse')];
  const names = (slot === undefined ? commands : commands.slice(slot, slot + 1)).flatMap(keyOf);
  return names.join('') === '12345678' ? ['1 – 8'] : names;
}
