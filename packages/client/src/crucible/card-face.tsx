import './card-face.css';
import { type Card, FACTION_NAMES, type Faction, magnitude, pushOf } from '@guncircle/shared';
import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { CardArt } from './card-art.tsx';
import { effectsText } from './effect-words.ts';
import { Emblem, FACTION_COLOURS } from './emblem.tsx';
import { FactionBullet } from './faction-shape.tsx';
import { DEFENSE, explained, IMPACT, inPercent } from './terms.ts';
import { VectorFooter } from './vector-footer.tsx';

/** The quarter that a Meme pushes into. One along an axis has none. */
function quarterOf(card: Card): Faction | null {
  if (card.type === 'item') return null;
  const [x, y] = card.direction;
  return x && y ? `${y > 0 ? 'AUTH' : 'LIB'}_${x < 0 ? 'LEFT' : 'RIGHT'}` : null;
}

const PLAIN_TINTS = { item: 'var(--crucible)', meme: '#c3cad9' };

/** 10em wide, and 14em high unless its words need more. It is made of spans, so that it may go in a button. */
export function CardFace({ card: given }: { card: Card }): JSX.Element {
  const card = { ...given, type: given.type.toLowerCase() } as Card;
  const quarter = quarterOf(card);
  const push = pushOf(card);
  return (
    <span
      class={`card-face ${card.type}`}
      style={{ '--tint': quarter ? FACTION_COLOURS[quarter] : PLAIN_TINTS[card.type] }}
    >
      <b class="card-name">{card.name}</b>{' '}
      <span class="card-art">
        <CardArt card={card} />
        <span class="card-type">
          {quarter && <FactionBullet faction={quarter} />}
          {card.type === 'item' ? tContext('kind of card', 'Item') : tContext('kind of card', 'Meme')}
        </span>{' '}
        {card.faction && (
          <span
            class="card-faction"
            role="img"
            aria-label={t('Only for {faction}', { faction: FACTION_NAMES[card.faction].name })}
            title={t('Only for {faction}', { faction: FACTION_NAMES[card.faction].name })}
          >
            <Emblem faction={card.faction} />
          </span>
        )}{' '}
        {card.type === 'item' && <span class="card-cost">{t('Cost {cost}', { cost: card.cost })}</span>}
      </span>{' '}
      <span class="card-text">{card.text}</span>{' '}
      {card.effects.length > 0 && <span class="card-effects">{effectsText(card)}</span>}{' '}
      <span class="card-stat" title={explained(IMPACT.name, IMPACT.meaning)}>
        <span>{tContext('of a card', 'Impact')}</span>{' '}
        <b>{formatNumber(magnitude(push), { maximumFractionDigits: 1 })}</b>
      </span>{' '}
      <span class="card-stat" title={explained(DEFENSE.name, DEFENSE.meaning)}>
        <span>{tContext('of a card', 'Defense')}</span> <b>{inPercent(card.defense)}</b>
      </span>{' '}
      <VectorFooter vector={push} />
    </span>
  );
}
