import './ui/base.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followProfile } from './profiles/store.ts';
import { resumeSeat } from './seat.ts';

followProfile();
void resumeSeat();
render(<App />, document.getElementById('app') as HTMLElement);
