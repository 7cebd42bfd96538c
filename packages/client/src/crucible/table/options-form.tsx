import './options-form.css';
import { BOT_LEVELS, type CrucibleContent, type TableOptions } from '@guncircle/shared';
import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { LEVEL_NAMES } from '../terms.ts';
import type { TableModel } from './table-model.ts';

const sorted = (...numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** The next match's options. Everyone sees them, and the host sets them. */
export function OptionsForm({ table, content }: { table: TableModel; content: CrucibleContent }): JSX.Element {
  const { options, isHost } = table.view.value;
  const { rounds, debateSeconds } = content.crucible;
  const field = <Name extends keyof TableOptions>(
    name: Name,
    label: string,
    values: readonly TableOptions[Name][],
    words: (value: TableOptions[Name]) => string,
  ): JSX.Element => (
    <label>
      <span>{label}</span>
      <select
        disabled={!isHost}
        value={String(options[name])}
        onChange={({ currentTarget: { selectedIndex } }) =>
          table.send({ type: 'configure', options: { [name]: values[selectedIndex] } })
        }
      >
        {values.map((value) => (
          <option key={value} value={String(value)}>
            {words(value)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="table-options">
      {field('rounds', tContext('card game', 'Rounds'), sorted(3, 5, 7, 9, rounds, options.rounds), (count) =>
        formatNumber(count),
      )}
      {field(
        'seconds',
        t('Time for a Meme'),
        sorted(15, 45, 90, Math.max(5, Math.round(debateSeconds)), options.seconds),
        (seconds) => t('{seconds} s', { seconds }),
      )}
      {field('bots', t('Bots'), BOT_LEVELS, (level) => LEVEL_NAMES[level])}
      {field('draft', t('Decks'), [false, true], (isDraft) =>
        isDraft ? tContext('card game', 'Drafted') : tContext('card game', 'Your own'),
      )}
    </div>
  );
}
