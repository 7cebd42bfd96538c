import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { profile } from '../profiles/store.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { Coins } from '../ui/coins.tsx';
import { Logo } from '../ui/logo.tsx';
import { PAGES } from './pages.tsx';

export function NavBar(): JSX.Element {
  const { path } = useLocation();
  const inner = PAGES.slice(1).find(({ paths }) => paths.some((each) => `${path}/`.startsWith(`${each}/`)));
  useEffect(() => {
    document.title = inner ? `${inner.label} · GunCircle` : 'GunCircle';
  }, [inner]);
  return (
    <nav class="nav-bar" aria-label="Pages">
      <p class="brand">
        <Logo size={28} />
        <span>
          Gun<b>Circle</b>
        </span>
      </p>
      {PAGES.map((page) => (
        <a key={page.path} href={page.path} aria-current={page === (inner ?? PAGES[0]) ? 'page' : undefined}>
          {page.label}
        </a>
      ))}
      {profile.value && (
        <section class="balance" aria-label="Balance">
          <Coins amount={profile.value.coins} />
        </section>
      )}
      <SettingsButton compact />
    </nav>
  );
}
