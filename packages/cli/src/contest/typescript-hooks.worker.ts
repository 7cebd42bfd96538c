// Node 20 cannot run TypeScript by itself.
import { existsSync, readFileSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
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

/** TypeScript lets "./aim" and "./aim.js" mean "./aim.ts". */
export const resolve: ResolveHook = (specifier, context, next) => {
  const source = `${specifier.replace(/\.js$/, '')}.ts`;
  return next(
    specifier.startsWith('.') && existsSync(new URL(source, context.parentURL)) ? source : specifier,
    context,
  );
};
