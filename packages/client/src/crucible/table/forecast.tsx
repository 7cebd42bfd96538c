import {
  type CrucibleContent,
  cardCalled,
  driftsIn,
  inCurrency,
  lastingOf,
  type MatchView,
  type Means,
  type Play,
  type Projection,
  powerOf,
  pushOf,
  type SourcedEffect,
  scaled,
  sumOf,
  type TableView,
} from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { effectText } from '../effect-words.ts';
import { directionOf, inWords } from '../vector-words.ts';
import { forceInWords, nameAt } from './words.ts';

interface ForecastProps {
  view: TableView;
  content: CrucibleContent;
  match: MatchView;
  means: Means;
  play: Play | null;
  projection: Projection | null;
}

/** What an effect would come to with this stack, where that can be known yet. */
function preview({ effect }: SourcedEffect, props: ForecastProps): string {
  const { view, content, match, means, play, projection } = props;
  if (!play || !projection) return effectText(effect);
  const tell = match.tells?.[play.target];
  const seen = cardCalled(content, tell?.meme ?? '');
  const rival = nameAt(view, play.target);
  switch (effect.kind) {
    case 'copy':
      if (seen) return t('Adds {push}.', { push: inWords(scaled(pushOf(seen), effect.percent / 100)) });
      return tell
        ? t('Adds {percent}% of {rival}’s Meme: {direction}.', {
            percent: effect.percent,
            rival,
            direction: directionOf(tell.signs),
          })
        : effectText(effect);
    case 'tax':
      return tell
        ? t('Takes up to {amount} from {rival}.', {
            amount: Math.min(effect.amount, match.positions[play.target].currency),
            rival,
          })
        : effectText(effect);
    case 'interest':
      return t('Earns {money}.', {
        money: inCurrency(means.faction, Math.floor(((means.currency - projection.cost) * effect.percent) / 100)),
      });
    case 'linger': {
      const lasting = forceInWords(lastingOf(projection));
      return lasting ? t('Next round: {force}.', { force: lasting }) : effectText(effect);
    }
    default:
      return effectText(effect);
  }
}

/** What the gauges cannot show: the mood so far, what lasts from the round before, and the stack's effects. */
export function Forecast(props: ForecastProps): JSX.Element {
  const { content, match, means, projection } = props;
  const power = powerOf(content, means.faction);
  const effects = projection?.effects ?? power?.effects.map((effect) => ({ card: null, effect })) ?? [];
  const sources = [...new Set(effects.map(({ card }) => card))];
  const drifts = driftsIn(match.history);
  const mood = drifts.length > 0 && inWords(scaled(sumOf(...drifts), 1 / drifts.length));
  const lasting = forceInWords(means.lasting);
  return (
    <ul class="tactical-notes" aria-label={t('Effects')} tabIndex={sources.length > 1 ? 0 : undefined}>
      {mood ? (
        <li title={t('How far the Stubs have been from their headlines, on average.')}>
          <b>{t('Mood so far')}</b> {mood}
        </li>
      ) : (
        !projection && <li>{t('Guess the headline’s lean, and push the other way.')}</li>
      )}
      {lasting && (
        <li>
          <b>{t('Still acting')}</b> {lasting}
        </li>
      )}
      {sources.map((source) => (
        <li key={source}>
          <b>{source ? cardCalled(content, source)?.name : power?.name}</b>{' '}
          {[...new Set(effects.filter(({ card }) => card === source).map((it) => preview(it, props)))].join(' ')}
        </li>
      ))}
    </ul>
  );
}
