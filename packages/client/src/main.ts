import { loadSite } from './site/load-site.ts';

// The game's modules word their labels as they load, so the language comes first.
void loadSite().then(() => import('./start.tsx'));
