import './outpost-hud.css';
import type { TaskKind } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { ControlKey } from '../controls/control-key.tsx';
import { keepFocus } from '../ui/keep-focus.ts';

const TASK_NAMES: Record<TaskKind, string> = { zombies: 'Zombies', players: 'Players', level: 'Level' };

function Tasks({ game }: { game: Game }): JSX.Element {
  const { npcs } = game.connection.rules;
  return (
    <>
      {game.hud.outposts.tasks.value.map(({ npc, kind, count, goal }) => {
        const name = npcs.find(({ id }) => id === npc)?.name;
        if (!name) return null;
        return (
          <p key={npc} class={count < goal ? 'task' : 'task done'} role="status">
            {count < goal ? `${TASK_NAMES[kind]} ${count} / ${goal} for` : 'Task done. Go back to'} <bdi>{name}</bdi>
          </p>
        );
      })}
    </>
  );
}

export function OutpostNotes({ game }: { game: Game }): JSX.Element {
  const { hint, note, toast } = game.hud.outposts;
  const guide = hint.value && game.connection.rules.npcs[hint.value.npc];
  return (
    <>
      <p class="outpost-note" aria-live="polite">
        {note.value || (guide && `New here? Follow the arrow to ${guide.name}`)}
      </p>
      <Tasks game={game} />
      <p class="toast" aria-live="polite">
        {toast.value}
      </p>
    </>
  );
}

export function TalkPrompt({ game }: { game: Game }): JSX.Element | null {
  const npc = game.hud.outposts.inReach.value;
  if (!npc) return null;
  return (
    <button
      type="button"
      class="talk-prompt"
      onMouseDown={keepFocus}
      onClick={() => game.actions.act({ type: 'talk' })}
    >
      <ControlKey control="talk" /> Talk to <bdi>{npc.name}</bdi>
    </button>
  );
}

export function Medkits({ game }: { game: Game }): JSX.Element | null {
  const { medkits } = game.hud.self.value.vitals;
  if (medkits === 0) return null;
  return (
    <button type="button" class="medkits" onMouseDown={keepFocus} onClick={() => game.actions.act({ type: 'medkit' })}>
      <ControlKey control="medkit" /> Medkit ×{medkits}
    </button>
  );
}
