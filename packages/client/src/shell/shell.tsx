import { site } from '../site/site.ts';
import './shell.css';
import './history-guard.ts';
import type { JSX } from 'preact';
import { LocationProvider, Route, Router } from 'preact-iso/router';
import { pathTo } from '../api.ts';
import { HeldSeatSlot } from '../crucible/held-seat-slot.tsx';
import { Menu } from '../menu/menu.tsx';
import { ProfileWarning } from '../profiles/profile-warning.tsx';
import { NavBar } from './nav-bar.tsx';
import { OTHER_PAGES, PAGES } from './pages.tsx';

/** Everything outside the arena: the navigation, and the page that the address names. */
export function Shell(): JSX.Element {
  return (
    <LocationProvider scope={pathTo('.')}>
      <div class="shell">
        <header>
          <NavBar />
          <ProfileWarning />
          {site.hasCrucible && <HeldSeatSlot />}
        </header>
        <Router>
          {[
            ...[...PAGES, ...OTHER_PAGES].map(({ path, component }) => (
              <Route key={path} path={path} component={component} />
            )),
            <Route key="default" default component={Menu} />,
          ]}
        </Router>
      </div>
    </LocationProvider>
  );
}
