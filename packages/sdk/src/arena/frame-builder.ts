import {
  abilityOf,
  abilityPhase,
  abilityZone,
  areAllies,
  attackZone,
  breedOf,
  isLeap,
  lerp,
  type Member,
  maxHp,
  PLAYER_RADIUS,
  type PlayerState,
  type Rules,
  secondsToTicks,
  TICK_RATE,
  toRadians,
  unpackPlayerLook,
  unpackZombieLook,
} from '@guncircle/shared';
import type { ShownEntity, ShownPlayer, ShownSelf, ShownZombie, Viewer } from './frame.ts';
import type { Pose } from './interpolation.ts';
import type { KnownWorld } from './known-world.ts';
import type { Roster } from './roster.ts';
import { showEntity, showWarning } from './shown-entities.ts';

/** The local player, `share` of the way from the last predicted tick to `next`. */
export function showSelf(
  rules: Rules,
  world: KnownWorld,
  roster: Roster,
  next: PlayerState,
  share: number,
  warnings: ShownEntity[],
): ShownSelf {
  const { state, error, confirmed } = world.prediction;
  const { name, bot, team, outfit } = roster.get(world.playerId);
  const ability = abilityOf(rules, next);
  const self: ShownSelf = {
    id: world.playerId,
    name,
    bot,
    team,
    ally: false,
    x: lerp(state.x, next.x, isLeap(state, next) ? 0 : share) + error.x,
    y: lerp(state.y, next.y, isLeap(state, next) ? 0 : share) + error.y,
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
    abilityId: ability.id,
    abilityReady: state.alive && state.abilityCooldown === 0,
    abilityPhase: abilityPhase(rules, next),
    charging: next.charge > 0,
    slowed: next.slowed > 0,
    burning: confirmed.vitals.burning > 0,
  };
  if (self.abilityPhase === 'windingUp')
    warnOfAbility(rules, self, secondsToTicks(ability.cooldown) - next.abilityCooldown, true, warnings);
  return self;
}

export function showViewer(
  { sideId, followedId, isOutOfSight, lastSeenAt, death }: KnownWorld,
  roster: Roster,
): Viewer {
  const followedName = followedId === null ? null : roster.get(followedId).name;
  return { team: roster.get(sideId).team, followedName, isOutOfSight, lastSeenAt, death };
}

export function showPlayers(
  rules: Rules,
  world: KnownWorld,
  roster: Roster,
  tick: number,
  warnings: ShownEntity[],
): ShownPlayer[] {
  const side = roster.get(world.sideId);
  return world.players
    .posesAt(tick)
    .map((pose) =>
      showPlayer(rules, pose, roster.get(pose.id), side, world.otherBullets.recoilOf(pose.id, tick), tick, warnings),
    );
}

/** `side` is the viewer's. */
export function showPlayer(
  rules: Rules,
  { id, x, y, vx, vy, angle, health, look, changedAt }: Pose,
  { name, bot, team, outfit }: Omit<Member, 'id'>,
  side: { team: number },
  recoil: number,
  tick: number,
  warnings: ShownEntity[],
): ShownPlayer {
  const { abilityPhase, shielded, charging, slowed, burning, gun, branch } = unpackPlayerLook(look);
  const player = {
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
    recoil,
    gun,
    branch,
    outfit,
    abilityId: abilityOf(rules, { branch }).id,
    abilityReady: abilityPhase === 'ready',
    abilityPhase,
    charging,
    slowed,
    burning,
  };
  if (abilityPhase === 'windingUp') warnOfAbility(rules, player, tick - changedAt, player.ally, warnings);
  return player;
}

export const showZombies = (rules: Rules, world: KnownWorld, tick: number, warnings: ShownEntity[]): ShownZombie[] =>
  world.zombies.posesAt(tick).map((pose) => showZombie(rules, pose, tick, warnings));

export function showZombie(rules: Rules, pose: Pose, tick: number, warnings: ShownEntity[]): ShownZombie {
  const { id, x, y, vx, vy, angle: facing, health, look, changedAt } = pose;
  const { breed, chasing, slowed, burning, attack, phase } = unpackZombieLook(look);
  const { id: type, radius, attacks } = breedOf(rules, { breed });
  const coming = attack < 0 ? undefined : attacks[attack];
  const zone = coming && attackZone(coming, { x, y, radius }, facing);
  if (zone) warnings.push(showWarning(-2 * id, zone, tick - changedAt, coming.windUp, false));
  const hp = Math.ceil(health * 100);
  return { id, type, x, y, vx, vy, radius, hp, breed, facing, chasing, slowed, burning, attack, phase };
}

/** Warnings that come from bodies have ids below 0: odd for players, and even for zombies. */
function warnOfAbility(
  rules: Rules,
  player: ShownPlayer,
  age: number,
  friendly: boolean,
  warnings: ShownEntity[],
): void {
  const ability = abilityOf(rules, player);
  const zone = abilityZone(ability, player, player.aimAngle);
  if (zone) warnings.push(showWarning(-2 * player.id - 1, zone, age, ability.windUp, friendly));
}

/** The still and the tracked entities that have no list of their own. */
export function showEntities(rules: Rules, world: KnownWorld, roster: Roster, tick: number): ShownEntity[] {
  const side = roster.get(world.sideId);
  const isFriend = (id: number): boolean => id === world.sideId || areAllies(roster.get(id), side);
  const entities = world.scenery.others.map((still) => showEntity(rules, still.kind, still, tick, isFriend));
  for (const [kind, tracks] of world.others)
    for (const pose of tracks.posesAt(tick)) entities.push(showEntity(rules, kind, pose, tick, isFriend));
  return entities;
}
