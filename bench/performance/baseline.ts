import { Encoder, type MapSchema, schema, t } from '@colyseus/schema';
import {
  type Bullet as BulletEntity,
  type Crate as CrateEntity,
  entitiesOf,
  type Orb as OrbEntity,
  type World,
} from '@guncircle/engine';
import { BROKEN, frameSize, pointAlong, toRadians } from '@guncircle/shared';

const position = { x: t.float32(), y: t.float32() };
const Player = schema(
  {
    ...position,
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
const Zombie = schema({ ...position, facing: t.float32(), hp: t.uint16(), kind: t.uint8() }, 'Zombie');
const Bullet = schema({ ...position, gun: t.uint8(), critical: t.boolean() }, 'Bullet');
const Orb = schema({ ...position, size: t.uint8() }, 'Orb');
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
    const { wear } = world.terrain;
    this.mirror(
      state.players,
      Player,
      world.players,
      ({ x, y, name, aim, recoil, hp, xp, level, gun, ammo, alive }) => ({
        ...{ x, y, name, xp, level, gun, alive },
        ...{ aim: toRadians(aim), recoil: toRadians(recoil), hp: Math.ceil(hp), ammo: ammo[gun] },
      }),
    );
    this.mirror(state.zombies, Zombie, world.zombies, ({ x, y, facing, hp, breed }) => ({
      x,
      y,
      facing,
      kind: breed,
      hp: Math.ceil(hp),
    }));
    this.mirror(state.bullets, Bullet, entitiesOf<BulletEntity>(world, 'bullet'), (bullet) => ({
      ...pointAlong(bullet, bullet.at),
      gun: bullet.gun,
      critical: bullet.critical,
    }));
    this.mirror(state.orbs, Orb, entitiesOf<OrbEntity>(world, 'orb'), ({ x, y, size }) => ({ x, y, size }));
    this.mirror(state.crates, Crate, entitiesOf<CrateEntity>(world, 'crate'), ({ id }) => ({
      broken: wear[id] === BROKEN,
    }));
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
