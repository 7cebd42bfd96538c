// The arena's canvas and HUD, with no server behind them. They show the frames that a test hands to `canned.show`.
import '../../../packages/client/src/ui/base.css';
import { createRules, createTerrain } from '@guncircle/shared';
import { h, render } from 'preact';
import { Display } from '../../../packages/client/src/arena/display.ts';
import { Viewport } from '../../../packages/client/src/arena/viewport.ts';
import { followDevices } from '../../../packages/client/src/controls/follow-devices.ts';
import { Hud } from '../../../packages/client/src/hud/hud.tsx';
import { listenForTaps } from '../../../packages/client/src/touch/taps.ts';

const NO_AIM = { stickAngle: null, pointer: null };
const source = { frame: null, advance() {} };
const actions = [];
const members = new Map();
let display = null;
let setting = null;
let skipped = 0;

const now = () => performance.now() + skipped;

function revive({ wear, radar, roster, followedId, ...frame }) {
  setting.terrain.wear.set(wear);
  for (const member of roster.members) members.set(member.id, member);
  return {
    ...frame,
    ...setting,
    followed: frame.players.find(({ id }) => id === followedId) ?? null,
    roster: { ...roster, get: (id) => members.get(id) },
    radar: () => radar,
  };
}

function draw(ctx, viewport) {
  if (display) display.draw(ctx, NO_AIM, now());
  else viewport.draw(ctx, source.frame, now());
  requestAnimationFrame(() => draw(ctx, viewport));
}

window.canned = {
  actions,
  source,
  get hud() {
    return display.hud;
  },
  open(content, map) {
    setting = { rules: createRules(content), terrain: createTerrain(map) };
    followDevices();
    listenForTaps();
  },
  /** The page's clock jumps by `seconds`. Resolves when the frame has been drawn. */
  async show({ frame, events, seconds, notice }) {
    const isFirst = source.frame === null;
    source.frame = revive(frame);
    skipped += seconds * 1000;
    if (frame.self) display ??= new Display(source, (action) => actions.push(action));
    for (const event of events) display?.note(event, now());
    const canvas = h('canvas', { class: 'world', 'aria-label': 'Arena' });
    render(h('main', { class: 'arena' }, canvas, display && h(Hud, { hud: display.hud, notice })), document.body);
    if (isFirst) requestAnimationFrame(() => draw(document.querySelector('.world').getContext('2d'), new Viewport()));
    await spy.nextFrame();
  },
};
