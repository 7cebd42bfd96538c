import { type Card, pushOf } from '@guncircle/shared';
import type { JSX } from 'preact';

const HEADS = [
  'M-11 0a11 11 0 1 1 22 0a11 11 0 1 1-22 0',
  'M-7-10h14q4 0 4 4v12q0 4-4 4h-14q-4 0-4-4v-12q0-4 4-4',
  'M-11-12l6 4h10l6-4v14a11 9 0 0 1-22 0z',
  'M-11 11v-11a11 11 0 0 1 22 0v11l-4-2-3 2-4-2-4 2-3-2z',
  'M0-12l11 6v12l-11 6-11-6v-12z',
];
const EYES = [
  'M-4-3v2M4-3v2',
  'M-7-4h14M-6-3v2h4v-2M2-3v2h4v-2',
  'M-7-5l5 2M7-5l-5 2M-4-1h.1M4-1h.1',
  'M-6-1l2-3 2 3M2-1l2-3 2 3',
  'M-4-2h.1M1-2a3 3 0 1 1 6 0a3 3 0 1 1-6 0',
  'M-7-3h5M2-3h5M-3-2v.5M6-2v.5',
];
const MOUTHS = [
  'M-5 3q5 5 10 0',
  'M-4 6q4-4 8 0',
  'M-4 5h8',
  'M-3 5q5 1 8-3',
  'M-4 3h8a4 4 0 0 1-8 0',
  'M-6 5l3-2 3 2 3-2 3 2',
];
const SHIELD = 'M0-11l9 3v8q0 8-9 11-9-3-9-11v-8z';
const CRATE = 'M-10-6l10-5 10 5v12l-10 5-10-5z';
const MARKS = [
  'M1-6l-4 6h6l-4 6',
  'M-4 0l4-4 4 4M-4 4l4-4 4 4',
  'M-4 0h8M0-4v8',
  'M0-5l4 5-4 5-4-5z',
  'M-4-3h8M-4 0h8M-4 3h5',
];

/** The same dice for a card every time, so that a modder's cards get art too. */
function diceFor(id: string): (sides: number) => number {
  let state = [...id].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return (sides) => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 16) % sides;
  };
}

/** A face for a Meme and a badge for an Item, on a burst of rays. It leans the way that the card pushes. */
export function CardArt({ card }: { card: Card }): JSX.Element {
  const roll = diceFor(card.id);
  const pick = (paths: string[]): string => paths[roll(paths.length)] as string;
  const [body, marks] =
    card.type === 'meme' ? [pick(HEADS), pick(EYES) + pick(MOUTHS)] : [card.defense ? SHIELD : CRATE, pick(MARKS)];
  return (
    <svg viewBox="-50 -14 100 28" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <circle
        r="30"
        fill="none"
        stroke="currentColor"
        stroke-opacity="0.3"
        stroke-width="60"
        pathLength={2 * (6 + roll(14))}
        stroke-dasharray="1"
        transform={`rotate(${roll(90)})`}
      />
      <g
        transform={`rotate(${3 * pushOf(card)[0]})`}
        stroke="#0d0d1a"
        stroke-width="1.7"
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        <path d={body} fill={`hsl(${roll(360)} 80% 80%)`} />
        <path d={marks} fill="none" />
      </g>
    </svg>
  );
}
