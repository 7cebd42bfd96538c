import {
  blankSelf,
  copyState,
  distance,
  type Input,
  type PlayerState,
  type Point,
  patchSelf,
  type Rules,
  type Self,
  type Shot,
  type Snapshot,
  stepPlayer,
  type Terrain,
  WireError,
} from '@guncircle/shared';

/** The share of a correction that is still showing a tick later. It is all but gone in 100 ms. */
const ERROR_KEPT = 0.68;
/** A correction this large is shown at once. */
const JUMP = 250;

export type ShotListener = (number: number, shot: Shot, input: Input) => void;

/** Runs the local player ahead of the server, and starts again from each thing that the server confirms. */
export class Prediction {
  /** The server's word, as of the last input that it has used. */
  confirmed: Self;
  /** The same with every later input applied. */
  state: PlayerState;
  /** Where the player is shown, less where they are. */
  readonly error: Point = { x: 0, y: 0 };
  /** How often the server has put the player somewhere other than predicted. */
  corrections = 0;
  /** How many inputs have been made on this connection. */
  inputCount = 0;
  readonly pending: Input[] = [];
  private readonly rules: Rules;
  private readonly terrain: Terrain;
  /** Hears of a shot each time that its input is run. */
  private readonly onShot: ShotListener;

  constructor(rules: Rules, terrain: Terrain, onShot: ShotListener) {
    this.rules = rules;
    this.terrain = terrain;
    this.onShot = onShot;
    this.confirmed = blankSelf(rules.guns.length);
    this.state = copyState(this.confirmed.state);
  }

  /** In a world with another map, the connection's inputs are counted on. */
  continueFrom(earlier: Prediction): void {
    this.inputCount = earlier.inputCount;
    this.corrections = earlier.corrections;
    this.pending.push(...earlier.pending);
  }

  apply(input: Input): void {
    this.inputCount++;
    this.pending.push(input);
    this.run(this.state, input);
  }

  /** Call before the snapshot's scenery is applied: the server ran these inputs on the old scenery too. */
  confirm({ fresh, inputs, self }: Snapshot): void {
    const count = fresh ? inputs - (this.inputCount - this.pending.length) : inputs;
    if (count < 0 || count > this.pending.length) throw new WireError('the packet confirms inputs that were not sent');
    const used = this.pending.splice(0, count);
    if (!fresh) for (const input of used) this.run(this.confirmed.state, input);
    // Frames that were handed out keep the vitals that they had.
    if (self.differences.length > 0) this.confirmed.vitals = { ...this.confirmed.vitals };
    this.confirmed = patchSelf(this.confirmed, self);
  }

  replay(): void {
    const before = this.state;
    const after = copyState(this.confirmed.state);
    for (const input of this.pending) this.run(after, input);
    this.state = after;

    const gap = distance(before, after);
    const sameLife = before.alive && after.alive && before.seed === after.seed;
    if (sameLife && gap > 0) this.corrections++;
    const eased = sameLife && gap < JUMP;
    this.error.x = eased ? this.error.x + before.x - after.x : 0;
    this.error.y = eased ? this.error.y + before.y - after.y : 0;
  }

  fadeError(ticks: number): void {
    const { error } = this;
    if (error.x === 0 && error.y === 0) return;
    error.x *= ERROR_KEPT ** ticks;
    error.y *= ERROR_KEPT ** ticks;
  }

  private run(state: PlayerState, input: Input): void {
    const shot = stepPlayer(this.rules, this.terrain, state, input);
    if (shot) this.onShot(state.shots, shot, input);
  }
}
