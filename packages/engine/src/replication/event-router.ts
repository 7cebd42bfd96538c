import { centreOf, type Point, pointAlong, SpatialGrid, VIEW_HEIGHT, VIEW_WIDTH, viewAround } from '@guncircle/shared';
import { type Entity, isBody, isProjectile } from '../world/entity-types.ts';
import type { WorldEvent } from '../world/events.ts';
import type { World } from '../world/world.ts';
import type { ClientChannel } from './client-channel.ts';

/** More than a view's outer margin, plus what the view can move before the next snapshot. */
const SLACK = 240;

/** Hands each event to the clients that it may concern, so that a client's cost does not grow with the arena. */
export class EventRouter {
  private readonly byView: SpatialGrid<ClientChannel>;

  constructor(arenaSize: number) {
    this.byView = new SpatialGrid(arenaSize, 400);
  }

  deliver(world: World, events: WorldEvent[], channels: ReadonlyMap<Entity | null, ClientChannel>): void {
    this.byView.clear();
    for (const channel of channels.values())
      this.byView.add(channel, centreOf(viewAround(channel.camera.position, world.terrain.size)));
    for (const event of events) {
      if (event.type === 'death') {
        for (const channel of channels.values()) channel.hear(event);
      } else if (event.type === 'shot') {
        this.deliverNear(event.shot, event);
      } else if (event.type === 'change') {
        this.deliverNear(event.entity, event);
      } else if (event.type === 'damage' && isBody(event.target)) {
        const { cause, source, target } = event;
        if (isProjectile(cause)) this.deliverNear(pointAlong(cause, cause.at), event);
        channels.get(source)?.hear(event);
        channels.get(target)?.hear(event);
      }
    }
  }

  private deliverNear({ x, y }: Point, event: WorldEvent): void {
    const halfWidth = VIEW_WIDTH / 2 + SLACK;
    const halfHeight = VIEW_HEIGHT / 2 + SLACK;
    for (const channel of this.byView.inBox(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight))
      channel.hear(event);
  }
}
