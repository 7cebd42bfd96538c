export const TICK_RATE = 60;
export const TICK_MS = 1000 / TICK_RATE;
export const secondsToTicks = (seconds: number): number => Math.round(seconds * TICK_RATE);

export const ROOM_CAPACITY = 50;
export const MAX_NAME_LENGTH = 16;
export const PLAYER_RADIUS = 22;
export const MAX_BODY_RADIUS = 60;
/** In a tick. It is less than any body's radius, so nothing can cross a wall. */
export const TOP_SPEED = 11;
/** Of a dash or a throw, in a tick. It is taken in two steps, each within `TOP_SPEED`. */
export const THRUST_SPEED = 16;
/** The share of its speed that a slowed body keeps. */
export const SLOWED_PACE = 0.6;

/** How long a dropped player's body waits for them. */
export const RECONNECT_SECONDS = 20;
/** How far back a shot can be judged. It is enough for a round trip of 300 ms. */
export const MAX_REWIND_MS = 400;
export const MAX_REWIND_TICKS = secondsToTicks(MAX_REWIND_MS / 1000);

/** Positions, speeds and timers are whole multiples of one part in this many. */
export const PRECISION = 64;
export const quantise = (value: number): number => Math.floor(value * PRECISION + 0.5) / PRECISION;
