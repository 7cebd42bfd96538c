import { tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { pathTo } from '../api.ts';

export function ReplayLink({ id }: { id: string | undefined }): JSX.Element | null {
  return id ? (
    <>
      {' · '}
      <a class="replay-link" href={pathTo(`replay/${id}`)}>
        {tContext('noun', 'Replay')}
      </a>
    </>
  ) : null;
}
