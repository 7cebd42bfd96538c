import type { Content, Profile } from '@guncircle/shared';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface SectionProps {
  profile: Profile;
  content: Content;
}

interface Props {
  title: string;
  /** A line beside the title. */
  note?: string;
  /** On a wide screen, it shares a row. */
  half?: boolean;
  children: ComponentChildren;
}

export function Section({ title, note, half, children }: Props): JSX.Element {
  const titleId = useId();
  return (
    <section class={half ? 'section half' : 'section'} aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{title}</h2>
        {note && <p>{note}</p>}
      </header>
      {children}
    </section>
  );
}
