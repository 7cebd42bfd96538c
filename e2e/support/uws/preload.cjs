// With "node --require", this puts the stand-in in the place of uWebSockets.js, installed or not.
const Module = require('node:module');

const standIn = require.resolve('./stand-in.cjs');
const resolve = Module._resolveFilename;
Module._resolveFilename = (name, ...rest) =>
  name === 'uWebSockets.js' ? standIn : resolve.call(Module, name, ...rest);
