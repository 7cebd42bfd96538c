import type { JSX } from 'preact';

export function Table({ tableId }: { tableId: string }): JSX.Element {
  return <main>{tableId}</main>;
}
