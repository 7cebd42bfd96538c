/** UTS 39's limit on the nonspacing marks of one letter. */
const MAX_STACKED_MARKS = 4;
/** For a script that has only accents. Greek has up to three. */
const MAX_ACCENTS = 3;
/** With those that stand beside the letter, as in Burmese ကျွှော့်. */
const MAX_MARKS = 7;

// U+2800 (empty braille) and U+1D159 (null notehead) draw nothing, though Unicode calls them symbols.
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}\ufffc]/u;
const JOINER = /\p{Join_Control}/u;
const MARK = /\p{M}/u;
const NONSPACING = /[\p{Mn}\p{Me}]/u;
/** A letter of a script in which letters join or stack, such as Arabic, the Indic scripts and Mongolian. */
const SHAPED = /[\p{L}--[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{scx=Zyyy}]]/v;

/** Unseen characters that are spelling, each with what it may follow. */
const SPELLING: [unseen: RegExp, after: RegExp][] = [
  // Variation sequences: ideographic, emoji, Mongolian (with its vowel separator), and the other standardized ones.
  [/[\u{e0100}-\u{e01ef}]/u, /\p{Ideographic}/u],
  [/[\ufe0e\ufe0f]/u, /\p{Emoji}/u],
  [/[\u180b-\u180f]/u, /[\p{sc=Mong}--\p{Default_Ignorable_Code_Point}]/v],
  [/[\u180e]/u, /[\p{sc=Mong}&&\p{Variation_Selector}]/v],
  [/[\ufe00-\ufe06]/u, /[\p{Ideographic}\p{sc=Mymr}\p{sc=Phag}\p{sc=Mani}\p{sc=Egyp}\p{Math}\p{P}0\uff10]/u],
  // It keeps two Hebrew points in their order.
  [/\u034f/u, /[\p{sc=Hebr}&&\p{M}]/v],
];

/** Whatever may be one emoji, after UTS 51. */
const EMOJI_RUN =
  /(\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f)?[\u{e0020}-\u{e007f}]*(?:\u200d\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f)?)*)/u;
const RGI_EMOJI = /^\p{RGI_Emoji}$/v;
/** Where an emoji's full form has U+FE0F, which many keyboards leave out. */
const UNQUALIFIED = /[\p{Extended_Pictographic}--\p{Emoji_Presentation}](?!\p{Emoji_Modifier}|\ufe0f)/gv;

/** A run of skin tones, or of one kind of Hangul letter part, counts as one character but is drawn side by side. */
const WIDE_RUNS = [
  /(\p{Emoji_Modifier})\p{Emoji_Modifier}+/gu,
  /([\u1100-\u115f\ua960-\ua97f])[\u1100-\u115f\ua960-\ua97f]+/gu,
  /([\u1160-\u11a7\ud7b0-\ud7c6])[\u1160-\u11a7\ud7b0-\ud7c6]+/gu,
  /([\u11a8-\u11ff\ud7cb-\ud7fb])[\u11a8-\u11ff\ud7cb-\ud7fb]+/gu,
];

function isSequence(run: string): boolean {
  const qualified = run.replace(UNQUALIFIED, '$&\ufe0f');
  return /[\u200d\u{e007f}]/u.test(run) && RGI_EMOJI.test(qualified);
}

function takesMark(base: string, marks: string[], mark: string): boolean {
  if (base.trim() === '' || /\p{Extended_Pictographic}|\p{Emoji_Modifier}/u.test(base)) return false;
  if (mark === marks.at(-1)) return false;
  if (!SHAPED.test(base)) return marks.length < MAX_ACCENTS;
  const stacked = [...marks, mark].filter((each) => NONSPACING.test(each));
  return marks.length < MAX_MARKS && stacked.length <= MAX_STACKED_MARKS;
}

function takesUnseen(base: string, last: string, unseen: string): boolean {
  if (JOINER.test(unseen)) return SHAPED.test(base) && !JOINER.test(last);
  return SPELLING.some(([kind, after]) => kind.test(unseen) && after.test(last));
}

function keepSpelling(text: string): string {
  const kept: string[] = [];
  let base = '';
  let marks: string[] = [];
  for (const point of text) {
    if (UNSEEN.test(point)) {
      if (!takesUnseen(base, kept.at(-1) ?? '', point)) continue;
    } else if (MARK.test(point)) {
      if (!takesMark(base, marks, point)) continue;
      marks.push(point);
    } else [base, marks] = [point, []];
    kept.push(point);
  }
  return kept.join('');
}

/** Drops what cannot be seen and what is piled up. All that is spelling stays as it was typed, and is not normalised. */
export function visibleText(raw: string): string {
  // Japanese has a wide space of its own, and Mongolian a narrow one before a suffix.
  const parts = raw.replace(/[^\S\u3000\u202f\ufeff]/g, ' ').split(EMOJI_RUN);
  let [visible, plain] = ['', ''];
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 1 && isSequence(part)) [visible, plain] = [visible + keepSpelling(plain) + part, ''];
    else plain += part;
  }
  const spaced = (visible + keepSpelling(plain)).replace(/\s{2,}/g, ' ').trim();
  return WIDE_RUNS.reduce((text, run) => text.replace(run, '$1'), spaced);
}
