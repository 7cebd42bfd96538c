import { build } from 'vite';
import { root } from './workspace.js';

/**
 * V8 folds a constant, and calls a function unchecked, only if it is a `const` that its own file does not export. By
 * default the bundler turns each into a `var`, and splits the rules over several files.
 */
const output = {
  topLevelVar: false,
  codeSplitting: { groups: [{ name: 'rules', test: /packages[\\/](shared|engine)[\\/]/ }] },
};

/** Bundles programs for Node. The workspaces are inlined, and the root package's dependencies stay imports. */
export const bundleForNode = (input, outDir) =>
  build({
    configFile: false,
    logLevel: 'warn',
    root,
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      rolldownOptions: { input, output },
    },
  });
