import { t, tContent } from '@guncircle/shared/words';
import { LanguagePicker } from '../language/language-picker.tsx';
import { site } from '../site/site.ts';
import { Title } from '../ui/title.tsx';
import './menu.css';
import type { JSX } from 'preact';
import { ControlsList } from '../controls/controls-list.tsx';
import { FriendButtons } from '../rooms/friend-buttons.tsx';
import { RoomList } from '../rooms/room-list.tsx';
import { Logo } from '../ui/logo.tsx';
import { PlayForm } from './play-form.tsx';

export function Menu(): JSX.Element {
  const { tagline, pictures } = site.theme;
  return (
    <main class="menu front-page">
      {pictures.menu && <img class="menu-picture" src={pictures.menu} alt="" />}
      <LanguagePicker />
      <Logo size={88} />
      <h1>
        <Title />
      </h1>
      <p dir="auto">
        {tagline ? tContent(tagline) : t('Collect orbs, pick a class, outgun zombies and everyone else.')}
      </p>
      <PlayForm />
      <FriendButtons />
      <RoomList />
      <ControlsList />
    </main>
  );
}
