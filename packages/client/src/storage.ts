type Area = 'localStorage' | 'sessionStorage';

export interface Stored {
  /** As `storage` events name it. */
  key: string;
  get(): string | null;
  set(value: string | null): void;
  /** Whether the browser holds the value, so that it will outlast the page. */
  isKept(): boolean;
}

/** A remembered value. Where the browser blocks storage, it lasts only as long as the page. */
export function stored(area: Area, name: string): Stored {
  const key = `guncircle.${name}`;
  let fallback: string | null = null;
  return {
    key,
    get() {
      try {
        return window[area].getItem(key) ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      fallback = value;
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, value);
      } catch {
        // The fallback has it.
      }
    },
    isKept() {
      try {
        return window[area].getItem(key) !== null;
      } catch {
        return false;
      }
    },
  };
}
