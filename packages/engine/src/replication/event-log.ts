import type { Death } from '@guncircle/shared';
import { packMeans, pointAlong } from '@guncircle/shared';
import {
  type Attacker,
  type Body,
  type Bullet,
  type Entity,
  isBody,
  isBullet,
  isProjectile,
  type Player,
  type Projectile,
} from '../world/entity-types.ts';
import type { ShotEvent, WorldEvent } from '../world/events.ts';
import type { World } from '../world/world.ts';
import { LONGEST_INTERVAL } from './budget.ts';

/** Positions are whole world units. */
interface Logged {
  tick: number;
  x: number;
  y: number;
}

export interface LoggedShot extends Logged {
  event: ShotEvent;
}

/** Harm to a body. Its position is where the projectile stopped. */
export interface LoggedHit extends Logged {
  target: Body;
  projectile: Projectile | null;
  amount: number;
  fatal: boolean;
  /** The projectile has pierced, and flies on. */
  passes: boolean;
  /** Whoever gets the credit, unless their own gun's bullet did it. */
  striker: Attacker | null;
  /** Null for a burn, which comes from no direction. */
  from: number | null;
}

interface LoggedKill {
  tick: number;
  killer: NonNullable<Death['killer']>;
  /** Empty unless the killer has left. */
  killerName: string;
  victim: number;
  means: number;
}

export interface LoggedTurn extends Logged {
  bullet: Bullet;
  angle: number;
}

interface LoggedChange extends Logged {
  entity: Entity;
  radius: number;
}

const BURN = packMeans('burn');

function dropUpTo(entries: { tick: number }[], tick: number): void {
  while (entries.length > 0 && (entries[0] as { tick: number }).tick <= tick) entries.shift();
}

/** The events that some client has yet to hear of, sorted by type once for all clients. Each list is oldest first. */
export class EventLog {
  readonly shots: LoggedShot[] = [];
  readonly hits: LoggedHit[] = [];
  readonly kills: LoggedKill[] = [];
  readonly assists: { tick: number; helper: Player; victim: number; xp: number }[] = [];
  readonly turns: LoggedTurn[] = [];
  /** To still entities. */
  readonly changes: LoggedChange[] = [];

  add({ tick, players }: World, events: readonly WorldEvent[]): void {
    const { shots, hits, kills, assists, turns, changes } = this;
    for (const entries of [shots, hits, kills, assists, turns, changes]) dropUpTo(entries, tick - LONGEST_INTERVAL);
    for (const event of events) {
      if (event.type === 'shot') {
        shots.push({ tick, x: event.shot.x | 0, y: event.shot.y | 0, event });
      } else if (event.type === 'change') {
        const { entity } = event;
        changes.push({ tick, x: entity.x | 0, y: entity.y | 0, entity, radius: Math.ceil(entity.radius ?? 0) });
      } else if (event.type === 'damage' && isBody(event.target)) {
        const { cause, source, target, amount, fatal } = event;
        const projectile = isProjectile(cause) ? cause : null;
        const x = projectile ? (projectile.x + projectile.dx * projectile.at) | 0 : 0;
        const y = projectile ? (projectile.y + projectile.dy * projectile.at) | 0 : 0;
        const passes = isBullet(projectile) && projectile.pierced.includes(target);
        const isBurn = event.means === BURN;
        const striker = (isBurn && !fatal) || (isBullet(projectile) && projectile.shot > 0) ? null : source;
        hits.push({ tick, x, y, target, projectile, amount, fatal, passes, striker, from: isBurn ? null : event.from });
      } else if (event.type === 'turn') {
        const { bullet } = event;
        const { x, y } = pointAlong(bullet, bullet.at);
        turns.push({ tick, x: x | 0, y: y | 0, bullet, angle: bullet.angle });
      } else if (event.type === 'assist') {
        assists.push({ tick, helper: event.helper, victim: event.victim.id, xp: event.xp });
      } else if (event.type === 'death' && event.death.killer) {
        const { killer, killerName, means } = event.death;
        const isHere = players.some((player) => player === event.killer);
        kills.push({ tick, killer, killerName: isHere ? '' : killerName, victim: event.victim.id, means });
      }
    }
  }
}
