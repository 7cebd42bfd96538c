/** x runs left to right, y libertarian to authoritarian, and z elitist to populist. */
export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

export const sumOf = (...vectors: Vector[]): Vector => vectors.reduce(plus, ORIGIN);

export const scaled = (v: Vector, factor: number): Vector => [v[0] * factor, v[1] * factor, v[2] * factor];

export const magnitude = (v: Vector): number => Math.sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);

/** The same direction at another length. The origin has no direction, and stays as it is. */
export const stretched = (vector: Vector, length: number): Vector => scaled(vector, length / (magnitude(vector) || 1));

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

/** Axis by axis. */
export const times = (a: Vector, b: Vector): Vector => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

export const signsOf = (v: Vector): Vector => [Math.sign(v[0]), Math.sign(v[1]), Math.sign(v[2])];

export const AXIS_IDS = ['x', 'y', 'z'] as const;
export type Axis = (typeof AXIS_IDS)[number];

/** Multiplies one axis. */
export const scaledOn = (v: Vector, axis: Axis, factor: number): Vector =>
  times(v, [axis === 'x' ? factor : 1, axis === 'y' ? factor : 1, axis === 'z' ? factor : 1]);
