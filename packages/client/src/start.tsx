import { render } from 'preact';
import { App } from './app.tsx';
import { followDevices } from './controls/follow-devices.ts';
import { NameDialog } from './menu/name-dialog.tsx';
import { followProfile } from './profiles/store.ts';
import { resumeSeat } from './seat.ts';
import { site } from './site/site.ts';

export function start(root: HTMLElement): void {
  if (site.watch) void import('./site/watch.tsx').then(({ watchContent }) => watchContent());
  if (Object.keys(site.theme.music).length > 0) void import('./sound/music.ts').then(({ playMusic }) => playMusic());
  followDevices();
  followProfile();
  void resumeSeat();
  render(
    <>
      <App />
      <NameDialog />
    </>,
    root,
  );
}
