import type { Connection } from '@guncircle/sdk';
import { type InputHints, MAX_KEY_NAME_LENGTH, NAMED_CONTROLS, type Npc } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { namesOf } from '../controls/control-names.ts';
import { device } from '../controls/device.ts';
import { Minigame } from '../minigame/minigame.ts';
import { leaveFor } from '../seat.ts';
import type { Pose } from '../skins/draw-portrait.ts';
import { prefersStillness } from '../ui/motion.ts';
import { Conversation } from './conversation.ts';
import { PersonChatView } from './ui.tsx';

const TYPING_MS = 33;

function inputHints(): InputHints {
  const keys = NAMED_CONTROLS.map((control) => {
    const names = namesOf(control);
    const [first = '', second] = names;
    const name =
      device.value === 'gamepad' && second
        ? tContext('two buttons', '{first}, then {second}', { first, second })
        : names.join(' ');
    return [control, name.slice(0, MAX_KEY_NAME_LENGTH) || t('(no key)')];
  });
  return { device: device.value, keys: Object.fromEntries(keys) };
}

/** A conversation with one character: joins it to the connection, the clock and the screen. */
export class PersonChat extends Minigame {
  readonly npc: Npc;
  readonly player: Pose;
  readonly conversation: Conversation;
  private readonly connection: Connection;

  constructor(connection: Connection, npc: Npc, player: Pose) {
    super();
    this.connection = connection;
    this.npc = npc;
    this.player = player;
    this.conversation = new Conversation(npc.id, {
      send: (request) => connection.talk(request),
      finish: (leadsTo) => {
        this.close();
        if (leadsTo) leaveFor(leadsTo);
      },
    });
  }

  override open(onComplete?: () => void): void {
    super.open(onComplete);
    const { connection, conversation, npc } = this;
    const typist = setInterval(() => conversation.type(TYPING_MS / 1000), TYPING_MS);
    this.onClose(
      () => clearInterval(typist),
      conversation.typing.subscribe((typing) => typing && prefersStillness() && conversation.type(Infinity)),
      connection.dialogue.add((answer) => conversation.receive(answer)),
      () => connection.talk({ type: 'close' }),
      () => dispatchEvent(new CustomEvent('npc_conversation_ended', { detail: { npcId: npc.id, npcName: npc.name } })),
    );
    conversation.begin(inputHints());
  }

  view(): JSX.Element {
    return <PersonChatView chat={this} />;
  }
}
