import './debate.css';
import { type CrucibleContent, type MatchView, playFault } from '@guncircle/shared';
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { Compass } from './compass.tsx';
import { Hand } from './hand.tsx';
import { type Picks, picksOf, playOf, toggled } from './picks.ts';
import type { TableModel } from './table-model.ts';
import { TacticalHud } from './tactical-hud.tsx';

interface DebateProps {
  table: TableModel;
  content: CrucibleContent;
  match: MatchView;
}

/** One round, until it is resolved. */
export function Debate({ table, content, match }: DebateProps): JSX.Element {
  const view = table.view.value;
  const { hand, currency, staged } = match;
  const means = { faction: view.you, hand, currency };
  const turn = { match: match.number, round: match.round.number };
  const played = view.seats[view.you].played || match.round.status !== 'DEBATE_PHASE';
  const locked = played || table.reconnecting.value;

  // Clicks show before the server echoes them. Whenever it may not have taken one, its own stack shows again.
  const draft = useSignal<Picks | null>(null);
  const committed = useSignal(false);
  useSignalEffect(() => {
    if (!table.refusal.value && !table.reconnecting.value) return;
    draft.value = null;
    committed.value = false;
  });
  const picks = (!played && draft.value) || picksOf(hand, staged);
  const play = played ? staged : playOf(hand, picks);

  const faultAt = (index: number): string | null => {
    const next = playOf(hand, toggled(content, hand, picks, index));
    return next && playFault(content, means, next);
  };
  const toggle = (index: number): void => {
    if (locked || committed.value || faultAt(index)) return;
    draft.value = toggled(content, hand, picks, index);
    table.send({ type: 'stage', ...turn, play: playOf(hand, draft.value) });
  };
  const commit = (): void => {
    if (locked || committed.value || !play) return;
    committed.value = true;
    table.send({ type: 'play', ...turn, play });
  };

  return (
    <div class="table-debate">
      <Compass view={view} match={match} />
      <Hand content={content} hand={hand} picks={picks} locked={locked} faultAt={faultAt} onToggle={toggle} />
      <TacticalHud content={content} means={means} play={play} played={played} locked={locked} onPlay={commit} />
    </div>
  );
}
