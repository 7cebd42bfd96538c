import './pill-box.css';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Pills } from '../ui/pills.tsx';
import { Unsaved } from '../ui/unsaved.tsx';

export function PillBox({ pills, unsaved }: { pills: number; unsaved: number }): JSX.Element {
  return (
    <section class="pill-box" aria-label={t('Pill Box')}>
      <span>{t('Pill Box')}</span> <Pills amount={pills} /> <Unsaved amount={unsaved} />
    </section>
  );
}
