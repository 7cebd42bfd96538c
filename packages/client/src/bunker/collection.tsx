import './cards.css';
import type { Card, Profile } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CardFace } from '../crucible/card-face.tsx';
import { buyCard } from '../profiles/store.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { inPills } from '../ui/pills.tsx';
import { useCardFilters } from './card-filters.tsx';
import { Section, type SectionProps } from './section.tsx';

type ForSale = Card & { price: number };

export function Collection({ profile, content }: SectionProps): JSX.Element {
  const [wanted, setWanted] = useState<ForSale | null>(null);
  const owns = ({ id }: Card): boolean => profile.cards.includes(id);
  // What was missing on arrival comes first, and stays in its place once it is bought.
  const [cards] = useState(() => [...content.cards].sort((a, b) => Number(owns(a)) - Number(owns(b))));
  const [filters, shown] = useCardFilters(cards, {
    Show: {
      All: () => true,
      Owned: owns,
      'For sale': (card) => !owns(card) && card.price !== null,
      'From a character': ({ price }) => price === null,
    },
  });
  return (
    <Section
      title="Collection"
      note={`You own ${profile.cards.length} of ${cards.length} cards. Each round that you win in the Crucible earns a Pill.`}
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
          title={`Buy ${wanted.name}?`}
          action={`Pay ${inPills(wanted.price)}`}
          onSubmit={() => buyCard(wanted.id)}
          onClose={() => setWanted(null)}
        >
          <CardFace card={wanted} />
          <p>
            You have {inPills(profile.pills)}. Buy it once, and every deck may hold {content.crucible.maxCopies} of it.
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
    return <span class={owned ? 'offer owned' : 'offer'}>{owned ? 'Owned' : 'From a character'}</span>;
  }
  const open = !owned && price <= profile.pills;
  const label = owned ? 'Owned' : `${open ? 'Buy for' : 'Costs'} ${inPills(price)}`;
  // It stays a button after the purchase, to keep the keyboard's focus.
  return (
    <button
      type="button"
      class={`offer ${owned ? 'owned' : open ? 'primary' : ''}`}
      aria-disabled={!open}
      aria-label={`${label}: ${name}`}
      onClick={() => open && onBuy({ ...card, price })}
    >
      {label}
    </button>
  );
}
