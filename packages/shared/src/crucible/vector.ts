/** x runs left to right, y libertarian to authoritarian, and z elitist to populist. */
export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];

export const sumOf = (...vectors: Vector[]): Vector =>
  vectors.reduce(([x, y, z], [dx, dy, dz]) => [x + dx, y + dy, z + dz], ORIGIN);

export const scaled = ([x, y, z]: Vector, factor: number): Vector => [x * factor, y * factor, z * factor];

export const magnitude = ([x, y, z]: Vector): number => Math.sqrt(x * x + y * y + z * z);

/** The same direction at another length. The origin has no direction, and stays as it is. */
export const stretched = (vector: Vector, length: number): Vector => scaled(vector, length / (magnitude(vector) || 1));
