import { hasObjective } from '@guncircle/shared';
import { formatNumber, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { modes } from '../rooms/modes.ts';
import { check, findings, losses } from './checks.ts';
import { goTo } from './commands.ts';
import { toDocument } from './items.ts';
import { npcs } from './tools.ts';
import { draft, settled } from './work.ts';

/** A large map takes a moment to check, so a run of edits is checked once. */
const CALM_MS = 120;
const LISTED = 30;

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
        <section aria-label={t('From the file')}>
          <h2>{t('From the file')}</h2>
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
            {t('Dismiss')}
          </button>
        </section>
      )}
      <section aria-label={t('Problems')}>
        <h2>{found.length > 0 ? t('Problems: {count}', { count: found.length }) : t('No problems')}</h2>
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
                <b class={finding.isError ? 'error' : undefined}>{formatNumber(index + 1)}</b>
                <span>
                  {finding.isError && <strong>{t('Error.')} </strong>}
                  {finding.sentence}
                </span>
              </button>
            </li>
          ))}
        </ol>
      </section>
      <section aria-label={t('Modes')}>
        <h2>{isPlayable ? t('It can host') : t('Without its errors, it can host')}</h2>
        <ul class="hosted">
          {modes().map(({ id, name, objective }) =>
            hasObjective(map, objective) ? (
              <li key={id}>{name}</li>
            ) : (
              <li key={id} class="lacking">
                {objective === 'flag'
                  ? t('{mode} needs two flags', { mode: name })
                  : t('{mode} needs a hill', { mode: name })}
              </li>
            ),
          )}
        </ul>
      </section>
    </>
  );
}
