// Compiles the built-in stories for the build, so that no start has to. Their faults are for the start to tell.
import { checkPath } from '../packages/server/src/content/load-pack.ts';
import { BUILT_IN_FOLDER } from '../packages/server/src/content/pack-folder.ts';
import { writeCacheFile } from '../packages/server/src/content/story-cache.ts';

checkPath(BUILT_IN_FOLDER);
writeCacheFile();
