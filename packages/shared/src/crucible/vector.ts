/** x runs left to right, y libertarian to authoritarian, and z elitist to populist. */
export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];

export const sumOf = (...vectors: Vector[]): Vector =>
  vectors.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]], ORIGIN);

export const scaled = (v: Vector, factor: number): Vector => [v[0] * factor, v[1] * factor, v[2] * factor];

export const magnitude = (v: Vector): number => Math.sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);

/** The same direction at another length. The origin has no direction, and stays as it is. */
export const stretched = (vector: Vector, length: number): Vector => scaled(vector, length / (magnitude(vector) || 1));
