import './pill-box.css';
import type { JSX } from 'preact';
import { Pills } from '../ui/pills.tsx';
import { Unsaved } from '../ui/unsaved.tsx';

export function PillBox({ pills, unsaved }: { pills: number; unsaved: number }): JSX.Element {
  return (
    <section class="pill-box" aria-label="Pill Box">
      <span>Pill Box</span> <Pills amount={pills} /> <Unsaved amount={unsaved} />
    </section>
  );
}
