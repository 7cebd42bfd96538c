import type { Controls } from '@guncircle/sdk';
import { choiceOf } from '@guncircle/sdk/bot';
import { type Choice, clamp, type Point, type Rules } from '@guncircle/shared';
import type { Sketch } from '@guncircle/shared/replay';
import { z } from 'zod';

const MOST_LINES = 50;
const MOST_NOTES = 10;
const LONGEST_NOTE = 60;
/** Past the edge of any map. */
const FAR = 20_000;

const position = z.number();
const id = z.string().max(100).nullish();
/** 0 and 1 will do. A list will not, since an empty one is false in Python and true in JavaScript. */
const flag = z.union([z.boolean(), z.number()], 'Invalid input: it must be true or false').nullish();
const angle = z.number('Invalid input: it must be a number of radians, and not NaN');

const actionSchema = z.strictObject({
  moveAngle: angle.nullish(),
  aimAngle: angle.optional(),
  isShooting: flag,
  useAbility: flag,
  upgrade: id,
  branch: id,
  perk: id,
  gun: id,
  reload: flag,
  pathTo: z.object({ x: position, y: position }).nullish(),
  lines: z.array(z.tuple([position, position, position, position])).optional(),
  notes: z.array(z.object({ x: position, y: position, text: z.coerce.string() })).optional(),
});

const bounded = (value: number): number => Math.round(clamp(value, -FAR, FAR));

/** An action that has been checked. */
export interface Orders {
  controls: Partial<Controls>;
  choices: Choice[];
  goal: Point | null | undefined;
  sketch: Omit<Sketch, 'player'> | undefined;
}

/** Throws a `TypeError` that says what is wrong with it. */
export function readAction(rules: Rules, action: unknown): Orders {
  const { data, error } = actionSchema.safeParse(action ?? {});
  if (error) {
    const [{ path, message, code }] = error.issues as [z.core.$ZodIssue];
    const fields = code === 'unrecognized_keys' ? ` An action has: ${Object.keys(actionSchema.shape).join(', ')}.` : '';
    throw new TypeError(`${path.length > 0 ? `${path.join('.')}: ` : ''}${message.slice(0, 200)}.${fields}`);
  }
  const { pathTo, lines, notes } = data;
  const choices: Choice[] = [];
  for (const kind of ['upgrade', 'branch', 'perk', 'gun'] as const) {
    const chosen = data[kind];
    if (chosen) choices.push(choiceOf(rules, kind, chosen));
  }
  if (data.reload) choices.push({ kind: 'reload', index: 0 });
  const sketch = (lines ?? notes) && {
    lines: (lines ?? []).slice(0, MOST_LINES).map((line) => line.map(bounded) as typeof line),
    notes: (notes ?? [])
      .slice(0, MOST_NOTES)
      .map(({ x, y, text }) => ({ x: bounded(x), y: bounded(y), text: text.slice(0, LONGEST_NOTE) })),
  };
  return { controls: data as Partial<Controls>, choices, goal: pathTo, sketch };
}
