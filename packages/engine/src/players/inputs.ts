import {
  abilityPhase,
  applyChoice,
  type Input,
  isLeap,
  respawnTicks,
  secondsToTicks,
  stepPlayer,
} from '@guncircle/shared';
import { applyAbility } from '../abilities/effects.ts';
import { launch } from '../entities/bullet.ts';
import type { Player } from '../world/entity-types.ts';
import { resetHistory } from '../world/history.ts';
import { type InputSink, serveInputs } from '../world/input-queue.ts';
import type { World } from '../world/world.ts';
import { pickPerk, useMedkit } from './growth.ts';
import { spawn } from './spawning.ts';

class PlayerSink implements InputSink {
  private readonly world: World;
  private readonly player: Player;

  constructor(world: World, player: Player) {
    this.world = world;
    this.player = player;
  }

  step(input: Input): void {
    const { world, player } = this;
    const from = { x: player.x, y: player.y };
    const shot = stepPlayer(world.rules, world.terrain, player, input);
    // Or a rewound shot would hit them on the line between two pads.
    if (isLeap(from, player)) resetHistory(player.history, player);
    if (shot) launch(world, player, shot, input.viewTick);
    if (player.usingAbility) applyAbility(world, player, input.viewTick);
    this.obey(input);
  }

  skip(input: Input): void {
    if (input.choice && this.player.alive) applyChoice(this.world.rules, this.player, input.choice);
    this.obey(input);
  }

  idle(): void {
    this.step({
      move: null,
      aim: this.player.aim,
      shooting: false,
      ability: false,
      choice: null,
      viewTick: this.world.tick,
    });
  }

  /** Or holding inputs back would cut a warning short. */
  mustKeepTime(): boolean {
    return abilityPhase(this.world.rules, this.player) === 'windingUp';
  }

  /** The choices that only the server carries out. */
  private obey({ choice }: Input): void {
    const { world, player } = this;
    if (choice?.kind === 'medkit') useMedkit(world, player);
    if (choice?.kind === 'perk') pickPerk(world, player, choice.index);
    const mayRespawn = world.mode.respawns && !player.alive && world.tick >= player.diedAt + respawnTicks(world.rules);
    if (choice?.kind === 'respawn' && mayRespawn) spawn(world, player);
  }
}

export function runInputs(world: World, player: Player): void {
  // On the world's clock, so that holding back inputs cannot stretch them.
  if (world.tick >= player.spawnedAt + secondsToTicks(world.rules.arena.player.shield)) player.shielded = false;
  if (world.tick > player.abilityEndsAt) player.usingAbility = false;
  serveInputs(player.inputs, new PlayerSink(world, player));
}
