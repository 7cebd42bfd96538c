import { t, tContent, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { profile } from '../profiles/store.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { site } from '../site/site.ts';
import { Coins } from '../ui/coins.tsx';
import { Logo } from '../ui/logo.tsx';
import { Title } from '../ui/title.tsx';
import { PAGES } from './pages.tsx';

export function NavBar(): JSX.Element {
  const { path } = useLocation();
  const inner = PAGES.slice(1).find(({ paths }) => paths.some((each) => `${path}/`.startsWith(`${each}/`)));
  useEffect(() => {
    document.title = [inner?.label, tContent(site.theme.title)].filter(Boolean).join(' · ');
  }, [inner]);
  return (
    <nav class="nav-bar" aria-label={t('Pages')}>
      <p class="brand">
        <Logo size={28} />
        <Title />
      </p>
      <div class="links">
        {PAGES.map((page) => (
          <a key={page.path} href={page.path} aria-current={page === (inner ?? PAGES[0]) ? 'page' : undefined}>
            {page.label}
          </a>
        ))}
      </div>
      {profile.value && (
        <section class="balance" aria-label={tContext('of coins', 'Balance')}>
          <Coins amount={profile.value.coins} />
        </section>
      )}
      <SettingsButton compact />
    </nav>
  );
}
