import { fillMessage } from '@guncircle/shared/words';
import { type ComponentChildren, h } from 'preact';

type RichValue = ComponentChildren | ((children: ComponentChildren[]) => ComponentChildren);

const TAGS = { b: (children: ComponentChildren[]) => h('b', null, ...children) };

/** As `t`, but a value may be an element, and a function wraps what is inside a tag of its name. `<b>` needs none. */
export const rich = (english: string, values: Record<string, RichValue> = {}): ComponentChildren =>
  fillMessage('', english, { ...TAGS, ...values }) as ComponentChildren;
