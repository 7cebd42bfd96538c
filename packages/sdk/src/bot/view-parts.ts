// The parts of a bot's view that are made alike over a connection and in a simulation.
import {
  BROKEN,
  ballisticsOf,
  classOf,
  contains,
  cornersOf,
  distance,
  gunOf,
  gunsOf,
  isClearBetween,
  type MatchStatus,
  type Npc,
  type Obstacle,
  offeredBranches,
  offeredPerks,
  overlaps,
  type PlayerState,
  type Point,
  passFor,
  type Rect,
  type Rules,
  STATS,
  type Terrain,
  TICK_RATE,
  toRadians,
  unspentPoints,
  type Vitals,
} from '@guncircle/shared';
import type * as api from '../api.ts';
import type { Frame } from '../arena/frame.ts';

export function addOwnDetails(
  body: api.PlayerView & Pick<api.SelfView, 'level' | 'xp' | 'coins' | 'ammo'>,
  rules: Rules,
  state: PlayerState,
  vitals: Vitals,
  match: MatchStatus,
): api.SelfView {
  const self = body as api.SelfView;
  const branchId = (branch: number): string => classOf(rules, { branch }).branch?.id as string;
  self.upgradePoints = unspentPoints(state);
  self.ranks = {} as api.SelfView['ranks'];
  for (let index = 0; index < STATS.length; index++)
    self.ranks[STATS[index] as api.Stat] = state.ranks[index] as number;
  self.branchId = branchId(state.branch) ?? null;
  self.branchOffers = offeredBranches(rules, state).map(branchId);
  self.perkOffers = offeredPerks(state, vitals, match).map((stat) => STATS[stat] as api.Stat);
  self.gunId = gunOf(rules, state).id;
  self.gunIds = gunsOf(rules, state).map((gun) => gunOf(rules, { gun }).id);
  self.bulletSpeed = ballisticsOf(rules, state).speed;
  self.reloading = state.reloading > 0;
  return self;
}

export const canHit = (rules: Rules, terrain: Terrain, state: PlayerState, point: Point): boolean =>
  distance(state, point) <= gunOf(rules, state).barrelLength + ballisticsOf(rules, state).range &&
  isClearBetween(terrain, state, point);

export const entityView = ({ id, kind, x, y, radius, length, angle, friendly }: api.EntityView): api.EntityView => ({
  id,
  kind,
  x,
  y,
  radius,
  length,
  angle,
  friendly,
});

function obstacleView(obstacle: Obstacle, doors: number): api.ObstacleView {
  const { kind, x, y, width, height, radius, slant, team, direction, exit } = obstacle;
  const view: api.ObstacleView = { kind, x, y, width, height };
  if (radius > 0) view.radius = radius;
  if (slant) view.corners = cornersOf(slant);
  if (team > 0) view.team = team;
  if (kind === 'boost') view.direction = toRadians(direction);
  if (kind === 'door') view.open = (doors & passFor(obstacle)) !== 0;
  if (exit) view.to = { ...exit };
  return view;
}

export const obstaclesIn = (view: Rect, { obstacles, wear }: Terrain, doors: number): api.ObstacleView[] =>
  obstacles.filter((it) => wear[it.id] !== BROKEN && overlaps(view, it)).map((it) => obstacleView(it, doors));

export const charactersIn = (view: Rect, { npcSpawns }: Terrain, cast: Npc[]): api.CharacterView[] =>
  npcSpawns.flatMap(({ npc, x, y }) => {
    const character = cast[npc];
    return character && contains(view, { x, y }) ? { id: character.id, name: character.name, x, y } : [];
  });

export function missionView(
  { mission, notes }: Pick<Frame['roster'], 'mission' | 'notes'>,
  tick: number,
): api.MissionView | null {
  if (!mission) return null;
  const { id, name, status, bag } = mission;
  const objectives = mission.objectives.map(({ endsAt, ...objective }) => ({
    ...objective,
    secondsLeft: Math.max(0, Math.ceil((endsAt - tick) / TICK_RATE)),
  }));
  return { id, name, status, objectives, bag, notes };
}
