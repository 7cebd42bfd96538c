let guard: ((event: PopStateEvent) => void) | null = null;

// Chromium calls a window's listeners in the order that they were added, capturing or not, and this must come first.
addEventListener('popstate', (event) => guard?.(event));

/** Lets a page see Back and Forward before the router does, and stop them. Gives a function that ends it. */
export function guardHistory(listener: (event: PopStateEvent) => void): () => void {
  guard = listener;
  return () => {
    if (guard === listener) guard = null;
  };
}
