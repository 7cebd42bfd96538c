import './stack.css';
import { type CrucibleContent, cardCalled, cardsIn, type Play } from '@guncircle/shared';
import { tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { CardFace } from '../card-face.tsx';

/** A Meme, with its Items staggered behind it. Sized by font-size. */
export function Stack({ content, play }: { content: CrucibleContent; play: Play }): JSX.Element {
  const cards = cardsIn(play).flatMap((id) => cardCalled(content, id) ?? []);
  return (
    <ol class="card-stack" aria-label={tContext('card game', 'Stack')} style={{ '--items': play.items.length }}>
      {cards.map((card, depth) => (
        <li key={`${depth} ${card.id}`} style={{ '--depth': depth }}>
          <CardFace card={card} />
        </li>
      ))}
    </ol>
  );
}
