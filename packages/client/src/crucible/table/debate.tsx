import './debate.css';
import {
  type CrucibleContent,
  type Faction,
  leadingRival,
  type MatchView,
  type Play,
  playFault,
  type RoundStep,
} from '@guncircle/shared';
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { Compass } from './compass.tsx';
import { Hand } from './hand.tsx';
import { type Picks, picksOf, stackOf, toggled } from './picks.ts';
import type { TableModel } from './table-model.ts';
import { TacticalHud } from './tactical-hud.tsx';

interface DebateProps {
  table: TableModel;
  content: CrucibleContent;
  match: MatchView;
  you: Faction;
}

type Choices = Pick<Play, 'target' | 'raise'> & { picks: Picks };

/** One step of a round. */
export function Debate({ table, content, match, you }: DebateProps): JSX.Element {
  const view = table.view.value;
  const { hand, staged, tells } = match;
  const means = { faction: you, hand, ...match.positions[you] };
  const step: RoundStep = tells ? 'items' : 'meme';
  const turn = { match: match.number, round: match.round.number, step };
  const played = view.seats[you].played || match.round.status !== 'DEBATE_PHASE';
  const locked = played || table.reconnecting.value;

  // Clicks show before the server echoes them. Whenever it may not have taken one, its own stack shows again.
  const draft = useSignal<Choices | null>(null);
  const committed = useSignal(false);
  useSignalEffect(() => {
    if (!table.refusal.value && !table.reconnecting.value) return;
    draft.value = null;
    committed.value = false;
  });
  const choices = (!played && draft.value) || {
    picks: picksOf(hand, staged),
    target: staged?.target ?? leadingRival(you, match.history),
    raise: staged?.raise ?? false,
  };
  const playWith = (change: Partial<Choices>): Play | null => {
    const { picks, ...rest } = { ...choices, ...change };
    const stack = stackOf(hand, picks);
    return stack && { ...stack, ...rest };
  };
  const play = playWith({});
  const toggling = (index: number): Partial<Choices> => ({ picks: toggled(content, hand, choices.picks, index) });
  const faultOf = (change: Partial<Choices>): string | null => {
    const next = playWith(change);
    return next && playFault(content, means, next);
  };
  const choose = (change: Partial<Choices>): void => {
    if (locked || committed.value || faultOf(change)) return;
    draft.value = { ...choices, ...change };
    table.send({ type: 'stage', ...turn, play: playWith(change) });
  };
  const commit = (): void => {
    if (locked || committed.value || !play) return;
    committed.value = true;
    table.send({ type: 'play', ...turn, play });
  };

  return (
    <div class="table-debate" data-step={step}>
      <Compass
        view={view}
        content={content}
        match={match}
        facing={tells ? { target: choices.target, locked, onFace: (target) => choose({ target }) } : undefined}
      />
      <Hand
        content={content}
        hand={hand}
        step={step}
        picks={choices.picks}
        locked={locked}
        faultAt={(index) => faultOf(toggling(index))}
        onToggle={(index) => choose(toggling(index))}
      />
      <TacticalHud
        view={view}
        content={content}
        match={match}
        means={means}
        play={play}
        raise={choices.raise}
        played={played}
        locked={locked}
        onRaise={() => choose({ raise: !choices.raise })}
        onPlay={commit}
      />
    </div>
  );
}
