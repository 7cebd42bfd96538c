import './invitation.css';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { encode } from 'uqr';
import { SERVER_URL } from '../api.ts';
import { LinkField } from '../ui/link-field.tsx';

const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/.test(location.hostname);
const ADVICE = IS_LOOPBACK
  ? t(
      'This link works on this computer only. For others, start the server with --lan and open the address that it prints.',
    )
  : t('Send friends the link, or let them scan the code.');

export const linkTo = (code: string): string => `${SERVER_URL}r/${code}`;

export function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg role="img" aria-label={t('QR code of the link')} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} />
    </svg>
  );
}

export function Invitation({ code, isLocked }: { code: string; isLocked?: boolean }): JSX.Element {
  const link = linkTo(code);
  return (
    <section class="invitation" aria-label={t('Invitation')}>
      <QrCode text={link} />
      <LinkField
        label={t('Link to this room')}
        link={link}
        key={isLocked}
        advice={isLocked ? t('The room is locked: nobody new can come in.') : ADVICE}
      />
    </section>
  );
}
