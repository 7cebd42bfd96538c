import './ui/base.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followDevices } from './controls/follow-devices.ts';
import { NameDialog } from './menu/name-dialog.tsx';
import { followProfile } from './profiles/store.ts';
import { resumeSeat } from './seat.ts';

// browser-check.js has put a sentence in its place if the browser is too old.
const root = document.getElementById('app');
if (root) {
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
