import {
  type Bullet,
  canSee,
  type Entity,
  isHiddenFrom,
  isPlayer,
  memberOf,
  type Player,
  partyIn,
  progressOf,
  scoreboardOf,
  type Target,
  type Tracked,
  type World,
  type Zombie,
} from '@guncircle/engine';
import { type ShownEntity, showEntity } from '@guncircle/sdk';
import type { ArenaView, PlayerView } from '@guncircle/sdk/api';
import {
  addOwnDetails,
  charactersIn,
  entityView,
  matchView,
  missionView,
  obstaclesIn,
  showPlayer,
  showZombie,
} from '@guncircle/sdk/bot';
import {
  abilityOf,
  abilityPhase,
  areAllies,
  breedOf,
  containsXY,
  type MatchStatus,
  TICK_RATE,
  toRadians,
  viewAround,
} from '@guncircle/shared';

/** As exact as a client is told of others. It also keeps a view's JSON short. */
const whole = (value: number): number => Math.round(value) | 0;
const fine = (value: number): number => Math.round(value * 1000) / 1000;

/** For the SDK's own way of showing a thing. No bot is told for how long it has looked so. */
function poseOf(world: World, entity: Entity, id: number): Parameters<typeof showZombie>[1] {
  const kind = world.kindsById[entity.kind];
  const [angle, look] = [2 * Math.PI * (kind?.facing?.(entity) ?? 0), kind?.look?.(world, entity) ?? 0];
  return { id, x: whole(entity.x), y: whole(entity.y), vx: 0, vy: 0, angle, health: 1, look, changedAt: world.tick };
}

const percentLeft = ({ hp, maxHp }: Target): number => Math.ceil((100 * hp) / maxHp);

function playerView({ rules }: World, player: Player, viewer: Player): PlayerView {
  const isSelf = player === viewer;
  return {
    id: player.id,
    name: player.name,
    bot: true,
    x: isSelf ? fine(player.x) : whole(player.x),
    y: isSelf ? fine(player.y) : whole(player.y),
    vx: whole(player.vx * TICK_RATE),
    vy: whole(player.vy * TICK_RATE),
    aimAngle: fine(toRadians(player.aim)),
    hp: isSelf ? Math.max(0, Math.ceil(player.hp)) : percentLeft(player),
    maxHp: isSelf ? player.maxHp : 100,
    alive: player.alive,
    shielded: player.shielded,
    team: player.team,
    ally: !isSelf && areAllies(player, viewer),
    abilityId: abilityOf(rules, player).id,
    abilityReady: player.alive && player.abilityCooldown === 0,
  };
}

/** A still entity has no id of its own, so it goes by its position. */
const idOf = (entity: Entity): number => (entity as Partial<Tracked>).id ?? whole(entity.x) * 20_000 + whole(entity.y);

/** What a player sees, made straight from the world. It goes by the rule that snapshots go by. */
export function viewFor(world: World, viewer: Player, status: MatchStatus): ArenaView {
  const { rules, terrain, tick, mission, mode, playersById } = world;
  const rect = viewAround(viewer, terrain.size);
  const party = partyIn(world);
  const markers = [...status.markers, ...(mode.sideMarkers?.(world.modeState, viewer.team) ?? [])];
  const get = (id: number): Player => playersById.get(id) as Player;
  const isFriend = (id: number): boolean => id === viewer.id || (playersById.has(id) && areAllies(get(id), viewer));
  const { level, xp, coins } = viewer;
  const self = Object.assign(playerView(world, viewer, viewer), {
    level,
    xp,
    coins,
    ammo: viewer.ammo[viewer.gun] ?? 0,
  });
  const view: ArenaView = {
    self: addOwnDetails(self, rules, viewer, viewer, status),
    players: [],
    bullets: [],
    orbs: [],
    zombies: [],
    entities: [],
    obstacles: obstaclesIn(rect, terrain, viewer.doors),
    fallen: [],
    match: matchView(
      { ...status, markers },
      { scoreboard: scoreboardOf(world), result: world.round?.result ?? null, get },
    ),
    mission:
      mission &&
      party &&
      structuredClone(missionView({ mission: progressOf(world, mission, party), notes: party.notes }, tick)),
    characters: charactersIn(rect, terrain, (mission ?? rules).npcs),
    arenaSize: terrain.size,
  };
  for (const { kind, id, x, y, progress } of markers)
    if (kind === 'fallen') view.fallen.push({ id, name: get(id).name, x, y, progress });

  const shown: ShownEntity[] = [];
  for (const { kind, channel, entities } of world.turns) {
    if (kind.id === 'crate' || kind.id === 'barrel') continue;
    for (const entity of entities) {
      if (channel === 'flight') {
        const { x, y, dx, dy, at, speed, owner, critical, shot } = entity as Bullet;
        const [px, py, pace] = [x + dx * at, y + dy * at, speed * TICK_RATE];
        if (!entity.alive || !containsXY(rect, px, py, 0) || isHiddenFrom(world, viewer, entity)) continue;
        const isSpared = areAllies(entity as Bullet, viewer) && !(status.friendlyFire && shot > 0);
        const own = owner === viewer && shot > 0;
        const friendly = !own && (owner === viewer || isSpared);
        view.bullets.push({
          x: whole(px),
          y: whole(py),
          vx: whole(dx * pace),
          vy: whole(dy * pace),
          own,
          friendly,
          critical,
        });
      } else if (!canSee(world, viewer, rect, entity)) continue;
      else if (kind.id === 'orb') view.orbs.push({ x: entity.x, y: entity.y, size: kind.look?.(world, entity) ?? 0 });
      else if (isPlayer(entity)) view.players.push(playerView(world, entity, viewer));
      else if (kind.id === 'zombie') {
        const zombie = entity as Zombie;
        const { id, x, y, vx, vy, radius, attack } = zombie;
        const type = breedOf(rules, zombie).id;
        view.zombies.push({
          id,
          type,
          x: whole(x),
          y: whole(y),
          vx: whole(vx * TICK_RATE),
          vy: whole(vy * TICK_RATE),
          radius,
          hp: percentLeft(zombie),
        });
        if (attack >= 0) showZombie(rules, poseOf(world, zombie, id), tick, shown);
      } else shown.push(showEntity(rules, kind.id, poseOf(world, entity, idOf(entity)), tick, isFriend));
    }
  }
  for (const { id } of [view.self, ...view.players]) {
    const player = get(id);
    if (!player.alive || abilityPhase(rules, player) !== 'windingUp') continue;
    const warnings: ShownEntity[] = [];
    showPlayer(rules, poseOf(world, player, id), memberOf(player), viewer, 0, tick, warnings);
    for (const warning of warnings) shown.push({ ...warning, friendly: isFriend(id) });
  }
  view.entities = shown.map(entityView);
  return view;
}
