import { Encoder, type MapSchema, schema, t } from '@colyseus/schema';
import { BROKEN, frameSize, pointAlong, toRadians } from '@guncircle/shared';
import type { World } from '../../packages/server/src/arena/world.ts';

const place = { x: t.float32(), y: t.float32() };
const Player = schema(
  {
    ...place,
    name: t.string(),
    aim: t.float32(),
    recoil: t.float32(),
    hp: t.uint16(),
    xp: t.uint32(),
    level: t.uint8(),
    gun: t.uint8(),
    ammo: t.uint16(),
    alive: t.boolean(),
  },
  'Player',
);
const Zombie = schema({ ...place, facing: t.float32(), hp: t.uint16(), kind: t.uint8() }, 'Zombie');
const Bullet = schema({ ...place, gun: t.uint8(), critical: t.boolean() }, 'Bullet');
const Orb = schema({ ...place, size: t.uint8() }, 'Orb');
const Crate = schema({ broken: t.boolean() }, 'Crate');
const Whole = schema(
  { players: t.map(Player), zombies: t.map(Zombie), bullets: t.map(Bullet), orbs: t.map(Orb), crates: t.map(Crate) },
  'Whole',
);

/** The usual way, for comparison: the whole world in Colyseus Schema, patched to everyone on every tick. */
export class Baseline {
  private readonly state = new Whole();
  private readonly encoder: Encoder;
  private readonly keys = new WeakMap<object, string>();
  private keysMade = 0;

  constructor() {
    Encoder.BUFFER_SIZE = 256 * 1024;
    this.encoder = new Encoder(this.state);
  }

  /** The bytes that one tick sends to each player. */
  patch(world: World): number {
    const { state } = this;
    const { size, wear } = world.terrain;
    this.mirror(
      state.players,
      Player,
      world.players,
      ({ x, y, name, aim, recoil, hp, xp, level, gun, ammo, alive }) => ({
        ...{ x, y, name, xp, level, gun, alive },
        ...{ aim: toRadians(aim), recoil: toRadians(recoil), hp: Math.ceil(hp), ammo: ammo[gun] },
      }),
    );
    this.mirror(state.zombies, Zombie, world.zombies, ({ x, y, facing, hp, kind }) => ({
      x,
      y,
      facing,
      kind,
      hp: Math.ceil(hp),
    }));
    this.mirror(state.bullets, Bullet, world.bullets, (bullet) => ({
      ...pointAlong(bullet, bullet.at),
      gun: bullet.gun,
      critical: bullet.critical,
    }));
    this.mirror(state.orbs, Orb, world.orbGrid.inBox(0, 0, size, size), ({ x, y, size }) => ({ x, y, size }));
    this.mirror(state.crates, Crate, [...world.crates.keys()], ({ id }) => ({ broken: wear[id] === BROKEN }));
    const bytes = frameSize(1 + this.encoder.encode().length);
    this.encoder.discardChanges();
    return bytes;
  }

  private mirror<T extends object, Row extends object>(
    rows: MapSchema<Row>,
    Kind: new () => Row,
    things: readonly T[],
    fields: (thing: T) => object,
  ): void {
    const stale = new Set(rows.keys());
    for (const thing of things) {
      const key = this.keys.get(thing) ?? (this.keysMade++).toString(36);
      this.keys.set(thing, key);
      if (!stale.delete(key)) rows.set(key, new Kind());
      Object.assign(rows.get(key) as Row, fields(thing));
    }
    for (const key of stale) rows.delete(key);
  }
}
