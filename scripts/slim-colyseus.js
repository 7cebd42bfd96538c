import { join } from 'node:path';
import { normalizePath } from 'vite';
import { root } from './workspace.js';

const encoding = (name) =>
  JSON.stringify(normalizePath(join(root, `node_modules/@colyseus/schema/src/encoding/${name}.ts`)));
const unused = (...names) => `export const ${names.map((name) => `${name} = undefined`).join(', ')};`;

const MODULES = {
  '@colyseus/schema': `export { encode } from ${encoding('encode')};
    export { decode } from ${encoding('decode')};
    ${unused('Callbacks', 'Decoder', 'Reflection', 'getDecoderStateCallbacks', '$values', '$refId')}`,
  '@colyseus/schema/input': unused('InputEncoder'),
  msgpackr: `export class Packr {} ${unused('RESERVE_START_SPACE', 'unpack')}`,
};

/**
 * The game's rooms have no Schema state, and send only bytes. Colyseus's client imports its decoders for both all the
 * same, which are a fifth of a first visit. This leaves them out of the page. The build fails if it imports any other name.
 */
export const slimColyseus = {
  name: 'slim-colyseus',
  enforce: 'pre',
  resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
  load: (id) => (id.startsWith('\0') ? MODULES[id.slice(1)] : null),
};
