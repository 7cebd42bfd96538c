export class Listeners<T> {
  private readonly listeners = new Set<(value: T) => void>();

  get any(): boolean {
    return this.listeners.size > 0;
  }

  /** Gives a function that removes the listener. */
  add(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
    };
  }

  emit(value: T): void {
    for (const listener of this.listeners) listener(value);
  }
}
