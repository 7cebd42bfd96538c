import { t } from '../words/index.ts';

/** What a check has found, in two forms. */
export interface Finding {
  /** In English, for the commands and the API, which put the field's name before it. */
  terse: string;
  /** In the player's language, for the editor, which points at the thing. */
  sentence: string;
}

/** A `thing` is "spawn", a marker's kind, or "exit" for that of a teleport. */
export const FINDINGS = {
  // The whole map.
  overCovered: (most: number) => ({
    terse: `the boxes round them cover the map more than ${most} times over`,
    sentence: t(
      'The boxes round the obstacles cover the map more than {most, plural, one {# time} other {# times}} over.',
      { most },
    ),
  }),
  tooManyPads: (most: number) => ({
    terse: `more than the limit of ${most} are pads`,
    sentence: t('The map has more boosts and teleports than the limit of {most}.', { most }),
  }),
  tooManyDoorIds: (most: number) => ({
    terse: `their doors have more than the limit of ${most} ids`,
    sentence: t('The doors have more ids than the limit of {most}.', { most }),
  }),
  crowded: (most: number, x: number, y: number) => ({
    terse: `more than ${most} are near ${x}, ${y}; use fewer and larger ones`,
    sentence: t(
      'More than {most, plural, one {# obstacle is} other {# obstacles are}} near {point}. Use fewer and larger ones.',
      { most, point: `${x}, ${y}` },
    ),
  }),
  noOpenGround: () => ({
    terse: 'leave no room for players to spawn',
    sentence: t('The obstacles leave no room for players to spawn.'),
  }),
  teamWithoutSpawn: (team: number) => ({
    terse: `none is for team ${team}, which will begin anywhere`,
    sentence: t('No spawn is for team {team}, which will begin anywhere.', { team }),
  }),

  // An obstacle.
  unknownCharacter: (id: string) => ({
    terse: 'names no character of the content',
    sentence: t('This server has no character with the id "{id}".', { id }),
  }),
  leftOut: () => ({
    terse: 'is outside the map, and is left out',
    sentence: t('This obstacle is outside the map, and is left out.'),
  }),
  narrowGap: (width: number, sure: number) => ({
    terse: `leaves a gap of ${width}, which is too narrow to pass; close it, or make it ${sure}`,
    sentence: t('This obstacle leaves a gap of {width}, which is too narrow to pass. Close it, or make it {sure}.', {
      width,
      sure,
    }),
  }),
  tightGap: (width: number, sure: number) => ({
    terse: `leaves a gap of ${width}, which is a squeeze that bots may not find; close it, or make it ${sure}`,
    sentence: t(
      'This obstacle leaves a gap of {width}, which is a squeeze that bots may not find. Close it, or make it {sure}.',
      { width, sure },
    ),
  }),

  // Somewhere to stand.
  inside: (thing: string, blocker: string) => ({
    terse: `is inside ${blocker === 'outpost' ? 'an' : 'a'} ${blocker}`,
    sentence: t(
      '{thing, select, spawn {This spawn} flag {This flag} drop {This drop} nest {This nest} pickup {This pick-up} group {This group of zombies} other {This teleport’s exit}} is inside {blocker, select, fence {a fence} window {a window} outpost {an outpost} door {a door} crate {a crate} barrel {a barrel} other {a wall}}.',
      { thing, blocker },
    ),
  }),
  cramped: (thing: string) => ({
    terse: 'has no room for a player',
    sentence: t(
      '{thing, select, spawn {This spawn} flag {This flag} drop {This drop} nest {This nest} pickup {This pick-up} group {This group of zombies} other {This teleport’s exit}} has no room for a player.',
      { thing },
    ),
  }),
  movedIn: (thing: string) => ({
    terse: 'is outside the map, and is moved in',
    sentence: t(
      '{thing, select, spawn {This spawn} flag {This flag} drop {This drop} nest {This nest} pickup {This pick-up} group {This group of zombies} other {This teleport’s exit}} is outside the map, and is moved in.',
      { thing },
    ),
  }),
  onHazard: (thing: string) => ({
    terse: 'is on ground that hurts',
    sentence: t(
      '{thing, select, spawn {This spawn} flag {This flag} drop {This drop} nest {This nest} group {This group of zombies} other {This teleport’s exit}} is on ground that hurts.',
      { thing },
    ),
  }),
  cutOff: (thing: string) => ({
    terse: 'is cut off from the rest of the map',
    sentence: t(
      '{thing, select, spawn {This spawn} nest {This nest} other {This group of zombies}} is cut off from the rest of the map.',
      { thing },
    ),
  }),
  unreached: (thing: string) => ({
    terse: 'cannot be reached',
    sentence: t('{thing, select, area {This area} drop {This drop} other {This pick-up}} cannot be reached.', {
      thing,
    }),
  }),
  deadEnd: (x: number, y: number) => ({
    terse: `has no way out for whoever comes from ${x}, ${y}`,
    sentence: t('This teleport’s exit has no way out for whoever comes from {point}.', { point: `${x}, ${y}` }),
  }),

  // What a mode is played for.
  hillUnreached: () => ({
    terse: 'cannot be reached by every team',
    sentence: t('This hill cannot be reached by every team.'),
  }),
  flagUnreached: () => ({
    terse: 'cannot be reached by either team',
    sentence: t('This flag cannot be reached by either team.'),
  }),
  flagUnreachedBy: (team: number) => ({
    terse: `cannot be reached by team ${team}`,
    sentence: t('This flag cannot be reached by team {team}.', { team }),
  }),
  secondFlag: (team: number) => ({
    terse: `is a second flag for team ${team}`,
    sentence: t('This is a second flag for team {team}.', { team }),
  }),
  loneFlag: () => ({
    terse: 'is alone; Capture the Flag needs one for team 1 and one for team 2',
    sentence: t('This flag is alone. Capture the Flag needs one for team 1 and one for team 2.'),
  }),
} satisfies Record<string, (...values: never[]) => Finding>;
