import { createHash } from 'node:crypto';
import type { Game } from '../content/load-game.ts';
import { everyCharacter } from '../content/pack.ts';

/** A hash for each part of the content that an edit calls for another step to show. */
export type Fingerprints = Record<'content' | 'look' | 'world' | 'crucible', string>;

const hashOf = (value: unknown, replacer?: (key: string, value: unknown) => unknown): string =>
  createHash('sha256').update(JSON.stringify(value, replacer)).digest('base64url').slice(0, 16);

/** Live zombies and gadgets point into these, so only their numbers and words may change under them. */
const shapeOf = (value: unknown): string =>
  hashOf(value, (key, it) => (typeof it === 'number' || /^(name|description)$|color$/i.test(key) ? 0 : it));

export function fingerprintsOf({ pack, publicMap }: Game): Fingerprints {
  const { content, maps, missions, headlines, theme, languages } = pack;
  const { guns, branches, supplies, skins, npcs, abilities, zombies, arena, modes } = content;
  const world = hashOf([
    [guns, branches, supplies, skins, npcs].map((rows) => rows.map(({ id }) => id)),
    shapeOf([abilities, zombies, npcs.map(({ door }) => door)]),
    // These are read only when a world is made.
    [arena, ...modes.map((mode) => mode.arena)].map(({ outposts, orbs, barrel }) => [
      outposts,
      orbs.density,
      barrel.hp,
    ]),
    modes.map(({ id, base, fixed, guns, classes }) => [id, base, fixed, guns, classes]),
    [publicMap, [...maps], Array.from(missions.values(), ({ mission }) => mission)],
  ]);
  const characters = everyCharacter(pack).map(({ story, knot, door }) => [story.json, knot, door]);
  const crucible = hashOf([content.crucible, content.cards, content.decks, content.powers, headlines]);
  const sprites = everyCharacter(pack).map(({ sprite }) => sprite.toString('base64'));
  return {
    content: hashOf([content, world, crucible, characters]),
    look: hashOf([theme, languages.read, content.crucible.enabled, [...new Set(sprites)]]),
    world,
    crucible,
  };
}
