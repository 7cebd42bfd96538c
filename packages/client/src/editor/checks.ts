import './no-eval.ts';
import { MAP_LIMITS } from '@guncircle/shared';
import { examineMap, MAX_MAP_FILE_BYTES, type MapFault, readMap } from '@guncircle/shared/files';
import { signal } from '@preact/signals';
import { type Draft, type Item, itemAt, toDocument } from './items.ts';
import { npcs } from './tools.ts';
import { showAll } from './view.ts';
import { startFrom } from './work.ts';

export interface Finding extends MapFault {
  item: Item | undefined;
}

/** What is wrong with the draft, errors first. */
export const findings = signal<Finding[]>([]);
/** What could not be carried over from the last file that was opened. */
export const losses = signal<string[]>([]);

const TOLD = 5;

export function check(draft: Draft): Finding[] {
  const map = toDocument(draft);
  const faults = examineMap(map, npcs.peek()).faults;
  if (new Blob([JSON.stringify(map)]).size > MAP_LIMITS.bytes - 100)
    faults.unshift({
      isError: true,
      path: [],
      field: 'The map',
      message: `is over the limit of ${MAP_LIMITS.bytes / 1024} KB`,
    });
  findings.value = faults.map((fault) => ({ ...fault, item: itemAt(draft, fault.path) }));
  return findings.peek();
}

/** Rejects with the reason if it cannot be edited. One that has only faults of play is opened, to be put right. */
export async function openFile(file: File): Promise<void> {
  const tell = ({ line, field, message }: { line?: number | undefined; field?: string; message: string }): string =>
    [line && `line ${line}`, field, message].filter(Boolean).join(': ');
  // Opening a mission's map changes whom it may place.
  const known = npcs.peek();
  try {
    // One byte past the limit is enough for it to be refused.
    const { map, faults } = readMap(new Uint8Array(await file.slice(0, MAX_MAP_FILE_BYTES + 1).arrayBuffer()), known);
    if (!map)
      throw new Error(
        faults
          .filter(({ isError }) => isError)
          .slice(0, TOLD)
          .map(tell)
          .join('; '),
      );
    startFrom(map);
    showAll();
    const again = new Set(examineMap(map, known).faults.map(({ message }) => message));
    losses.value = faults.filter(({ message }) => !again.has(message)).map(tell);
  } catch (error) {
    throw new Error(`${file.name}: ${tell(error as Error)}`);
  }
}
