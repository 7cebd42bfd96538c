import {
  type BotSkill,
  type Content,
  clamp,
  createRules,
  doorPass,
  type Input,
  MAX_MEDKITS,
  magazineSize,
  type Point,
  type PracticeOrder,
  packOutfit,
  rulesIn,
  type Worn,
} from '@guncircle/shared';
import { automate, musterBots } from '../bots/bot-crew.ts';
import { dropOrbs } from '../entities/orb.ts';
import { dropSupply } from '../entities/supply.ts';
import { RESUME_TICKS } from '../match/match.ts';
import { type MatchPlan, setUp } from '../match/plan.ts';
import { worldAfter } from '../match/worlds.ts';
import { type StoryEffects, tell } from '../missions/party.ts';
import { modeCalled } from '../modes/modes.ts';
import { killPlayer } from '../players/death.ts';
import { gainXp } from '../players/growth.ts';
import { rankPlayers } from '../players/ranking.ts';
import { addPlayer, removePlayer } from '../players/roster.ts';
import { damage } from '../world/damage.ts';
import { addEntity, entitiesOf, placeBody, removeDead } from '../world/entities.ts';
import type { Attacker, Body, Entity, Player, Tracked, Zombie } from '../world/entity-types.ts';
import { queueInput } from '../world/input-queue.ts';
import type { Round, World } from '../world/world.ts';
import { addZombie } from '../zombies/population.ts';

/** What a player's profile says. A field that is left out keeps its value. */
interface ProfileFacts {
  coins?: number | undefined;
  unsavedCoins?: number | undefined;
  /** The ids of the doors that open, and of those whose chest is empty. */
  doors?: string[] | undefined;
  looted?: string[] | undefined;
  worn?: Worn | undefined;
}

/** Names an entity of a kind that has ids. */
type Reference = Pick<Tracked, 'kind' | 'id'>;

const find = <E extends Tracked>(world: World, { kind, id }: Reference): E | undefined =>
  entitiesOf<E>(world, kind).find((entity) => entity.id === id);

/** A command for a player who has left does nothing: it may come from storage, some time after it was asked for. */
const toPlayer =
  <Details>(run: (world: World, player: Player, details: Details) => void) =>
  (world: World, details: Details & { player: number }): void => {
    const player = world.playersById.get(details.player);
    if (player) run(world, player, details);
  };

const passesFor = ({ rules }: World, doorIds: string[] = []): number =>
  rules.npcs.reduce((bits, { door }, npc) => (door && doorIds.includes(door.id) ? bits | doorPass(npc) : bits), 0);

function onRosterChange(world: World): void {
  musterBots(world);
  rankPlayers(world);
}

/** What a host does during play. */
const PLAY_COMMANDS = {
  /** A newcomer begins near the first character. The name is used as it is, so the host makes it unique. */
  join(
    world: World,
    details: {
      name: string;
      isNewcomer?: boolean;
      hasProfile?: boolean;
      isProgram?: boolean;
      team?: number | undefined;
    },
  ): Player {
    const near = details.isNewcomer ? world.map.npcSpawns[0] : undefined;
    const player = addPlayer(world, details.name, false, near, details.team);
    player.hasProfile = details.hasProfile ?? false;
    if (details.isProgram) player.isProgram = true;
    onRosterChange(world);
    return player;
  },
  leave: toPlayer<object>((world, player) => {
    if (world.bots.some((bot) => bot.player === player)) return;
    removePlayer(world, player);
    onRosterChange(world);
  }),
  /** One of the engine's bots plays on for a contestant. Nobody may join or leave after that. */
  automate: toPlayer<{ skill: BotSkill }>((world, player, { skill }) => automate(world, player, skill)),

  /** It is copied, so the caller may use the object again. */
  input: toPlayer<{ input: Input }>((_, player, { input: { move, aim, shooting, ability, choice, viewTick } }) =>
    queueInput(player.inputs, { move, aim, shooting, ability, choice: choice && { ...choice }, viewTick }),
  ),
  showProfile: toPlayer<ProfileFacts>((world, player, { coins, unsavedCoins, doors, looted, worn }) => {
    player.coins = coins ?? player.coins;
    player.unsavedCoins = unsavedCoins ?? player.unsavedCoins;
    // A door never shuts during a visit, or it could shut someone in.
    player.profileDoors |= passesFor(world, doors);
    if (!world.mission) player.doors |= player.profileDoors;
    player.looted |= passesFor(world, looted);
    if (worn) player.outfit = packOutfit(world.rules.skins, worn);
  }),
  /** Leaves this world for that of another match, or of a lobby. */
  begin: (world: World, { plan }: { plan: Omit<MatchPlan, 'mode'> & { mode: string } }): World =>
    worldAfter(world, setUp({ ...plan, mode: modeCalled(plan.mode, world.rules.modes) }, world)),
  /** For content that differs only in its numbers and words: every list has the same ids in the same order. */
  changeRules(world: World, { content }: { content: Content }): void {
    const rules = rulesIn(createRules(content), world.mode.id);
    Object.assign(world, { rules });
    for (const player of world.players)
      player.ammo = player.ammo.map((rounds, gun) => Math.min(rounds, magazineSize(rules, player, rules.guns[gun])));
  },

  setTeam: toPlayer<{ team: number }>((_, player, { team }) => {
    player.team = team;
  }),
  pause(world: World, { isPaused }: { isPaused: boolean }): void {
    if (world.round && !world.round.result) world.pause = isPaused ? Infinity : Math.min(world.pause, RESUME_TICKS);
  },
  /** Ends the round as it stands. */
  stop(world: World, _: object): void {
    if (world.round) world.round.isStopped = true;
    world.pause = 0;
  },
  /** Without a lobby, ends the showing of a mission's result, so that it begins again. */
  playAgain({ mission, round, tick }: World, _: object): void {
    if (mission && round?.result) round.shownUntil = tick;
  },
  /** Carries out a passage of a mission's story. */
  tell: toPlayer<StoryEffects>((world, player, effects) => tell(world, player, effects)),
  /** Only the practice range obeys. */
  practise: toPlayer<{ order: PracticeOrder }>((world, player, { order }) =>
    world.mode.obey?.(world, world.modeState, player, order),
  ),
  /** A negative count takes. `life` is the `spawnedAt` of the life that they are for. */
  giveMedkits: toPlayer<{ count: number; life: number }>((_, player, { count, life }) => {
    if (player.alive && player.spawnedAt === life) player.medkits = clamp(player.medkits + count, 0, MAX_MEDKITS);
  }),
};

/** These set a scene, for a test, a benchmark or a scripted game. No client can cause one. */
const STAGING_COMMANDS = {
  giveXp: toPlayer<{ xp: number }>((world, player, { xp }) => gainXp(world, player, xp)),
  /** The player stands there at rest, and no shot is judged against where they were. */
  teleport: toPlayer<Point>((world, player, to) => {
    Object.assign(player, { vx: 0, vy: 0 });
    placeBody(world, player, to);
  }),
  kill: toPlayer<{ by?: Reference }>((world, player, { by }) => {
    if (player.alive) killPlayer(world, player, (by && find<Attacker>(world, by)) ?? null);
  }),
  damage(world: World, { target, amount, by }: { target: Reference; amount: number; by?: Reference }): void {
    const victim = find<Body>(world, target);
    const source = (by && find<Attacker>(world, by)) ?? null;
    if (victim) damage(world, victim, amount, source, source);
  },
  /** Overwrites fields that hold plain values. */
  adjust(world: World, { target, changes }: { target: Reference; changes: Partial<Player> | Partial<Zombie> }): void {
    const entity = find<Body>(world, target);
    if (!entity) return;
    Object.assign(entity, structuredClone(changes));
    world.areGridsStale = true;
  },
  /** Overwrites fields of what the mode keeps, such as its wave. */
  adjustMode(world: World, { changes }: { changes: object }): void {
    Object.assign(world.modeState as object, structuredClone(changes));
  },
  /** Overwrites the round's clock or its scores. */
  adjustRound(world: World, { changes }: { changes: Partial<Pick<Round, 'startsAt' | 'endsAt' | 'scores'>> }): void {
    Object.assign(world.round ?? {}, structuredClone(changes));
  },
  pauseBots(world: World, { isPaused }: { isPaused: boolean }): void {
    for (const bot of world.bots) bot.isPaused = isPaused;
  },
  addZombie: (world: World, { breed = 0, x, y }: Point & { breed?: number }): Zombie =>
    addZombie(world, breed, { x, y }),
  dropSupply: (world: World, { supply = 0, x, y }: Point & { supply?: number }): void =>
    dropSupply(world, supply, { x, y }),
  /** Scatters orbs that are worth this much. */
  dropOrbs: (world: World, { x, y, xp }: Point & { xp: number }): void => dropOrbs(world, { x, y }, xp),
  /** Ends every entity of a kind, with no credit to anyone. */
  clear(world: World, { kind }: { kind: string }): void {
    if (world.kindsById[kind]?.outlastsDeath) return;
    for (const entity of entitiesOf(world, kind)) entity.alive = false;
    removeDead(world);
  },
  addEntity: (world: World, { entity }: { entity: Entity }): Entity => addEntity(world, structuredClone(entity)),
};

export const COMMANDS = { ...PLAY_COMMANDS, ...STAGING_COMMANDS };

type Commands = typeof COMMANDS;

/** The only way in which anything outside changes a world. It is plain data. */
export type Command = { [Type in keyof Commands]: { type: Type } & Parameters<Commands[Type]>[1] }[keyof Commands];
export type CommandResult<C extends Command> = ReturnType<Commands[C['type']]>;
