/**
 * V8 keeps a field as a whole number until one object of its shape holds a fraction there. It then throws away all code
 * that has met that shape, which for a player or a bullet is most of the engine. This has that happen at the start.
 */
export function expectFractions<Shape extends object>(sample: Shape, fields: (keyof Shape)[]): Shape {
  for (const field of fields) {
    const value = sample[field];
    sample[field] = 0.5 as Shape[keyof Shape];
    sample[field] = value;
  }
  return sample;
}

export const BODY_FRACTIONS = ['x', 'y', 'vx', 'vy', 'hp', 'maxHp'] as const;
