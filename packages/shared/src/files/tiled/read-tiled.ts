import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { z } from 'zod';
import { tContext } from '../../words/index.ts';
import { FileFault } from '../file-fault.ts';

const number = z.coerce.number();
const optionalText = z.string().default('');
/** XML writes 0 for false. */
const flag = (usual: boolean): z.ZodType<boolean> =>
  z.union([z.boolean(), z.string().transform((text) => text !== '0')]).default(usual);
const properties = z.array(z.object({ name: z.string(), value: z.unknown().optional() })).default([]);
const tiles = z.union([z.string(), z.array(number)]);

const tiledObject = z.object({
  id: number.default(0),
  name: optionalText,
  type: optionalText,
  class: optionalText,
  x: number.default(0),
  y: number.default(0),
  width: number.default(0),
  height: number.default(0),
  rotation: number.default(0),
  visible: flag(true),
  point: flag(false),
  ellipse: flag(false),
  capsule: flag(false),
  gid: number.optional(),
  polygon: z.unknown().optional(),
  polyline: z.unknown().optional(),
  text: z.unknown().optional(),
  template: z.string().optional(),
  properties,
});

const tiledLayer = z.object({
  type: z.string(),
  name: optionalText,
  class: optionalText,
  offsetx: number.default(0),
  offsety: number.default(0),
  visible: flag(true),
  width: number.default(0),
  height: number.default(0),
  encoding: optionalText,
  compression: optionalText,
  data: tiles.optional(),
  chunks: z.array(z.object({ x: number, y: number, width: number, height: number, data: tiles })).optional(),
  objects: z.array(tiledObject).default([]),
  properties,
  get layers() {
    return z.array(tiledLayer).optional();
  },
});

const tiledMap = z.object({
  orientation: z.string(),
  width: number,
  height: number,
  tilewidth: number.positive(),
  tileheight: number.positive(),
  infinite: flag(false),
  backgroundcolor: z.string().optional(),
  properties,
  layers: z.array(tiledLayer),
});

/** What we read of a map of Tiled's, in the shape of its JSON. */
export type TiledMap = z.infer<typeof tiledMap>;
export type TiledLayer = z.infer<typeof tiledLayer>;
export type TiledObject = z.infer<typeof tiledObject>;

export const isTiledJson = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && 'tilewidth' in value;

/** Throws a FileFault. */
export function readTmj(value: unknown): TiledMap {
  const { data, error } = tiledMap.safeParse(value);
  if (data) return data;
  const field = z.core.toDotPath(error.issues[0]?.path ?? []);
  throw new FileFault(
    tContext('fault, after a file’s name and a colon', 'is not a map as Tiled saves one: {field} is missing or wrong', {
      field,
    }),
  );
}

interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

type XmlNode = Record<string, unknown>;

const LAYER_TYPES: Record<string, string> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

function elementOf({ ':@': attributes = {}, ...node }: XmlNode): Element {
  const [tag = '', content] = Object.entries(node)[0] ?? [];
  const nodes = Array.isArray(content) ? (content as XmlNode[]) : [];
  return {
    tag,
    attributes: attributes as Element['attributes'],
    children: nodes.filter((child) => !('#text' in child)).map(elementOf),
    text: nodes.map((child) => child['#text'] ?? '').join(''),
  };
}

const within = ({ children }: Element, tag: string): Element[] => children.filter((child) => child.tag === tag);

/** An element's attributes, with its properties and the layers in it. */
const fieldsOf = (element: Element): object => ({
  ...element.attributes,
  properties: within(element, 'properties')
    .flatMap((list) => within(list, 'property'))
    .map(({ attributes, text }) => ({ value: text, ...attributes })),
  layers: element.children.filter(({ tag }) => Object.hasOwn(LAYER_TYPES, tag)).map(layerOf),
});

function layerOf(layer: Element): object {
  const [data] = within(layer, 'data');
  const tilesIn = (holder: Element): unknown =>
    data?.attributes.encoding ? holder.text : within(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  const chunks = data ? within(data, 'chunk') : [];
  return {
    ...fieldsOf(layer),
    ...data?.attributes,
    type: LAYER_TYPES[layer.tag],
    ...(chunks.length > 0
      ? { chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: tilesIn(chunk) })) }
      : data && { data: tilesIn(data) }),
    // An object's shape is an element inside it.
    objects: within(layer, 'object').map((object) => ({
      ...Object.fromEntries(object.children.map(({ tag }) => [tag, true])),
      ...fieldsOf(object),
    })),
  };
}

/** `problem` is in the parser's own words. */
const badXml = (problem: string, line?: number): FileFault =>
  new FileFault(tContext('fault, after a file’s name and a colon', 'is not valid XML: {problem}', { problem }), line);

/** Throws a FileFault. */
export function readTmx(text: string): TiledMap {
  const validity = XMLValidator.validate(text.trimStart());
  if (validity !== true) throw badXml(validity.err.msg, validity.err.line);
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    htmlEntities: true,
  });
  let roots: Element[];
  try {
    roots = (parser.parse(text) as XmlNode[]).map(elementOf);
  } catch (error) {
    throw badXml((error as Error).message);
  }
  const map = roots.find(({ tag }) => tag === 'map');
  if (!map)
    throw new FileFault(
      tContext('fault, after a file’s name and a colon', 'is XML, but not a map of Tiled: it has no {tag} element', {
        tag: '<map>',
      }),
    );
  return readTmj(fieldsOf(map));
}
