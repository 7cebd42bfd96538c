// How each built-in mission is played. A party has `talk(npc, ...replies)`, which gives all that was said, and `follow(id)`,
// which does an objective by its arrow. A reply is the start of a choice, or `{ answer }`. Puzzles are solved from what is said.

const numbersIn = (text) => text.match(/\d+/g).map(Number);

async function firstDay(party) {
  await party.talk('pip', "I'm ready");
  for (const id of ['line', 'badge', 'pests']) await party.follow(id);
  await party.talk('odd', 'Pip says');
  for (const id of ['cross', 'fuses']) await party.follow(id);
  const [, password] = /PASSWORD IS (\w+)/.exec(await party.talk('generator', 'Put the fuses'));
  await party.follow('heavies');
  await party.talk('gate', { answer: 'swordfish' }, { answer: ` ${password.toUpperCase()}` });
  for (const id of ['yard', 'hold']) await party.follow(id);
  await party.talk('brann', 'Run', 'Do I have');
}

const VERSES = {
  'Sun went first': 'sun moon star comet',
  'Moon woke up': 'moon comet sun star',
  'Sun came last': 'star comet moon sun',
  'Comet led': 'comet star sun moon',
  'Star was second': 'moon star sun comet',
  'Sun was second': 'star sun comet moon',
};
const RIDDLES = { 'two hands': 'A clock', 'what you say': 'echo', 'follow you': 'my shadow', wax: 'Candle' };
const lookUp = (table, text) => Object.entries(table).find(([clue]) => text.includes(clue))[1];

async function clockwork(party) {
  await party.talk('tock', 'Thank you');
  let code = '';
  for (const clock of lookUp(VERSES, await party.talk('portrait')).split(' '))
    code += numbersIn(await party.talk(clock))[0];
  await party.talk('study-lock', { answer: code });
  await party.follow('pendulum', 'pendulum');

  const notes = numbersIn(await party.talk('music-box'));
  const [shift] = numbersIn(await party.talk('raven', { answer: lookUp(RIDDLES, await party.talk('raven')) }));
  await party.talk('nursery-lock', { answer: String.fromCharCode(...notes.map((note) => 96 + note - shift)) });
  await party.follow('spring', 'spring');

  const readings = [];
  for (const room of ['library', 'attic', 'kitchen']) readings.push(...numbersIn(await party.talk(`${room}-scales`)));
  const all = readings.reduce((sum, reading) => sum + reading) / 2;
  await party.talk('workshop-lock', { answer: readings.map((reading) => all - reading).join(' ') });
  await party.follow('gear', 'gear');
  await party.talk('great-clock', 'Fit them');
  await party.follow('leave');
}

async function waterworks(party, plan = 'cure') {
  await party.talk('ilse', 'Have you anything', "We're going");
  for (const id of ['sentries', 'enter', 'court', 'filters', 'key']) await party.follow(id);
  await party.talk('filter-panel', 'Flush');
  await party.talk('pump', 'Start');
  await party.follow('pressure');
  await party.talk('rusk', 'Stay here');
  if (plan === 'cure') await party.follow('samples');
  await party.talk('sluice', plan === 'cure' ? 'Put the cure' : 'Let the river');
  for (const id of ['lift', 'mother']) await party.follow(id);
}

export const WALKTHROUGHS = { 'first-day': firstDay, clockwork, waterworks };

/** `talker` has `talk`, `choose` and `answer`, which each give a passage. */
export async function converse(talker, npc, replies) {
  const passages = [await talker.talk(npc)];
  for (const reply of replies) {
    const { choices } = passages.at(-1);
    passages.push(
      await (reply.answer
        ? talker.answer(reply.answer)
        : talker.choose(choices.findIndex((choice) => choice.startsWith(reply)))),
    );
  }
  return passages.flatMap(({ lines }) => lines.map(({ text }) => text)).join('\n');
}
