import './ui/base.css';
import { wantedLanguages } from './language/choice.ts';
import { applyTheme } from './shell/theme.ts';
import { setSite, site } from './site/site.ts';

const TIMEOUT_MS = 10_000;

async function loadSite(): Promise<void> {
  const address = new URL(`api/site?${new URLSearchParams({ lang: wantedLanguages().join() })}`, document.baseURI);
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  setSite(response.ok ? await response.json() : {});
  applyTheme(site.theme);
}

// browser-check.js has put a sentence in its place if the browser is too old.
const root = document.getElementById('app');
// The game's modules word their labels as they load, so the language comes first. Without one, it is English.
if (root)
  void loadSite()
    .catch(() => setSite({}))
    .then(async () => (await import('./start.tsx')).start(root));
