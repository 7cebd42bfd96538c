import './person-chat.css';
import type { Npc } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isBound } from '../controls/bindings.ts';
import { ControlKey } from '../controls/control-key.tsx';
import { device } from '../controls/device.ts';
import { repeats } from '../controls/repeats.ts';
import type { Minigame } from '../minigame/minigame.ts';
import { MinigameFrame } from '../minigame/minigame-frame.tsx';
import { describeGain } from '../outposts/gains.ts';
import type { Pose } from '../skins/draw-portrait.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { AnswerForm } from './answer-form.tsx';
import type { Conversation } from './conversation.ts';
import { Portraits } from './portraits.tsx';

interface Chat extends Minigame {
  npc: Npc;
  player: Pose;
  conversation: Conversation;
}

export function PersonChatView({ chat }: { chat: Chat }): JSX.Element {
  const { npc, player, conversation } = chat;
  const speech = useRef<HTMLElement>(null);
  const asks = conversation.asks.value;
  const choosing = asks || conversation.choices.value.length > 0;

  const goOn = (): void => {
    const box = speech.current as HTMLElement;
    const unread = box.scrollHeight - box.clientHeight - box.scrollTop;
    // A line too long for the box is paged through first.
    if (!conversation.typing.value && unread > 4) box.scrollBy(0, box.clientHeight * 0.75);
    else conversation.goOn();
  };
  const choose = (choice: number): void => {
    // The button is about to go, and the focus would be lost with it.
    speech.current?.focus();
    conversation.choose(choice);
  };
  const answer = (text: string): void => {
    speech.current?.focus();
    conversation.answer(text);
  };
  const onKey = (event: KeyboardEvent): void => {
    if ((event.target as Element).matches('input, select')) return;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const pressesButtons = event.key === ' ' || event.key === 'Enter';
    // The key 0 comes after 9.
    if (digit) {
      const choices = conversation.choices.value;
      if (repeats.allows(event.code, [choices], event.timeStamp)) choose((Number(digit) || 10) - 1);
    }
    // A focused button keeps its own keys.
    else if (pressesButtons ? !(event.target instanceof HTMLButtonElement) : isBound('confirm', event.code)) goOn();
    else return;
    event.preventDefault();
  };

  const footer = (
    <button
      type="button"
      disabled={conversation.failure.value !== null}
      onMouseDown={keepFocus}
      onClick={() => conversation.addToNotepad()}
    >
      {t('Add to Notepad')}
    </button>
  );
  return (
    <MinigameFrame
      minigame={chat}
      title={t('In Conversation - {name}', { name: npc.name })}
      kind="person-chat"
      footer={footer}
      onKey={onKey}
    >
      <div class="scene">
        <Portraits npc={conversation.voice.value ?? npc} player={player} conversation={conversation} />
        {/* biome-ignore lint/a11y: a click anywhere in the box does what Space and its button do */}
        <div class="dialogue" onClick={goOn}>
          <Speech chat={chat} box={speech} />
          <div class="outcome">
            <Outcome conversation={conversation} />
            {!choosing && (
              <button type="button" tabIndex={-1} onMouseDown={keepFocus}>
                {conversation.atEnd.value || conversation.failure.value !== null
                  ? tContext('to end a conversation', 'End')
                  : t('Continue')}{' '}
                <ControlKey control="confirm" />
              </button>
            )}
            {choosing && device.value === 'gamepad' && (
              <small>
                {t('Choose')} <kbd>{t('D-pad')}</kbd> <ControlKey control="confirm" />
              </small>
            )}
          </div>
        </div>
        {asks ? <AnswerForm onAnswer={answer} /> : <Choices conversation={conversation} onChoose={choose} />}
      </div>
    </MinigameFrame>
  );
}

/**
 * The whole line is in the page from the start, and a highlight hides what is yet to be typed. So it is announced
 * once, no word jumps to the next row as it grows, and joined letters keep their shapes.
 */
function Speech({ chat, box }: { chat: Chat; box: RefObject<HTMLElement | null> }): JSX.Element {
  const { conversation, npc } = chat;
  const beat = conversation.beat.value;
  const failure = conversation.failure.value;
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
    const text = words.current?.firstChild;
    if (!beat || !text || !CSS.highlights) return;
    const untyped = new Range();
    untyped.selectNodeContents(text);
    CSS.highlights.set('untyped', new Highlight(untyped));
    // Every browser with highlights has a Segmenter. The others show the whole line at once.
    const graphemes = new Intl.Segmenter().segment(beat.text);
    const stop = conversation.letters.subscribe((letters) =>
      untyped.setStart(text, graphemes.containing(letters)?.index ?? beat.text.length),
    );
    return () => {
      stop();
      CSS.highlights.delete('untyped');
    };
  }, [beat, box, conversation]);
  const speaker = beat?.speaker === 'npc' ? npc.name : beat?.speaker === 'player' ? t('You') : beat?.speaker;
  return (
    // biome-ignore lint/a11y: it scrolls, and the keyboard starts here
    <section ref={box} class="speech" tabIndex={0} autofocus aria-label={t('Dialogue')} aria-live="polite" aria-atomic>
      {beat?.text && (
        <>
          <b class={beat.speaker === 'npc' || beat.speaker === 'player' ? beat.speaker : undefined} dir="auto">
            {speaker}
          </b>
          <p ref={words} dir="auto">
            {beat.text}
          </p>
        </>
      )}
      {failure !== null && <p class="problem">{failure}</p>}
    </section>
  );
}

function Outcome({ conversation }: { conversation: Conversation }): JSX.Element {
  return (
    <p aria-live="polite">
      {conversation.beat.value?.gains.map((gain, index) => (
        <span key={index} class={gain.count < 0 ? 'paid' : 'gained'}>
          {describeGain(gain)}
        </span>
      ))}
      {conversation.remark.value && <span>{conversation.remark.value}</span>}
    </p>
  );
}

interface ChoicesProps {
  conversation: Conversation;
  onChoose(choice: number): void;
}

function Choices({ conversation, onChoose }: ChoicesProps): JSX.Element {
  return (
    <ol class="choices" aria-label={t('Choices')} aria-live="polite">
      {conversation.choices.value.map((text, choice) => (
        <li key={choice}>
          <button
            type="button"
            class={conversation.chosen.value === choice ? 'chosen' : undefined}
            onMouseDown={keepFocus}
            // The second half of a double click may land on the next passage's choices.
            onClick={({ detail }) => detail < 2 && onChoose(choice)}
          >
            <span>[{choice === 9 ? 0 : choice + 1}]</span> <bdi>{text}</bdi>
          </button>
        </li>
      ))}
    </ol>
  );
}
