import type { Profile, Skin } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { buy, wear } from '../profiles/store.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';

interface PriceWords {
  buy(name: string, amount: number): string;
  pay(amount: number): string;
  short(amount: number): string;
  left(amount: number): string;
}

const CURRENCIES: Record<Skin['currency'], PriceWords> = {
  coins: {
    buy: (name, amount) => t('Buy {name} for {amount, plural, one {# coin} other {# coins}}', { name, amount }),
    pay: (amount) => t('Pay {coins, plural, one {# coin} other {# coins}}', { coins: amount }),
    short: (amount) =>
      t('You are {amount, plural, one {# coin} other {# coins}} short. Zombies pay coins.', { amount }),
    left: (amount) => t('You will have {amount, plural, one {# coin} other {# coins}} left.', { amount }),
  },
  pills: {
    buy: (name, amount) => t('Buy {name} for {amount, plural, one {# Pill} other {# Pills}}', { name, amount }),
    pay: (amount) => t('Pay {pills, plural, one {# Pill} other {# Pills}}', { pills: amount }),
    short: (amount) =>
      t('You are {amount, plural, one {# Pill} other {# Pills}} short. Win rounds in the Crucible.', { amount }),
    left: (amount) => t('You will have {amount, plural, one {# Pill} other {# Pills}} left.', { amount }),
  },
};

interface Offer {
  label: string;
  note: string;
  /** Missing when there is nothing to be done. */
  accept?(): Promise<void>;
  /** The dialog's button, when accepting costs something, and so is asked about first. */
  payment?: string;
}

function offerFor({ id, name, slot, price, currency }: Skin, profile: Profile): Offer {
  const putOn = (): Promise<void> => wear({ [slot]: id });
  if (profile.worn[slot] === id) return { label: t('Wearing {name}', { name }), note: t('Others see you in this.') };
  if (profile.skins.includes(id))
    return { label: t('Wear {name}', { name }), note: t('This one is yours.'), accept: putOn };
  if (price === null) return { label: t('{name} is not for sale', { name }), note: t('It is found in the arena.') };
  const words = CURRENCIES[currency];
  const label = words.buy(name, price);
  const left = profile[currency] - price;
  if (left < 0) return { label, note: words.short(-left) };
  return {
    label,
    note: words.left(left),
    accept: () => buy(id).then(putOn),
    payment: words.pay(price),
  };
}

/** Buys or puts on the skin that is being tried. */
export function Counter({ skin, profile }: { skin: Skin; profile: Profile }): JSX.Element {
  const task = useTask();
  const offer = offerFor(skin, profile);
  const { label, note, accept } = offer;
  const [asked, setAsked] = useState<Offer | null>(null);
  return (
    <>
      <div class="counter">
        {/* Not `disabled`, which would drop the keyboard's focus after a purchase. */}
        <button
          type="button"
          class={accept && 'primary'}
          aria-disabled={!accept || task.busy}
          onClick={() => (offer.payment ? setAsked(offer) : accept && task.run(accept))}
        >
          {label}
        </button>
        <p class="hint" role="status">
          {note}
        </p>
        <Problem text={task.error} />
      </div>
      {asked?.accept && asked.payment && (
        <FormDialog
          title={t('Buy {name}?', { name: skin.name })}
          action={asked.payment}
          onSubmit={asked.accept}
          onClose={() => setAsked(null)}
        >
          <p>
            {asked.note} {t('A skin cannot be sold back.')}
          </p>
        </FormDialog>
      )}
    </>
  );
}
