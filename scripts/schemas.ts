// Writes the JSON Schemas that editors read. A test fails when they are out of date.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_FOLDER } from '../packages/server/src/content/pack-folder.ts';
import { FILE_NAMES, jsonSchema } from '../packages/server/src/content/schemas.ts';

const folder = join(BUILT_IN_FOLDER, 'schemas');
mkdirSync(folder, { recursive: true });
for (const name of FILE_NAMES) {
  writeFileSync(join(folder, `${name}.schema.json`), JSON.stringify(jsonSchema(name), null, 2));
}
