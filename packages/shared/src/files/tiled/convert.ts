import { OBSTACLE_KINDS, type ObstacleKind } from '../../arena/terrain.ts';
import { MAP_LIMITS, USUAL_PALETTE } from '../../maps/map-document.ts';
import { stepsOf } from '../../maps/shapes.ts';
import { centreOf, type Point, type Rect } from '../../math/geometry.ts';
import { turned } from '../../math/slant.ts';
import { tContext } from '../../words/index.ts';
import { FileFault, forReader } from '../file-fault.ts';
import { KINDS_WITH } from '../map-schema.ts';
import type { TiledLayer, TiledMap, TiledObject } from './read-tiled.ts';
import { chunksOf, coverTiles, MAX_TILES } from './tile-layers.ts';

type List = 'obstacles' | 'spawns' | 'markers';
type Fields = Record<string, unknown>;
type Entry = Point & Fields & { to?: Point };

/** The properties that each kind of point takes. */
const POINT_FIELDS: Record<string, string[]> = {
  spawn: ['team'],
  flag: ['team'],
  hill: ['radius'],
  place: ['name'],
  npc: ['id'],
  area: ['id', 'radius'],
  pickup: ['item'],
  group: ['id', 'zombie', 'count', 'after'],
  drop: [],
  nest: [],
};
const KINDS = [...OBSTACLE_KINDS, ...Object.keys(POINT_FIELDS)];
const ROUND = ['hill', 'area'];
const NUMBERS = ['team', 'radius', 'direction', 'players', 'to', 'count'];
/** For those that are drawn as points. */
const [BARREL_RADIUS, HILL_RADIUS] = [20, 200];

/** What a layer hands down to what is in it. */
interface Scope extends Point {
  kind: string | undefined;
  layer: string;
  properties: Fields;
  isHidden: boolean;
}

/** "Walls" is as good as "wall". */
function kindCalled(name: string): string | undefined {
  const word = name.trim().toLowerCase();
  return KINDS.find((kind) => kind === word || `${kind}s` === word);
}

const fieldsOf = ({ properties }: Pick<TiledMap, 'properties'>): Fields =>
  Object.fromEntries(
    properties.map(({ name, value }) => {
      const field = name.trim().toLowerCase();
      return [field, NUMBERS.includes(field) && value !== '' && Number.isFinite(Number(value)) ? Number(value) : value];
    }),
  );

/** Tiled may put the opacity first. */
const colourOf = (value: unknown): unknown => (typeof value === 'string' ? value.replace(/^#..(?=.{6}$)/, '#') : value);

/** Tiled turns an object about its top left corner. */
function middleOf({ x, y, width, height, rotation }: TiledObject, scope: Point): Point {
  const half = turned(width / 2, height / 2, stepsOf(rotation));
  return { x: scope.x + x + half.x, y: scope.y + y + half.y };
}

const hidden = (): string =>
  tContext('fault, after a part of a Tiled map and a colon', 'is hidden in Tiled, and is in the map all the same');

/** Why an object cannot be carried over, if it cannot. */
function whyLeftOut(object: TiledObject, kind: string | undefined, isPoint: boolean): string | undefined {
  if (object.template !== undefined)
    return tContext(
      'fault, after a part of a Tiled map and a colon',
      'is left out, because it comes from a template; detach it',
    );
  const form = (['polygon', 'polyline', 'text', 'gid'] as const).find((it) => object[it] !== undefined);
  if (form)
    return tContext(
      'fault, after a part of a Tiled map and a colon',
      'is left out, because it is {form, select, polygon {a polygon} polyline {a polyline} text {a text} other {a tile}}; use rectangles, ellipses and points',
      { form },
    );
  const [name, kinds] = [object.class || object.type, KINDS.join(', ')];
  if (!kind && name)
    return tContext(
      'fault, after a part of a Tiled map and a colon',
      'is left out, because its class, "{name}", is not a kind: {kinds}',
      { name, kinds },
    );
  if (!kind)
    return tContext(
      'fault, after a part of a Tiled map and a colon',
      'is left out, because neither its class nor its layer is named for a kind: {kinds}',
      { kinds },
    );
  if (isPoint && kind !== 'barrel' && !(kind in POINT_FIELDS))
    return tContext(
      'fault, after a part of a Tiled map and a colon',
      'is left out, because a {kind} needs a width and a height',
      { kind },
    );
  return undefined;
}

/** A map of Tiled's on its way to being one of ours. */
class Conversion {
  readonly lists: Record<List, Entry[]> = { obstacles: [], spawns: [], markers: [] };
  /** What each entry of each list was in Tiled. */
  readonly origins: Record<string, string[]> = { obstacles: [], spawns: [], markers: [] };
  readonly notes: { field: string; message: string }[] = [];
  private readonly map: TiledMap;
  private readonly objects: [TiledObject, Scope][] = [];
  private tiles = 0;

  constructor(map: TiledMap) {
    this.map = map;
    for (const layer of map.layers)
      this.readLayer(layer, { x: 0, y: 0, kind: undefined, layer: '', properties: {}, isHidden: false });
    const middles = new Map(this.objects.map(([object, scope]) => [object.id, middleOf(object, scope)]));
    const exits = new Set(this.objects.map(([object, scope]) => ({ ...scope.properties, ...fieldsOf(object) }).to));
    for (const [object, scope] of this.objects) this.readObject(object, scope, middles, exits.has(object.id));
  }

  note(field: string, message: string): void {
    this.notes.push({ field: forReader(field), message: forReader(message) });
  }

  add(list: List, entry: Entry, origin: string): void {
    this.lists[list].push(entry);
    this.origins[list]?.push(forReader(origin));
  }

  private readLayer(layer: TiledLayer, outer: Scope): void {
    // Tiled calls a new group of layers "Group", which is no word about zombies.
    const named = layer.type === 'group' && /^groups?$/i.test(layer.name.trim()) ? undefined : kindCalled(layer.name);
    const scope = {
      x: outer.x + layer.offsetx,
      y: outer.y + layer.offsety,
      kind: kindCalled(layer.class) ?? named ?? outer.kind,
      layer: layer.name,
      properties: { ...outer.properties, ...fieldsOf(layer) },
      isHidden: outer.isHidden || !layer.visible,
    };
    const origin = tContext('part of a Tiled map', 'layer "{layer}"', { layer: layer.name });
    if (!layer.visible) this.note(origin, hidden());
    if (layer.type === 'imagelayer')
      this.note(origin, tContext('fault, after a part of a Tiled map and a colon', 'is an image, and is left out'));
    if (layer.type === 'tilelayer') this.readTiles(layer, scope, origin);
    for (const object of layer.objects) this.objects.push([object, scope]);
    for (const inner of layer.layers ?? []) this.readLayer(inner, scope);
  }

  private readTiles(layer: TiledLayer, { x, y, kind, properties }: Scope, origin: string): void {
    const { tilewidth, tileheight } = this.map;
    if (!kind || kind === 'teleport') {
      this.note(
        origin,
        kind
          ? tContext(
              'fault, after a part of a Tiled map and a colon',
              'is left out, because a teleport must be an object',
            )
          : tContext(
              'fault, after a part of a Tiled map and a colon',
              'is left out, because it is not named for a kind: {kinds}',
              { kinds: OBSTACLE_KINDS.join(', ') },
            ),
      );
      return;
    }
    this.tiles += chunksOf(layer).reduce((sum, { width, height }) => sum + Math.abs(width * height), 0);
    if (this.tiles > MAX_TILES)
      throw new FileFault(
        tContext('fault, after a file’s name and a colon', 'has more than the limit of {most} tiles', {
          most: String(MAX_TILES),
        }),
      );
    // Each of these is a thing by itself.
    const isSingle = kind in POINT_FIELDS || kind === 'crate' || kind === 'barrel';
    const covered = coverTiles(layer);
    if (covered.reduce((sum, it) => sum + (isSingle ? it.width * it.height : 1), 0) > MAP_LIMITS.obstacles)
      throw new FileFault(
        tContext(
          'fault, after a file’s name and a colon',
          'the layer "{layer}" comes to more than the limit of {most} shapes',
          { layer: layer.name, most: String(MAP_LIMITS.obstacles) },
        ),
      );
    const split = (area: Rect): Rect[] =>
      Array.from({ length: area.width * area.height }, (_, index) => ({
        x: area.x + (index % area.width),
        y: area.y + Math.floor(index / area.width),
        width: 1,
        height: 1,
      }));
    for (const tiles of isSingle && !ROUND.includes(kind) ? covered.flatMap(split) : covered) {
      const box = {
        x: x + tiles.x * tilewidth,
        y: y + tiles.y * tileheight,
        width: tiles.width * tilewidth,
        height: tiles.height * tileheight,
      };
      this.place(
        kind,
        box,
        properties,
        tContext('part of a Tiled map', 'layer "{layer}", tile {point}', {
          layer: layer.name,
          point: `${tiles.x}, ${tiles.y}`,
        }),
      );
    }
  }

  private readObject(object: TiledObject, scope: Scope, middles: Map<number, Point>, isExit: boolean): void {
    const { name, width, height, rotation, ellipse } = object;
    const [layer, number] = [scope.layer, String(object.id)];
    const origin = name
      ? tContext('part of a Tiled map', 'layer "{layer}", object {number} "{name}"', { layer, number, name })
      : tContext('part of a Tiled map', 'layer "{layer}", object {number}', { layer, number });
    const className = object.class || object.type;
    const kind = className ? kindCalled(className) : scope.kind;
    const isPoint = object.point || width === 0 || height === 0;
    // A point that a teleport leads to needs no kind.
    if (isExit && isPoint && !(kind && kind in POINT_FIELDS)) return;
    const fault = whyLeftOut(object, kind, isPoint);
    if (fault || !kind) {
      this.note(origin, fault as string);
      return;
    }
    if (!object.visible && !scope.isHidden) this.note(origin, hidden());
    if (object.capsule)
      this.note(
        origin,
        tContext('fault, after a part of a Tiled map and a colon', 'is a capsule, and becomes a rectangle'),
      );
    const middle = middleOf(object, scope);
    const radius = isPoint ? BARREL_RADIUS : (width + height) / 4;
    if (ellipse && Math.abs(width - height) > 1)
      this.note(
        origin,
        tContext(
          'fault, after a part of a Tiled map and a colon',
          'is an oval, and becomes a circle of radius {radius}',
          { radius: String(Math.round(radius)) },
        ),
      );
    const box = {
      x: middle.x - width / 2,
      y: middle.y - height / 2,
      width,
      height,
      ...(rotation % 360 !== 0 && { angle: rotation }),
    };
    const own = fieldsOf(object);
    const id = kind === 'door' && ('team' in { ...scope.properties, ...own } || 'npc' in own) ? undefined : name;
    const properties: Fields = { name, id, item: name, direction: rotation, ...scope.properties, ...own };
    const used = this.place(
      kind,
      ellipse || isPoint ? { ...middle, radius } : box,
      { ...(isPoint && { radius: HILL_RADIUS }), ...properties, to: middles.get(properties.to as number) },
      origin,
    );
    for (const field of Object.keys(own))
      if (!used.includes(field))
        this.note(
          origin,
          tContext(
            'fault, after a part of a Tiled map and a colon',
            'its property "{field}" means nothing for a {kind}, and is left out',
            { field, kind },
          ),
        );
  }

  /** Gives the names of the properties that this kind takes. */
  private place(
    kind: string,
    shape: Rect | (Point & { radius: number }),
    properties: Fields,
    origin: string,
  ): string[] {
    const names =
      POINT_FIELDS[kind] ??
      Object.entries(KINDS_WITH).flatMap(([field, kinds]) => (kinds.includes(kind as ObstacleKind) ? field : []));
    const given = Object.fromEntries(
      names.flatMap((name) => (properties[name] === undefined ? [] : [[name, properties[name]]])),
    );
    const [middle, radius] =
      'width' in shape
        ? [centreOf(shape), (shape.width + shape.height) / 4]
        : [{ x: shape.x, y: shape.y }, shape.radius];
    if (kind === 'spawn') this.add('spawns', { ...middle, ...given }, origin);
    else if (kind in POINT_FIELDS)
      this.add('markers', { kind, ...middle, ...(ROUND.includes(kind) && { radius }), ...given }, origin);
    else this.add('obstacles', { kind, ...shape, ...given }, origin);
    return names;
  }
}

/** The ground that a map takes. An infinite one has no size of its own, so it takes what is drawn. */
function extentOf(map: TiledMap, entries: Entry[]): Rect {
  if (!map.infinite) return { x: 0, y: 0, width: map.width * map.tilewidth, height: map.height * map.tileheight };
  const span = (axis: 'x' | 'y', side: string, least: number): [number, number] => {
    const reach = (entry: Entry): number =>
      'kind' in entry && 'width' in entry ? 0 : Number(entry.radius ?? BARREL_RADIUS * 2);
    const from = entries.reduce((low, it) => Math.min(low, it[axis] - reach(it)), 0);
    const to = entries.reduce((high, it) => Math.max(high, it[axis] + reach(it) + Number(it[side] ?? 0)), least);
    return [from, to - from];
  };
  const [[x, width], [y, height]] = [
    span('x', 'width', map.width * map.tilewidth),
    span('y', 'height', map.height * map.tileheight),
  ];
  return { x, y, width, height };
}

/** Gives a document for the schema to judge, and a note of all that is not in it as it was drawn. Throws a FileFault. */
export function convertTiled(map: TiledMap): Pick<Conversion, 'origins' | 'notes'> & { document: Fields } {
  if (map.orientation !== 'orthogonal')
    throw new FileFault(
      tContext('fault, after a file’s name and a colon', 'is {orientation}, and only an orthogonal map can be read', {
        orientation: map.orientation,
      }),
    );
  const conversion = new Conversion(map);
  const { lists, origins, notes } = conversion;
  const whole = tContext('part of a Tiled map', 'the map');
  const entries = Object.values(lists).flat();
  const { x, y, width, height } = extentOf(map, entries);
  if (x < 0 || y < 0) {
    conversion.note(
      whole,
      tContext(
        'fault, after a part of a Tiled map and a colon',
        'reaches left of 0 or above it, so all of it is moved by {offset}',
        { offset: `${0 - x}, ${0 - y}` },
      ),
    );
    for (const entry of entries) {
      Object.assign(
        entry,
        { x: entry.x - x, y: entry.y - y },
        entry.to && { to: { x: entry.to.x - x, y: entry.to.y - y } },
      );
    }
  }
  const size = Math.max(width, height, MAP_LIMITS.smallest);
  if (width < size)
    conversion.add('obstacles', { kind: 'wall', x: width, y: 0, width: size - width, height: size }, whole);
  if (height < size)
    conversion.add('obstacles', { kind: 'wall', x: 0, y: height, width, height: size - height }, whole);
  if (Math.min(width, height) < size)
    conversion.note(
      whole,
      tContext(
        'fault, after a part of a Tiled map and a colon',
        'is {width} by {height}, so a wall fills the rest of a square of {size}',
        { width: String(width), height: String(height), size: String(size) },
      ),
    );

  const { name, players, ...others }: Fields = {
    ...(map.backgroundcolor && { ground: map.backgroundcolor }),
    ...fieldsOf(map),
  };
  const colours = Object.entries(others).filter(([field]) => Object.hasOwn(USUAL_PALETTE, field));
  for (const field of Object.keys(others))
    if (!Object.hasOwn(USUAL_PALETTE, field))
      conversion.note(
        whole,
        tContext(
          'fault, after a part of a Tiled map and a colon',
          'its property "{field}" means nothing to the game, and is left out',
          { field },
        ),
      );
  const palette = colours.length > 0 && {
    palette: Object.fromEntries(colours.map(([field, value]) => [field, colourOf(value)])),
  };
  return {
    document: {
      ...(name !== undefined && { name }),
      ...(players !== undefined && { players }),
      size,
      ...palette,
      ...lists,
    },
    origins,
    notes,
  };
}
