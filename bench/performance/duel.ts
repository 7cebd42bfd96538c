import { type Bullet, isBullet, type Player, type Simulation, type WorldEvent } from '@guncircle/engine';
import type { Tracer } from '@guncircle/sdk';
import { angleTo, between, distance, gunOf, type Point, pointAlong, type Random, toRadians } from '@guncircle/shared';
import { adjust, place } from '../virtual-room/staging.ts';
import type { Actor } from './actor.ts';
import { type Bend, bendOf } from './bend.ts';

export const DUEL_RANGES = [200, 400, 600];
const STRAFE_LIMIT = 220;

export interface DuelScore {
  /** Shots that hit on the shooter's screen, and how many of those the server counted. */
  seenHits: number;
  counted: number;
  /** Hits on the server, and how many of those the victim saw pass by. */
  hits: number;
  seenToMiss: number;
  /** Of each hit, as the victim saw it fly. */
  bends: Bend[];
  /** The shooter's frames, and those in which the target had to be guessed. */
  frames: number;
  starvedFrames: number;
}

export function sumScores(scores: DuelScore[]): DuelScore {
  const total = { seenHits: 0, counted: 0, hits: 0, seenToMiss: 0, frames: 0, starvedFrames: 0 };
  for (const score of scores) for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += score[key];
  return { ...total, bends: scores.flatMap(({ bends }) => bends) };
}

/** A rifle with a human's error against a target who strafes, and turns back every 0.4 to 1.2 s. */
export class Duel {
  /** Cleared some time before scoring, so that every shot has landed. */
  firing = true;
  private readonly ownTracers = new Map<number, Tracer>();
  private readonly incoming = new Map<Tracer, { angle: number; born: number; path: Point[] }>();
  private readonly hits: Bullet[] = [];
  private frames = 0;
  private starvedFrames = 0;
  private readonly target: Player;
  private readonly host: { simulation: Simulation };

  constructor(host: Duel['host'], shooter: Actor, target: Actor, post: Point, range: number, random: Random) {
    const { world } = host.simulation;
    this.host = host;
    const branch = world.rules.branches.findIndex(({ id }) => id === 'soldier') + 1;
    adjust(host, shooter.player, { branch, gun: world.rules.guns.findIndex(({ id }) => id === 'rifle') });
    place(host, shooter.player, post.x, post.y);
    place(host, target.player, post.x + range, post.y);
    this.target = target.player;
    this.playShooter(shooter, post, gunOf(world.rules, shooter.player).bulletSpeed, random);
    this.playTarget(target, post, random);
  }

  afterTick(events: WorldEvent[]): void {
    adjust(this.host, this.target, { hp: this.target.maxHp });
    for (const event of events) {
      if (event.type === 'damage' && event.target === this.target && isBullet(event.cause)) this.hits.push(event.cause);
    }
  }

  score(): DuelScore {
    const seen = [...this.ownTracers].filter(([, tracer]) => tracer.touched).map(([shot]) => shot);
    const asVictimSaw = this.hits.map((bullet) =>
      [...this.incoming].find(([, { angle, born }]) => angle === bullet.angle && Math.abs(born - bullet.born) <= 1),
    );
    return {
      seenHits: seen.length,
      counted: seen.filter((shot) => this.hits.some((bullet) => bullet.shot === shot)).length,
      hits: this.hits.length,
      seenToMiss: asVictimSaw.filter((bullet) => !bullet?.[0].touched).length,
      bends: asVictimSaw.flatMap((bullet) => (bullet ? bendOf(bullet[1].path, toRadians(bullet[1].angle)) : [])),
      frames: this.frames,
      starvedFrames: this.starvedFrames,
    };
  }

  private playShooter({ session, control, onFrame }: Actor, post: Point, bulletSpeed: number, random: Random): void {
    onFrame(({ self, players: [other], tick }) => {
      for (const [shot, { tracers }] of session.world.ownBullets.volleys)
        this.ownTracers.set(shot, tracers[0] as Tracer);
      if (!other || distance(self, post) > 100) return;
      this.frames++;
      if (tick > session.world.tick) this.starvedFrames++;
      const flight = (distance(self, other) - 50) / bulletSpeed;
      const lead = { x: other.x, y: other.y + other.vy * flight + between(random, -20, 20) };
      const moveAngle = distance(self, post) > 30 ? angleTo(self, post) : null;
      control({ moveAngle, aimAngle: angleTo(self, lead), isShooting: this.firing });
    });
  }

  private playTarget({ session, control, onFrame }: Actor, post: Point, random: Random): void {
    let framesLeft = 0;
    let direction = 1;
    onFrame(({ self }) => {
      for (const { tracer } of session.world.otherBullets.incoming.values()) {
        const { flight, at, end } = tracer;
        if (!this.incoming.has(tracer)) this.incoming.set(tracer, { angle: flight.angle, born: flight.born, path: [] });
        if (at >= 0 && at < end) this.incoming.get(tracer)?.path.push(pointAlong(flight, at));
      }
      if (--framesLeft <= 0 || (self.y - post.y) * direction > STRAFE_LIMIT) {
        direction = -direction;
        framesLeft = between(random, 24, 72);
      }
      control({ moveAngle: (direction * Math.PI) / 2 });
    });
  }
}
