type Area = 'localStorage' | 'sessionStorage';

export interface Stored {
  get(): string | null;
  set(value: string | null): void;
}

/** A remembered value. Where the browser blocks storage, it lasts only as long as the page. */
export function stored(area: Area, name: string): Stored {
  const key = `guncircle.${name}`;
  let fallback: string | null = null;
  return {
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
  };
}
