import './talk-menu.css';
import { NO_TEAM, PHRASES, type Phrase, type Point } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../arena/game.ts';
import { isTyping, openModal } from '../controls/attention.ts';
import { device } from '../controls/device.ts';
import { Veil } from '../ui/veil.tsx';
import { ChatPanel } from './chat-panel.tsx';
import { PHRASE_WORDS } from './words.ts';

/** The wheel of phrases, beside the chat. It closes as soon as something has been said. */
export function TalkMenu({ game }: { game: Game }): JSX.Element {
  const { hud } = game;
  const { chat } = hud;
  const [isPointing, setPointing] = useState(false);
  const close = (): void => {
    hud.talkOpen.value = false;
  };
  const say = (phrase: Phrase | undefined): void => {
    if (!phrase) return;
    chat.say({ type: 'phrase', phrase });
    close();
  };
  useEffect(() => {
    const onKey = ({ code }: KeyboardEvent): void => {
      if (!isTyping() && !openModal()) say(PHRASES[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1]);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const ping = (pixel: Point | null): void => {
    game.ping(pixel);
    close();
  };
  if (isPointing) {
    return (
      <div class="ping-target" onPointerUp={({ clientX: x, clientY: y }) => ping({ x, y })}>
        <p role="status">{t('Tap where you mean')}</p>
      </div>
    );
  }
  const people = hud.members.value.filter(({ bot, isGuest }) => !bot || isGuest);
  return (
    <Veil>
      <section class="card talk-menu" aria-label={t('Talk menu')}>
        <fieldset class="wheel" aria-label={t('Quick phrases')}>
          {PHRASES.map((phrase, index) => (
            <button
              key={phrase}
              type="button"
              class="spoke"
              style={{ '--turn': `${index / PHRASES.length}turn` }}
              onClick={() => say(phrase)}
            >
              {device.value === 'keyboard' && <kbd aria-hidden>{index + 1}</kbd>} {PHRASE_WORDS[phrase]}
            </button>
          ))}
          <button
            type="button"
            class="hub primary"
            data-focus={!chat.wantsFocus.peek() || undefined}
            onClick={() => (device.value === 'touch' ? setPointing(true) : ping(null))}
          >
            {tContext('mark a position for the team', 'Ping')}
          </button>
        </fieldset>
        <div class="beside">
          <ChatPanel
            chat={chat}
            hasTeam={hud.team.value !== NO_TEAM && !hud.isWatcher}
            ownName={hud.self.peek().name}
            names={people.map(({ name }) => name)}
            onSent={close}
          />
          <button type="button" onClick={close}>
            {t('Close')}
          </button>
        </div>
      </section>
    </Veil>
  );
}
