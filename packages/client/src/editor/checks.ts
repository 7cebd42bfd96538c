import './no-eval.ts';
import { MAP_LIMITS } from '@guncircle/shared';
import { examineMap, MAX_MAP_FILE_BYTES, type MapFault, readMap } from '@guncircle/shared/files';
import { t, tContext } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import { type Draft, type Item, itemAt, KINDS, toDocument } from './items.ts';
import { npcs } from './tools.ts';
import { showAll } from './view.ts';
import { startFrom } from './work.ts';

interface Finding extends Pick<MapFault, 'isError' | 'at'> {
  sentence: string;
  item: Item | undefined;
}

/** What is wrong with the draft, errors first. */
export const findings = signal<Finding[]>([]);
/** What could not be carried over from the last file that was opened. */
export const losses = signal<string[]>([]);

const TOLD = 5;

const placed = (place: string | undefined, fault: string): string =>
  place ? tContext('where in a file or a map, then what is wrong there', '{place}: {fault}', { place, fault }) : fault;

/** A fault of the schema has no sentence, so it is told after the name of its field. */
function fieldName({ path, field }: MapFault, item: Item | undefined): string {
  if (item) return placed(KINDS[item.kind].label, path.slice(2).join('.'));
  return field === 'name' ? t('Map name') : field;
}

export function check(draft: Draft): Finding[] {
  const map = toDocument(draft);
  const found = examineMap(map, npcs.peek()).faults.map((fault): Finding => {
    const item = itemAt(draft, fault.path);
    return { ...fault, item, sentence: fault.sentence ?? placed(fieldName(fault, item), fault.message) };
  });
  if (new Blob([JSON.stringify(map)]).size > MAP_LIMITS.bytes - 100) {
    const sentence = t('The map is over the limit of {kilobytes} KB.', { kilobytes: MAP_LIMITS.bytes / 1024 });
    found.unshift({ isError: true, item: undefined, sentence });
  }
  findings.value = found;
  return found;
}

/** Rejects with the reason if it cannot be edited. One that has only faults of play is opened, to be put right. */
export async function openFile(file: File): Promise<void> {
  const tell = ({ line, field, message }: { line?: number | undefined; field?: string; message: string }): string =>
    placed(line ? tContext('in a file', 'line {line}', { line }) : '', placed(field, message));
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
    throw new Error(placed(file.name, tell(error as Error)));
  }
}
