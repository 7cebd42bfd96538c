import './link-field.css';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copyFrom } from './copy-from.ts';

/** A link with a button that copies it. `advice` stands under it until then. */
export function LinkField({ label, link, advice }: { label: string; link: string; advice: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState(advice);
  const copy = async (): Promise<void> =>
    setNews(
      (await copyFrom(field.current as HTMLTextAreaElement)) ? t('Copied.') : t('It is selected: copy it yourself.'),
    );
  return (
    <div class="link-field">
      <div dir="ltr" data-link={link}>
        <textarea ref={field} aria-label={label} rows={1} readOnly value={link} />
      </div>
      <button type="button" onClick={copy}>
        {t('Copy link')}
      </button>
      <p role="status">{news}</p>
    </div>
  );
}
