// Node 20 cannot run TypeScript by itself.
import { readFileSync } from 'node:fs';
import type { LoadHook } from 'node:module';
import { transform } from 'sucrase';

export const load: LoadHook = (url, context, next) => {
  if (!/\.ts$/i.test(url)) return next(url, context);
  const { code } = transform(readFileSync(new URL(url), 'utf8'), {
    transforms: ['typescript'],
    disableESTransforms: true,
    filePath: url,
  });
  return { format: 'module', source: code, shortCircuit: true };
};
