import {
  areAllies,
  breedOf,
  lerp,
  maxHp,
  PLAYER_RADIUS,
  type PlayerState,
  type Rules,
  TICK_RATE,
  toRadians,
  unpackPlayerLook,
  unpackZombieLook,
} from '@guncircle/shared';
import type { ShownEntity, ShownPlayer, ShownSelf, ShownZombie, Viewer } from './frame.ts';
import type { KnownWorld } from './known-world.ts';
import type { Roster } from './roster.ts';

/** The local player, `share` of the way from the last predicted tick to `next`. */
export function showSelf(rules: Rules, world: KnownWorld, roster: Roster, next: PlayerState, share: number): ShownSelf {
  const { state, error, confirmed } = world.prediction;
  const { name, bot, team, outfit } = roster.get(world.playerId);
  return {
    id: world.playerId,
    name,
    bot,
    team,
    ally: false,
    x: lerp(state.x, next.x, share) + error.x,
    y: lerp(state.y, next.y, share) + error.y,
    vx: next.vx * TICK_RATE,
    vy: next.vy * TICK_RATE,
    aimAngle: toRadians(next.aim),
    hp: confirmed.vitals.hp,
    maxHp: maxHp(rules, confirmed.state),
    alive: state.alive,
    shielded: next.shielded,
    radius: PLAYER_RADIUS,
    recoil: toRadians(next.recoil),
    gun: next.gun,
    branch: next.branch,
    outfit,
    level: state.level,
    xp: confirmed.vitals.xp,
    coins: confirmed.vitals.coins,
    ammo: state.ammo[state.gun] ?? 0,
    state,
    vitals: confirmed.vitals,
  };
}

export function showViewer(
  { sideId, followedId, isOutOfSight, lastSeenAt, death }: KnownWorld,
  roster: Roster,
): Viewer {
  const followedName = followedId === null ? null : roster.get(followedId).name;
  return { team: roster.get(sideId).team, followedName, isOutOfSight, lastSeenAt, death };
}

export function showPlayers(world: KnownWorld, roster: Roster, tick: number): ShownPlayer[] {
  const side = roster.get(world.sideId);
  return world.players.posesAt(tick).map(({ id, x, y, vx, vy, angle, health, look }) => {
    const { name, bot, team, outfit } = roster.get(id);
    const { shielded, gun, branch } = unpackPlayerLook(look);
    return {
      id,
      name,
      bot,
      team,
      ally: areAllies({ team }, side),
      x,
      y,
      vx,
      vy,
      aimAngle: angle - 2 * Math.PI * Math.floor(angle / (2 * Math.PI)),
      hp: Math.ceil(health * 100),
      maxHp: 100,
      alive: true,
      shielded,
      radius: PLAYER_RADIUS,
      recoil: world.otherBullets.recoilOf(id, tick),
      gun,
      branch,
      outfit,
    };
  });
}

export function showZombies(rules: Rules, world: KnownWorld, tick: number): ShownZombie[] {
  return world.zombies.posesAt(tick).map(({ id, x, y, vx, vy, angle, health, look }) => {
    const { breed, chasing } = unpackZombieLook(look);
    const { id: type, radius } = breedOf(rules, { breed });
    return { id, type, x, y, vx, vy, radius, hp: Math.ceil(health * 100), breed, facing: angle, chasing };
  });
}

/** The still and the tracked entities that have no list of their own. */
export function showEntities(world: KnownWorld, tick: number): ShownEntity[] {
  const entities = [...world.scenery.others];
  for (const [kind, tracks] of world.others) for (const pose of tracks.posesAt(tick)) entities.push({ ...pose, kind });
  return entities;
}
