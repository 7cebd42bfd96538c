/** How far along each step of the animation is, from 0 to 1. */
export type Steps = Record<'sweep' | 'stub' | 'push' | 'pull' | 'distance', number>;

/** `progress` runs from 0 to 1. The last fifth holds still, to be read. */
export function stepsAt(progress: number): Steps {
  const between = (start: number, end: number): number => {
    const part = Math.max(0, Math.min(1, (progress - start) / (end - start)));
    return part * part * (3 - 2 * part);
  };
  return {
    sweep: between(0, 0.8),
    stub: between(0.02, 0.2),
    push: between(0.22, 0.42),
    pull: between(0.44, 0.62),
    distance: between(0.64, 0.8),
  };
}

export const FINISHED = stepsAt(1);
