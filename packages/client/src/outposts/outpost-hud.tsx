import './outpost-hud.css';
import type { TaskKind } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import type { HudModel } from '../hud/hud-model.ts';
import { rich } from '../language/rich.ts';
import { outOf } from '../match/words.ts';
import { keepFocus } from '../ui/keep-focus.ts';

const TASK_WORDS: Record<TaskKind, (values: { progress: string; name: string }) => string> = {
  zombies: (values) => tContext('a task that a character has set', 'Zombies {progress} for {name}', values),
  players: (values) => tContext('a task that a character has set', 'Players {progress} for {name}', values),
  level: (values) => tContext('a task that a character has set', 'Level {progress} for {name}', values),
};

function Tasks({ hud }: { hud: HudModel }): JSX.Element {
  const { npcs } = hud.rules;
  return (
    <>
      {hud.outposts.tasks.value.map(({ npc, kind, count, goal }) => {
        const name = npcs.find(({ id }) => id === npc)?.name;
        if (!name) return null;
        return (
          <p key={npc} class={count < goal ? 'task' : 'task done'} role="status">
            {count < goal
              ? TASK_WORDS[kind]({ progress: outOf(count, goal), name })
              : t('Task done. Go back to {name}', { name })}
          </p>
        );
      })}
    </>
  );
}

export function OutpostNotes({ hud }: { hud: HudModel }): JSX.Element {
  const { hint, note, toast } = hud.outposts;
  const guide = hint.value && hud.rules.npcs[hint.value.npc];
  return (
    <>
      <p class="outpost-note" aria-live="polite">
        {note.value || (guide && t('New here? Follow the arrow to {name}', { name: guide.name }))}
      </p>
      <Tasks hud={hud} />
      <p class="toast" aria-live="polite">
        {toast.value}
      </p>
    </>
  );
}

export function TalkPrompt({ hud }: { hud: HudModel }): JSX.Element | null {
  const npc = hud.outposts.inReach.value;
  if (!npc) return null;
  return (
    <button type="button" class="talk-prompt" onMouseDown={keepFocus} onClick={() => hud.act({ type: 'talk' })}>
      <ControlKey control="talk" /> {rich('Talk to {name}', { name: <bdi>{npc.name}</bdi> })}
    </button>
  );
}

export function Medkits({ hud }: { hud: HudModel }): JSX.Element | null {
  const { medkits } = hud.self.value.vitals;
  if (medkits === 0) return null;
  return (
    <button type="button" class="medkits" onMouseDown={keepFocus} onClick={() => hud.act({ type: 'medkit' })}>
      <ControlKey control="medkit" /> {t('Medkit ×{medkits}', { medkits })}
    </button>
  );
}
