import { createRequire } from 'node:module';

type Inkjs = typeof import('inkjs/compiler/Compiler') &
  typeof import('inkjs/engine/ChoicePoint') &
  typeof import('inkjs/engine/Container') &
  typeof import('inkjs/engine/ControlCommand') &
  typeof import('inkjs/engine/Divert') &
  typeof import('inkjs/engine/Tag') &
  typeof import('inkjs/engine/Value') &
  typeof import('inkjs/engine/VariableAssignment') &
  typeof import('inkjs/engine/VariableReference');

const require = createRequire(import.meta.url);

/** On demand, since a start with cached stories needs no compiler. The `inkjs/full` bundle hides these classes. */
export const loadInkjs = (): Inkjs => ({
  ...require('inkjs/compiler/Compiler'),
  ...require('inkjs/engine/ChoicePoint'),
  ...require('inkjs/engine/Container'),
  ...require('inkjs/engine/ControlCommand'),
  ...require('inkjs/engine/Divert'),
  ...require('inkjs/engine/Tag'),
  ...require('inkjs/engine/Value'),
  ...require('inkjs/engine/VariableAssignment'),
  ...require('inkjs/engine/VariableReference'),
});
