import type { ShownBullet, ShownEntity, ShownPlayer } from '@guncircle/sdk';
import {
  abilityOf,
  abilityPhase,
  angleTo,
  type BulletType,
  bounceFlight,
  bulletTypeOf,
  clamp,
  classOf,
  createFlight,
  createTerrain,
  degreesToSteps,
  type Flight,
  FULL_TURN,
  flightsOf,
  gunOf,
  loadMap,
  newLife,
  PLAYER_RADIUS,
  type PlayerState,
  type Point,
  pointAlong,
  type Rect,
  type Rules,
  rayEntersCircle,
  secondsToTicks,
  stepPlayer,
  stepsBetween,
  type Terrain,
  TICK_RATE,
  toRadians,
  toSteps,
  travelled,
  turnFlight,
  walk,
} from '@guncircle/shared';
import { actOut, blastProp } from './demo-props.ts';

/** What must be seen. A wall runs along its top, to bounce off. */
export const DEMO_VIEW: Rect = { x: 400, y: 400, width: 520, height: 170 };
const WALL = { x: 500, y: 392, width: 300, height: 20 };
const TERRAIN = createTerrain(loadMap({ size: 2000, obstacles: [{ kind: 'wall', ...WALL }] }, []));
const START = { x: 470, y: 495 };

/** The gun fires, then the ability is used, and then it all begins again. */
const CEASE_FIRE_AT = 100;
const ABILITY_AT = 135;
const LOOP_TICKS = 285;

/** One class against a dummy, on the rules that a client predicts with. */
export class Demo {
  entities: ShownEntity[] = [];
  private readonly rules: Rules;
  private readonly branch: number;
  private tick = 0;
  private hero!: PlayerState;
  private foe!: PlayerState;
  private flights: { flight: Flight; at: number }[] = [];
  private blasts: (Point & { radius: number; at: number })[] = [];
  private burnsUntil = 0;

  constructor(rules: Rules, branch: number) {
    this.rules = rules;
    this.branch = branch;
    this.begin();
  }

  get walls(): Terrain {
    return TERRAIN;
  }

  /** The hero first. */
  get players(): ShownPlayer[] {
    const { rules, hero, foe, tick } = this;
    const ability = abilityOf(rules, hero);
    // A scan is shown finding someone who has hidden.
    const isHidden = ability.kind === 'scan' && tick > CEASE_FIRE_AT + 15 && tick < ABILITY_AT + 15;
    return (isHidden ? [hero] : [hero, foe]).map((state) => ({
      ...state,
      id: 0,
      name: '',
      bot: false,
      team: 0,
      ally: false,
      outfit: 0,
      hp: 1,
      maxHp: 1,
      radius: PLAYER_RADIUS,
      vx: state.vx * TICK_RATE,
      vy: state.vy * TICK_RATE,
      aimAngle: toRadians(state.aim),
      recoil: toRadians(state.recoil),
      abilityId: ability.id,
      abilityReady: false,
      abilityPhase: abilityPhase(rules, state),
      charging: state.charge > 0,
      slowed: state.slowed > 0,
      burning: state === foe && tick < this.burnsUntil,
    }));
  }

  get bullets(): ShownBullet[] {
    return this.flights.map(({ flight, at }) => ({
      ...pointAlong(flight, at),
      vx: flight.dx * flight.speed * TICK_RATE,
      vy: flight.dy * flight.speed * TICK_RATE,
      own: true,
      friendly: false,
      critical: false,
      gun: flight.gun,
      travelled: at - Math.max(0, flight.start),
    }));
  }

  step(): void {
    if (++this.tick === LOOP_TICKS) this.begin();
    const { rules, hero, foe, tick } = this;
    const gun = gunOf(rules, hero);
    const ability = abilityOf(rules, hero);
    // It aims off, to show a bullet that finds its own way.
    const mirrored = { x: foe.x, y: 2 * (WALL.y + WALL.height) - foe.y };
    const trick = gun.bounces > 0 && gun.pierce === 0 ? angleTo(hero, mirrored) : gun.homing > 0 ? 0.25 : 0;
    const aim = toSteps(tick < CEASE_FIRE_AT ? trick : 0);
    const sneaks = ability.kind === 'cloak' && tick > ABILITY_AT + 30 && tick < ABILITY_AT + 65;
    const input = {
      move: sneaks ? 0 : null,
      aim,
      shooting: tick < CEASE_FIRE_AT,
      ability: tick === ABILITY_AT,
      choice: null,
      viewTick: 0,
    };
    const shot = stepPlayer(rules, TERRAIN, hero, input);
    // Or the kick would carry it out of the picture.
    if (tick < ABILITY_AT) Object.assign(hero, START);
    if (ability.kind === 'shove' && tick > CEASE_FIRE_AT && tick < ABILITY_AT) foe.x -= 3;
    walk(foe, PLAYER_RADIUS, 0, 0, TERRAIN, 0);
    if (shot) for (const flight of flightsOf(rules, TERRAIN, shot, tick)) this.flights.push({ flight, at: 0 });

    const props =
      tick >= ABILITY_AT ? actOut({ hero, foe }, ability, tick - ABILITY_AT - secondsToTicks(ability.windUp)) : [];
    const turret = props.find(({ kind, isSet }) => kind === 'turret' && isSet);
    if (turret && ability.kind === 'turret' && tick % secondsToTicks(ability.interval) === 0)
      this.fireTurret(turret, ability.bullet);
    this.flights = this.flights.filter((bullet) => this.fly(bullet));
    this.entities = [...props, ...this.blasts.flatMap((blast) => blastProp(blast, blast.radius, tick - blast.at))];
  }

  private begin(): void {
    const { rules, branch } = this;
    const gun = classOf(rules, { branch }).guns.at(-1) as number;
    const gap = Math.min(330, 0.85 * gunOf(rules, { gun }).range);
    this.hero = { ...newLife(rules, START.x, START.y, 1), branch, gun, shielded: false };
    this.foe = { ...newLife(rules, START.x + gap, START.y, 1), aim: FULL_TURN / 2, shielded: false };
    this.tick = this.burnsUntil = 0;
    this.flights = [];
    this.blasts = [];
  }

  private fireTurret({ x, y, angle }: ShownEntity, type: BulletType): void {
    const origin = {
      x,
      y,
      angle: toSteps(angle),
      gun: this.rules.bulletTypes.indexOf(type),
      speed: type.bulletSpeed / TICK_RATE,
    };
    this.flights.push({ flight: createFlight({ ...origin, range: type.range, bounces: 0 }, this.tick, 0), at: 0 });
  }

  /** Gives whether it flies on. */
  private fly(bullet: { flight: Flight; at: number }): boolean {
    const { flight, at: from } = bullet;
    const { foe, tick } = this;
    const { bulletSize, homing, pierce, blast, slow, burn } = bulletTypeOf(this.rules, flight);
    bullet.at = Math.min(flight.reach, travelled(flight, tick));
    const touch = rayEntersCircle(flight, from, bullet.at, foe.x, foe.y, PLAYER_RADIUS + bulletSize);
    if (touch < Infinity) {
      foe.slowed = secondsToTicks(slow);
      this.burnsUntil = tick + secondsToTicks(burn?.seconds ?? 0);
      if (blast) this.blasts.push({ ...pointAlong(flight, touch), radius: blast.radius, at: tick });
      if (pierce === 0) return false;
    }
    if (bullet.at >= flight.reach) return bounceFlight(flight, TERRAIN);
    const most = Math.round(degreesToSteps(homing / TICK_RATE));
    const turn = clamp(stepsBetween(flight.angle, toSteps(angleTo(pointAlong(flight, bullet.at), foe))), -most, most);
    if (turn !== 0) turnFlight(flight, TERRAIN, bullet.at, flight.angle + turn);
    return true;
  }
}
