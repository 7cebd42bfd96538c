import './menu.css';
import type { JSX } from 'preact';
import { ControlsList } from '../controls/controls-list.tsx';
import { FriendButtons } from '../rooms/friend-buttons.tsx';
import { RoomList } from '../rooms/room-list.tsx';
import { Logo } from '../ui/logo.tsx';
import { PlayForm } from './play-form.tsx';

export function Menu(): JSX.Element {
  return (
    <main class="menu">
      <Logo size={88} />
      <h1>
        Gun<span>Circle</span>
      </h1>
      <p>Collect orbs, pick a class, outgun zombies and everyone else.</p>
      <PlayForm />
      <FriendButtons />
      <RoomList />
      <ControlsList />
    </main>
  );
}
