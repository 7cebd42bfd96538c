import './cards.css';
import type { Card, Profile } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CardFace } from '../crucible/card-face.tsx';
import { buyCard } from '../profiles/store.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { useCardFilters } from './card-filters.tsx';
import { Section, type SectionProps } from './section.tsx';

type ForSale = Card & { price: number };

export function Collection({ profile, content }: SectionProps): JSX.Element {
  const [wanted, setWanted] = useState<ForSale | null>(null);
  const owns = ({ id }: Card): boolean => profile.cards.includes(id);
  // What was missing on arrival comes first, and stays in its place once it is bought.
  const [cards] = useState(() => [...content.cards].sort((a, b) => Number(owns(a)) - Number(owns(b))));
  const [filters, shown] = useCardFilters(cards, [
    [t('Owned'), owns],
    [t('For sale'), (card) => !owns(card) && card.price !== null],
    [t('From a character'), ({ price }) => price === null],
  ]);
  return (
    <Section
      title={t('Collection')}
      note={t(
        'You own {owned} of {total, plural, one {# card} other {# cards}}. Each round that you win in the Crucible earns a Pill.',
        { owned: profile.cards.length, total: cards.length },
      )}
    >
      {filters}
      <ul class="card-shelf">
        {shown.map((card) => (
          <li key={card.id} class={owns(card) ? undefined : 'unowned'}>
            <CardFace card={card} />
            <Offer card={card} profile={profile} onBuy={setWanted} />
          </li>
        ))}
      </ul>
      {wanted && (
        <FormDialog
          title={t('Buy {name}?', { name: wanted.name })}
          action={t('Pay {pills, plural, one {# Pill} other {# Pills}}', { pills: wanted.price })}
          onSubmit={() => buyCard(wanted.id)}
          onClose={() => setWanted(null)}
        >
          <CardFace card={wanted} />
          <p>
            {t(
              'You have {pills, plural, one {# Pill} other {# Pills}}. Buy it once, and every deck may hold {copies} of it.',
              { pills: profile.pills, copies: content.crucible.maxCopies },
            )}
          </p>
        </FormDialog>
      )}
    </Section>
  );
}

function Offer({ card, profile, onBuy }: { card: Card; profile: Profile; onBuy(card: ForSale): void }): JSX.Element {
  const { id, name, price } = card;
  const owned = profile.cards.includes(id);
  const [wasOwned] = useState(owned);
  if (wasOwned || price === null) {
    return <span class={owned ? 'offer owned' : 'offer'}>{owned ? t('Owned') : t('From a character')}</span>;
  }
  const open = !owned && price <= profile.pills;
  const label = owned
    ? t('Owned')
    : open
      ? t('Buy for {pills, plural, one {# Pill} other {# Pills}}', { pills: price })
      : t('Costs {pills, plural, one {# Pill} other {# Pills}}', { pills: price });
  // It stays a button after the purchase, to keep the keyboard's focus.
  return (
    <button
      type="button"
      class={`offer ${owned ? 'owned' : open ? 'primary' : ''}`}
      aria-disabled={!open}
      aria-label={tContext('a button and its card', '{offer}: {card}', { offer: label, card: name })}
      onClick={() => open && onBuy({ ...card, price })}
    >
      {label}
    </button>
  );
}
