import { hasObjective } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { modes } from '../rooms/modes.ts';
import { check, type Finding, findings, losses } from './checks.ts';
import { goTo } from './commands.ts';
import { KINDS, toDocument } from './items.ts';
import { npcs } from './tools.ts';
import { draft, settled } from './work.ts';

/** A large map takes a moment to check, so a run of edits is checked once. */
const CALM_MS = 120;
const LISTED = 30;

const SUBJECTS: Record<string, string> = {
  obstacles: 'The obstacles',
  spawns: 'The spawns',
  markers: 'The markers',
  name: 'The map’s name',
};

function sentenceFor({ item, path, field, message }: Finding): string {
  if (!item) return `${SUBJECTS[field] ?? field}: ${message}.`;
  const part = path[2] === 'to' ? '’s exit' : path[2] === 'name' ? '’s name' : '';
  return `This ${KINDS[item.kind].label.toLowerCase()}${part} ${message}.`;
}

/** What is wrong with the map, and which modes it can host. */
export function Findings(): JSX.Element {
  const current = settled.value.draft;
  useEffect(() => {
    const timer = setTimeout(() => check(current), CALM_MS);
    return () => clearTimeout(timer);
  }, [current, npcs.value]);
  const found = findings.value;
  const isPlayable = !found.some(({ isError }) => isError);
  const map = toDocument(current);
  return (
    <>
      {losses.value.length > 0 && (
        <section aria-label="From the file">
          <h2>From the file</h2>
          <ul class="losses">
            {losses.value.map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
          <button
            type="button"
            onClick={() => {
              losses.value = [];
            }}
          >
            Dismiss
          </button>
        </section>
      )}
      <section aria-label="Problems">
        <h2>{found.length > 0 ? `Problems: ${found.length}` : 'No problems'}</h2>
        <ol class="findings">
          {found.slice(0, LISTED).map((finding, index) => (
            <li key={index}>
              <button
                type="button"
                onClick={() =>
                  goTo(
                    draft.value.items.find((item) => item === finding.item),
                    finding.at,
                  )
                }
              >
                <b class={finding.isError ? 'error' : undefined}>{index + 1}</b>
                <span>
                  {finding.isError && <strong>Error. </strong>}
                  {sentenceFor(finding)}
                </span>
              </button>
            </li>
          ))}
        </ol>
      </section>
      <section aria-label="Modes">
        <h2>{isPlayable ? 'It can host' : 'Without its errors, it can host'}</h2>
        <ul class="hosted">
          {modes().map(({ id, name, objective }) =>
            hasObjective(map, objective) ? (
              <li key={id}>{name}</li>
            ) : (
              <li key={id} class="lacking">
                {name} needs {objective === 'flag' ? 'two flags' : 'a hill'}
              </li>
            ),
          )}
        </ul>
      </section>
    </>
  );
}
