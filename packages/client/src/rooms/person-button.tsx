import { type Member, teamName } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../arena/game.ts';
import { PersonDialog } from '../chat/person-dialog.tsx';

interface PersonButtonProps {
  game: Game;
  person: Member;
  /** The teams that the owner can move them to. */
  teams?: number[];
  children?: ComponentChildren;
}

/** Opens what can be done about someone else in the room. */
export function PersonButton({
  game,
  person: { id, name, team },
  teams = [],
  children,
}: PersonButtonProps): JSX.Element {
  const { connection, hud, ownership } = game;
  const [isOpen, setOpen] = useState(false);
  const action = (label: string, order: Parameters<typeof connection.order>[0]): JSX.Element => (
    <button
      key={label}
      type="button"
      onClick={({ currentTarget }) => {
        connection.order(order);
        currentTarget.closest('dialog')?.close();
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <button
        type="button"
        class="person-button"
        aria-label={t('More for {name}', { name })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {isOpen && (
        <PersonDialog chat={hud.chat} names={[name]} onClose={() => setOpen(false)}>
          {ownership.value?.isYours && (
            <div class="actions">
              {teams
                .filter((other) => other !== team)
                .map((other) =>
                  action(t('Move to {team}', { team: teamName(hud.match.value.sides, other) }), {
                    type: 'move',
                    player: id,
                    team: other,
                  }),
                )}
              {action(t('Make owner'), { type: 'handOver', player: id })}
              {action(tContext('a player', 'Remove'), { type: 'remove', player: id })}
            </div>
          )}
        </PersonDialog>
      )}
    </>
  );
}
