export type { LoadReport } from './load/run-load.ts';
export { playScripted, ScriptedPlayer } from './load/scripted-player.ts';
export { createMatch } from './sim/public.ts';
