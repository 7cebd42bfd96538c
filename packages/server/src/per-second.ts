/** Gives a function that adds to the count of these few seconds, and says whether that is now more than `most`. */
export function perSeconds(seconds: number, most: number): (amount?: number) => boolean {
  let endsAt = 0;
  let count = 0;
  return (amount = 1) => {
    const now = performance.now();
    if (now >= endsAt) {
      endsAt = now + 1000 * seconds;
      count = 0;
    }
    count += amount;
    return count > most;
  };
}

export const perSecond = (most: number): ReturnType<typeof perSeconds> => perSeconds(1, most);
