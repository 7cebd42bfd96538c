/** Gives a function that adds to this second's count, and says whether that is now more than `most`. */
export function perSecond(most: number): (amount?: number) => boolean {
  let endsAt = 0;
  let count = 0;
  return (amount = 1) => {
    const now = performance.now();
    if (now >= endsAt) {
      endsAt = now + 1000;
      count = 0;
    }
    count += amount;
    return count > most;
  };
}
