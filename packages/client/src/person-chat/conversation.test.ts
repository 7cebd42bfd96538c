import { expect, test, vi } from 'vitest';
import { Conversation } from './conversation.ts';

const COINS = { kind: 'coins', name: 'Coins', count: 5 };
const line = (text, ...gains) => ({ speaker: 'npc', text, gains });
const passage = (turn, lines, choices = []) => ({ type: 'passage', npc: 'alex', turn, lines, choices });

function begin(answer) {
  const sent = [];
  const finish = vi.fn();
  const talk = new Conversation('alex', { send: (request) => sent.push(request), finish });
  talk.begin();
  sent.length = 0;
  talk.receive(answer);
  return { talk, sent, finish };
}

test('lines are typed one at a time, and the choices wait for the last', () => {
  const { talk, sent } = begin(passage(1, [line('Hello there.'), line('Well?')], ['Yes']));
  talk.type(0.1);
  expect([talk.letters.value, talk.npcSpeaking.value]).toEqual([6, true]);
  talk.choose(0);
  talk.goOn();
  expect([talk.beat.value.text, talk.npcSpeaking.value, talk.choices.value]).toEqual(['Hello there.', false, []]);
  talk.goOn();
  talk.goOn();
  expect([talk.beat.value.text, talk.choices.value, sent]).toEqual(['Well?', ['Yes'], []]);
});

test('a choice goes once, after the note before it, and a refusal leaves the choices open', () => {
  const { talk, sent } = begin(passage(4, [], ['Yes', 'No']));
  talk.addToNotepad();
  talk.choose(2);
  talk.choose(1);
  talk.choose(0);
  expect(sent).toEqual([{ type: 'note', shown: 0 }]);
  talk.receive({ type: 'noted' });
  talk.receive({ type: 'refused', message: 'Too dear.' });
  expect(talk.remark.value).toBe('Too dear.');
  talk.choose(0);
  expect(sent.slice(1)).toEqual([
    { type: 'choose', turn: 4, choice: 1 },
    { type: 'choose', turn: 4, choice: 0 },
  ]);
});

test('a line that only acts joins the one before, and counts as seen with it', () => {
  const { talk, sent } = begin(passage(1, [line('Here.'), line('', COINS), line('More.', COINS)]));
  talk.addToNotepad();
  expect([talk.beat.value.gains, talk.untoldGains, sent]).toEqual([[COINS], [COINS], [{ type: 'note', shown: 2 }]]);
});

test.each([
  ['a last passage with no lines', passage(1, []), 0],
  ['a last passage that only acts', passage(1, [line('', COINS)]), 1],
  ['a last line', passage(1, [line('Bye.')]), 2],
  ['a failure', { type: 'failed', message: 'Lost for words.' }, 1],
])('%s ends it once dismissed', (_, answer, presses) => {
  const { talk, finish } = begin(answer);
  for (let press = 0; press < presses; press++) {
    expect(finish).not.toHaveBeenCalled();
    talk.goOn();
  }
  expect(finish).toHaveBeenCalledOnce();
});
