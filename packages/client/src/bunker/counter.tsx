import type { Profile, Skin } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { buy, wear } from '../profiles/store.ts';
import { inCoins } from '../ui/coins.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { inPills } from '../ui/pills.tsx';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';

const CURRENCIES = {
  coins: { inWords: inCoins, source: 'Zombies pay coins.' },
  pills: { inWords: inPills, source: 'Win rounds in the Crucible.' },
};

interface Offer {
  label: string;
  note: string;
  /** Missing when there is nothing to be done. */
  accept?(): Promise<void>;
  /** Set when accepting costs something, and so is asked about first. */
  cost?: string;
}

function offerFor({ id, name, slot, price, currency }: Skin, profile: Profile): Offer {
  const putOn = (): Promise<void> => wear({ [slot]: id });
  if (profile.worn[slot] === id) return { label: `Wearing ${name}`, note: 'Others see you in this.' };
  if (profile.skins.includes(id)) return { label: `Wear ${name}`, note: 'This one is yours.', accept: putOn };
  if (price === null) return { label: `${name} is not for sale`, note: 'It is found in the arena.' };
  const { inWords, source } = CURRENCIES[currency];
  const label = `Buy ${name} for ${inWords(price)}`;
  const left = profile[currency] - price;
  if (left < 0) return { label, note: `You are ${inWords(-left)} short. ${source}` };
  return {
    label,
    note: `You will have ${inWords(left)} left.`,
    accept: () => buy(id).then(putOn),
    cost: inWords(price),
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
          onClick={() => (offer.cost ? setAsked(offer) : accept && task.run(accept))}
        >
          {label}
        </button>
        <p class="hint" role="status">
          {note}
        </p>
        <Problem text={task.error} />
      </div>
      {asked?.accept && (
        <FormDialog
          title={`Buy ${skin.name}?`}
          action={`Pay ${asked.cost}`}
          onSubmit={asked.accept}
          onClose={() => setAsked(null)}
        >
          <p>{asked.note} A skin cannot be sold back.</p>
        </FormDialog>
      )}
    </>
  );
}
