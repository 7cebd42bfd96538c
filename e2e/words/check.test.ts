import { expect, test } from 'vitest';
import { findBypasses } from '../../scripts/words/bypasses.js';
import { collectMessages } from '../../scripts/words/messages.js';

function faultsIn(text) {
  const sources = [{ path: 'page.tsx', text }];
  return [...collectMessages(sources).faults, ...findBypasses(sources)];
}

test.each([
  ['<p>Game over</p>', '"Game over" bypasses the catalogue'],
  ['<input placeholder="name" />', '"name" bypasses the catalogue'],
  ["throw new FileFault('is empty')", '"is empty" bypasses the catalogue'],
  ["t('Hello, {name}', { name: 'Some stranger' })", '"Some stranger" bypasses the catalogue'],
  ['seconds.toFixed(1)', "toFixed ignores the player's language"],
  ["t('{count, plural, one {# kill}', { count })", 'the message is not valid ICU'],
  ['t(label)', 'the message must be a string literal'],
  ["tContext(meaning, 'Play')", 'the message must be a string literal'],
  ["t('Hello, {name}')", 'the message is given no value for {name}'],
  ["t('{count, plural, other {# by {name}}}', { count })", 'the message is given no value for {name}'],
  ["(values: { count: number }) => t('{count} by {name}', values)", 'the message is given no value for {name}'],
  ["(values: { count: number }) => t('{count} by {name}', { ...values })", 'the message is given no value for {name}'],
  ["rich('Read <link>this</link>')", 'the message is given no value for {link}'],
  ["t('Hello', { name })", 'the message has no placeholder for its value "name"'],
])('%s fails the check', (code, fault) => {
  expect(faultsIn(`\n${code}`)).toEqual([expect.stringContaining(`page.tsx:2: ${fault}`)]);
});

test('clean code passes', () => {
  const code = `
    const score = (values: { count: number }) => t('{count, plural, one {# kill} other {# kills}}', values);
    const hint = <p class="quiet hint" title={tContext('verb', 'Play')}>{rich('Press <b>{key}</b>', { key })}</p>;
    if (event.key === 'Escape') document.querySelector('main dialog').close();
    // Not for players: it goes to the console.
    console.warn('The socket has closed');`;
  expect(faultsIn(code)).toEqual([]);
});
