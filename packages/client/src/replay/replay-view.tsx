import './replay.css';
import type { JSX } from 'preact';
import { CrucibleReplay } from './crucible-replay.tsx';
import type { OpenReplay } from './open-replay.ts';
import { Viewer } from './viewer.tsx';

/** `link` is its address, if it has one. */
export function ReplayView({ replay, file, link }: OpenReplay & { link?: string }): JSX.Element {
  return replay.game === 'crucible' ? (
    <CrucibleReplay replay={replay} file={file} />
  ) : (
    <Viewer replay={replay} file={file} link={link} />
  );
}
