import './language-picker.css';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { site } from '../site/site.ts';
import { Sheet } from '../ui/sheet.tsx';
import { pickLanguage } from './choice.ts';

function OwnName({ tag }: { tag: string }): JSX.Element {
  const name = new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  return <bdi lang={tag}>{name.replace(/^./u, (first) => first.toUpperCase())}</bdi>;
}

/** It is not a `select`, whose arrow keys and gamepad would pick, and so reload, at each language on the way. */
export function LanguagePicker(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (site.languages.length < 2) return null;
  const present = site.language.tag;
  return (
    <div class="language-picker">
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Globe />
        <OwnName tag={present} />
      </button>
      {isOpen && (
        <Sheet title={t('Language')} class="languages" onClose={() => setOpen(false)}>
          <ul>
            {site.languages.map((tag) => (
              <li key={tag}>
                <button type="button" aria-current={tag === present} onClick={() => pickLanguage(tag)}>
                  <OwnName tag={tag} />
                </button>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </div>
  );
}

function Globe(): JSX.Element {
  return (
    <svg viewBox="-12 -12 24 24" role="img" aria-label={t('Language')}>
      <circle r="10" />
      <ellipse rx="4.5" ry="10" />
      <path d="M-9.3 -3.5h18.6M-9.3 3.5h18.6" />
    </svg>
  );
}
