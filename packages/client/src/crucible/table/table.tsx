import './table.css';
import { type CrucibleContent, powerOf } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { pathTo } from '../../api.ts';
import { Notice } from '../../ui/notice.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useContent } from '../content.ts';
import { Board } from './board.tsx';
import { Coach } from './coach.tsx';
import { Compass } from './compass.tsx';
import { Debate } from './debate.tsx';
import { Draft } from './draft.tsx';
import { Lobby } from './lobby.tsx';
import { Reveal } from './reveal.tsx';
import { Summary } from './summary.tsx';
import { TableBar } from './table-bar.tsx';
import type { TableModel } from './table-model.ts';
import { useTable } from './use-table.ts';

export function Table({ tableId }: { tableId: string }): JSX.Element {
  return <Visit key={tableId} tableId={tableId} />;
}

function Visit({ tableId }: { tableId: string }): JSX.Element {
  const { table, failure, retry } = useTable(tableId);
  const content = useContent();
  if (table && content) return <Seated table={table} content={content} failure={failure} />;
  return (
    <main>
      <h1 class="unseen">{t('The Crucible')}</h1>
      {failure ? (
        <Notice title={t('No seat at this table')} text={failure}>
          <a class="way-out" href={pathTo('crucible')}>
            {t('Find another table')}
          </a>
          <button type="button" onClick={retry}>
            {t('Try again')}
          </button>
        </Notice>
      ) : (
        <Notice title={t('Connecting…')} text={t('Pulling up a chair.')} busy />
      )}
    </main>
  );
}

interface SeatedProps {
  table: TableModel;
  content: CrucibleContent;
}

function Seated({ table, content, failure }: SeatedProps & { failure: string | undefined }): JSX.Element {
  const { kind, match, you } = table.view.value;
  return (
    <main class="crucible-table">
      <TableBar table={table} content={content} />
      <div class="table-alerts">
        <Problem text={table.reconnecting.value ? t('The connection dropped. Reconnecting…') : table.refusal.value} />
      </div>
      {failure && (
        <p class="table-panel table-closed" role="alert">
          {failure} <a href={pathTo('crucible')}>{t('Find another table')}</a>
        </p>
      )}
      {kind === 'lesson' && match && you && table.reveals.value.length === 0 && (
        <Coach match={match} power={powerOf(content, you)} />
      )}
      <Scene table={table} content={content} />
    </main>
  );
}

function Scene({ table, content }: SeatedProps): JSX.Element {
  const [reveal] = table.reveals.value;
  if (reveal)
    return <Reveal key={reveal.key} reveal={reveal} content={content} onComplete={() => table.completeReveal()} />;
  const view = table.view.value;
  const { match, draft, you } = view;
  if (draft) return <Draft key={`${draft.pass}.${draft.left}`} table={table} content={content} draft={draft} />;
  if (!match) return <Lobby table={table} content={content} />;
  const key = `${match.number}.${match.round.number}`;
  const round = match.history.find(({ number }) => number === match.round.number);
  if (!round && you)
    return <Debate key={`${key}.${!match.tells}`} table={table} content={content} match={match} you={you} />;
  if (!round)
    return (
      <div class="table-watch">
        <Compass key={key} view={view} content={content} match={match} />
      </div>
    );
  if (match.status === 'RESOLVED') return <Summary table={table} content={content} match={match} />;
  return <Board key={key} table={table} content={content} match={match} round={round} />;
}
