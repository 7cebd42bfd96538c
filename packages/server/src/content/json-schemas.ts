import { mapSchema } from '@guncircle/shared/files';
import { z } from 'zod';
import { OBJECTS, TABLES } from './schemas.ts';

type Schema = Record<string, unknown>;

const LINK = { type: 'string', description: 'Lets an editor check this file as you type.' };
const REMOVE = { type: 'array', items: { type: 'string' }, description: 'The ids of those to remove.' };

const jsonOf = (schema: z.ZodType): Schema => ({
  ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }),
  $schema: undefined,
});

/** A change names only the fields that differ. A list in it is still whole. */
const loosened = ({ required: _, default: __, properties, anyOf, oneOf, ...rest }: Schema): Schema => ({
  ...rest,
  properties:
    properties &&
    Object.fromEntries(Object.entries(properties as Schema).map(([key, it]) => [key, loosened(it as Schema)])),
  anyOf: ((anyOf ?? oneOf) as Schema[] | undefined)?.map(loosened),
});

function listFile(name: string, list: Schema): Schema {
  const change = { ...loosened(list.items as Schema), required: ['id'] };
  return {
    [name]: list,
    add: {
      type: 'array',
      items: { $ref: `#/properties/${name}/items` },
      description: 'New ones, for the end of the list.',
    },
    change: { type: 'array', items: change, description: 'Each has an id, and the fields that are to differ.' },
    remove: REMOVE,
  };
}

const objectFile = (name: string, object: Schema): Schema => ({
  [name]: object,
  change: { ...loosened(object), description: 'The fields that are to differ from those of the packs beneath.' },
});

/** By the names of their files. The last two keys tell VS Code that the game takes comments and trailing commas. */
export function jsonSchemas(): [name: string, schema: object][] {
  const file = (properties: Schema): Schema => ({ type: 'object', properties: { $schema: LINK, ...properties } });
  const schemas: [string, Schema][] = [
    ...Object.entries(TABLES).map(([name, it]): [string, Schema] => [name, file(listFile(name, jsonOf(it)))]),
    ...Object.entries(OBJECTS).map(([name, it]): [string, Schema] => [name, file(objectFile(name, jsonOf(it)))]),
    ['maps', file({ remove: REMOVE })],
    ['map', jsonOf(mapSchema)],
  ];
  return schemas.map(([name, schema]) => [
    `${name}.schema.json`,
    { ...schema, $schema: 'http://json-schema.org/draft-07/schema#', allowComments: true, allowTrailingCommas: true },
  ]);
}
