import type { Connection } from '@guncircle/sdk';
import { gunsOf, offeredBranches } from '@guncircle/shared';
import type { HudModel } from '../hud/hud-model.ts';
import { hudLayout } from '../hud/layout.ts';
import { Notepad } from '../notepad/notepad.tsx';
import { startTalking } from '../person-chat/talk.ts';
import { stopWatchingAndPlay } from '../seat.ts';
import { muted, northUp } from '../settings/preferences.ts';
import type { Action } from './keyboard-and-mouse.ts';
import { repeats } from './repeats.ts';

/** What a press does in the arena, whichever device it came from. */
export class PlayerActions {
  readonly connection: Connection;
  readonly hud: HudModel;

  private readonly ping: () => void;

  constructor(connection: Connection, hud: HudModel, ping: () => void) {
    this.ping = ping;
    this.connection = connection;
    this.hud = hud;
  }

  /** Acts for a key or a gamepad's button, unless the press is a repeat that has come to mean something else. */
  press(button: string, actions: Action[], now: number): void {
    const { branch, perks } = this.connection.session.world.prediction.state;
    const meaning = actions.flatMap((action): unknown[] => {
      if (action.type === 'branch') return [action.type, action.slot, branch, perks];
      return action.type === 'upgrade' ? [action.type, action.slot] : [action.type];
    });
    if (repeats.allows(button, meaning, now)) for (const action of actions) this.act(action);
  }

  act(action: Action): void {
    const { connection, hud } = this;
    const { state } = connection.session.world.prediction;
    if (action.type === 'menu' && hud.talkOpen.value) hud.talkOpen.value = false;
    else if (action.type === 'menu' && connection.status === 'playing') hud.menuOpen.value = !hud.menuOpen.value;
    if (action.type === 'scores')
      hud.scoresOpen.value = hud.match.value.isScored && (action.shown ?? !hud.scoresOpen.value);
    if (action.type === 'phrases' && !hud.menuOpen.value) hud.talkOpen.value = !hud.talkOpen.value;
    if (action.type === 'chat' || action.type === 'teamChat')
      this.startTyping(action.type === 'chat' ? 'room' : 'team');
    if (action.type === 'export') connection.order({ type: 'export' });
    if (action.type === 'ping') this.ping();
    if (action.type === 'turnMap') northUp.value = !northUp.value;
    if (action.type === 'mute') muted.value = !muted.value;
    if (action.type === 'follow' && hud.aftermath.isKillCam.value) hud.aftermath.isKillCam.value = false;
    else if (action.type === 'follow' && !state.alive) connection.follow(action.step);
    if (action.type === 'netReading') hud.net.shown.value = !hud.net.shown.value;
    if (action.type === 'confirm' && connection.isWatcher) stopWatchingAndPlay(connection);
    else if (action.type === 'confirm' && hud.isAwaitingRerun) connection.order({ type: 'rematch' });
    else if (action.type === 'confirm' && !state.alive) connection.session.wantsRespawn = true;
    if (action.type === 'ability') for (const useAbility of [true, false]) connection.control({ useAbility });
    if (action.type === 'reload') connection.choose({ kind: 'reload', index: 0 });
    if (action.type === 'medkit') connection.choose({ kind: 'medkit', index: 0 });
    if (action.type === 'talk' && !hud.menuOpen.value) startTalking(connection, hud.outposts, hud.self.peek());
    if (action.type === 'notepad') new Notepad(hud.mission).open();
    if (action.type === 'upgrade') connection.choose({ kind: 'upgrade', index: action.slot });
    if (action.type === 'branch') {
      const branches = offeredBranches(connection.rules, state);
      const index = (branches.length > 0 ? branches : hud.perkOffers.value)[action.slot];
      if (index !== undefined) connection.choose({ kind: branches.length > 0 ? 'branch' : 'perk', index });
    }
    if (action.type === 'cycleGun') {
      const guns = gunsOf(connection.rules, state);
      connection.choose({ kind: 'gun', index: guns.at((guns.indexOf(state.gun) + action.step) % guns.length) ?? 0 });
    }
  }

  private startTyping(audience: 'room' | 'team'): void {
    const { chat, menuOpen, talkOpen, match } = this.hud;
    // Of the menus, only the lobby has the chat in it.
    if (menuOpen.value && match.value.phase !== 'lobby') return;
    if (!chat.allowsText.value) {
      chat.receive({ type: 'answer', answer: 'off' });
      return;
    }
    chat.audience.value = audience;
    chat.wantsFocus.value = true;
    if (!menuOpen.value && hudLayout.value.shape !== 'roomy') talkOpen.value = true;
  }
}
