import './pill-box.css';
import type { JSX } from 'preact';
import { Pills } from '../ui/pills.tsx';

export function PillBox({ pills }: { pills: number }): JSX.Element {
  return (
    <section class="pill-box" aria-label="Pill Box">
      <span>Pill Box</span> <Pills amount={pills} />
    </section>
  );
}
