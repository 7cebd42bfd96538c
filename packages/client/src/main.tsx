import './ui/base.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { resumeSeat } from './seat.ts';

void resumeSeat();
render(<App />, document.getElementById('app') as HTMLElement);
