import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'oxc-parser';
import { root } from '../workspace.js';

/** The functions that translate, each with the number of its arguments that come before the message. */
export const TRANSLATORS = { t: 0, rich: 0, tContext: 1 };

export const isTranslation = (node) => node?.type === 'CallExpression' && Object.hasOwn(TRANSLATORS, node.callee.name);

/** The source files in some folders of packages, without their tests. */
export const sourcesIn = (folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(root, 'packages', folder), { recursive: true })
      .map((name) => `packages/${folder}/${name.replaceAll('\\', '/')}`)
      .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
      .sort()
      .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') })),
  );

export const placeOf = ({ path, text }, node) => `${path}:${text.slice(0, node.start).split('\n').length}`;

/** Each node of a file's syntax tree, with those that hold it, the nearest first. */
export function nodesOf({ path, text }) {
  const found = [];
  const walk = (node, holders) => {
    if (node.type) found.push({ node, holders });
    const inner = node.type ? [node, ...holders] : holders;
    for (const child of Object.values(node)) if (child && typeof child === 'object') walk(child, inner);
  };
  walk(parseSync(path, text).program, []);
  return found;
}
