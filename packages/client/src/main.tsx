import './ui/base.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followDevices } from './controls/follow-devices.ts';
import { followProfile } from './profiles/store.ts';
import { resumeSeat } from './seat.ts';

followDevices();
followProfile();
void resumeSeat();
render(<App />, document.getElementById('app') as HTMLElement);
