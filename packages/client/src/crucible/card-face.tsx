import './card-face.css';
import { type Card, magnitude, pushOf } from '@guncircle/shared';
import type { JSX } from 'preact';
import { CardArt } from './card-art.tsx';
import { FACTION_COLOURS } from './emblem.tsx';
import { DEFENSE, IMPACT } from './terms.ts';
import { VectorFooter } from './vector-footer.tsx';

/** A Meme has the colour of the quarter that it pushes into, and one along an axis is silver. */
function tintOf(card: Card): string {
  if (card.type === 'item') return 'var(--crucible)';
  const [x, y] = card.direction;
  return x && y ? FACTION_COLOURS[`${y > 0 ? 'AUTH' : 'LIB'}_${x < 0 ? 'LEFT' : 'RIGHT'}`] : '#c3cad9';
}

/** 10em by 14em. It is made of spans, so that it may go in a button. */
export function CardFace({ card: given }: { card: Card }): JSX.Element {
  const card = { ...given, type: given.type.toLowerCase() } as Card;
  const push = pushOf(card);
  return (
    <span class={`card-face ${card.type}`} style={{ '--tint': tintOf(card) }}>
      <b class="card-name">{card.name}</b>{' '}
      <span class="card-art">
        <CardArt card={card} />
        <span class="card-type">{card.type === 'item' ? 'Item' : 'Meme'}</span>{' '}
        {card.type === 'item' && <span class="card-cost">Cost {card.cost}</span>}
      </span>{' '}
      <span class="card-text">{card.text}</span>{' '}
      <span class="card-stat" title={IMPACT.meaning}>
        <span>{IMPACT.name}</span> <b>{Number(magnitude(push).toFixed(1))}</b>
      </span>{' '}
      <span class="card-stat" title={DEFENSE.meaning}>
        <span>{DEFENSE.name}</span> <b>{card.defense}%</b>
      </span>{' '}
      <VectorFooter vector={push} />
    </span>
  );
}
