import { centreOf, type Point, pointAlong, SpatialGrid, VIEW_HEIGHT, VIEW_WIDTH, viewAround } from '@guncircle/shared';
import type { Body, World, WorldEvent } from '../arena/world.ts';
import type { Link } from './link.ts';

/** More than a view's outer margin, plus what the view can move before the next snapshot. */
const SLACK = 240;

/** Hands each event to the clients that it may concern, so that a client's cost does not grow with the arena. */
export class Post {
  private readonly byView: SpatialGrid<Link>;

  constructor(arenaSize: number) {
    this.byView = new SpatialGrid(arenaSize, 400);
  }

  deliver(world: World, events: WorldEvent[], links: ReadonlyMap<Body, Link>): void {
    this.byView.clear();
    for (const link of links.values())
      this.byView.add(link, centreOf(viewAround(link.eye.position, world.terrain.size)));
    for (const event of events) {
      if (event.type === 'death') {
        for (const link of links.values()) link.hear(event);
      } else if (event.type === 'shot') {
        this.deliverNear(event.shot, event);
      } else if (event.type === 'crate') {
        this.deliverNear(event.crate, event);
      } else if (event.type === 'blow') {
        const { bullet, attacker, victim } = event.blow;
        if (bullet) this.deliverNear(pointAlong(bullet, bullet.at), event);
        links.get(attacker)?.hear(event);
        links.get(victim)?.hear(event);
      }
    }
  }

  private deliverNear({ x, y }: Point, event: WorldEvent): void {
    const halfWidth = VIEW_WIDTH / 2 + SLACK;
    const halfHeight = VIEW_HEIGHT / 2 + SLACK;
    for (const link of this.byView.inBox(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight))
      link.hear(event);
  }
}
