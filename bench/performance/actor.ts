import type { Player } from '@guncircle/engine';
import type { Controls, LiveFrame, Session } from '@guncircle/sdk';

/** A client that a scenario can play and look into, whether its network is simulated or real. */
export interface Actor {
  /** Its body on the server. */
  player: Player;
  session: Session;
  control(controls: Partial<Controls>): void;
  onFrame(listener: (frame: LiveFrame) => void): void;
}
