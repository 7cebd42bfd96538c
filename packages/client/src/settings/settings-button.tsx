import type { JSX } from 'preact';

export function SettingsButton(): JSX.Element | null {
  return null;
}
