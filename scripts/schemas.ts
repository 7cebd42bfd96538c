// Writes the JSON Schemas that editors read. A test fails when they are out of date.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonSchemas } from '../packages/server/src/content/json-schemas.ts';
import { BUILT_IN_FOLDER } from '../packages/server/src/content/pack-folder.ts';

const folder = join(BUILT_IN_FOLDER, 'schemas');
mkdirSync(folder, { recursive: true });
for (const [name, schema] of jsonSchemas()) writeFileSync(join(folder, name), JSON.stringify(schema, null, 2));
