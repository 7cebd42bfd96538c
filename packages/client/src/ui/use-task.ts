import { useSignal } from '@preact/signals';

export interface Task {
  busy: boolean;
  /** Why the last run failed. */
  error: string | null;
  /** Does nothing while a run is under way, so that a double click acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useTask(): Task {
  const busy = useSignal(false);
  const error = useSignal<string | null>(null);
  return {
    busy: busy.value,
    error: error.value,
    async run(work) {
      if (busy.value) return;
      busy.value = true;
      error.value = null;
      try {
        await work();
      } catch (failure) {
        error.value = (failure as Error).message;
      }
      busy.value = false;
    },
  };
}
