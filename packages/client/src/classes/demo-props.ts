import type { ShownEntity } from '@guncircle/sdk';
import {
  type Ability,
  type AbilityKind,
  abilityZone,
  angleTo,
  distance,
  FULL_TURN,
  GADGET_RADII,
  lerp,
  type PlayerState,
  type Point,
  RAM_REACH,
  secondsToTicks,
  thrust,
  toRadians,
  toSteps,
  type Walker,
} from '@guncircle/shared';

/** The player who shows off, and the one who stands for an enemy. */
export interface Stage {
  hero: PlayerState;
  foe: Walker;
}

type Prop = Partial<ShownEntity> & Point & { kind: string };
/** `age` is the ticks since the ability took effect. */
type Script<Kind extends AbilityKind> = (stage: Stage, ability: Ability<Kind>, age: number) => Prop[];

const BLAST_TICKS = 20;

const ring = ({ x, y }: Point, radius: number, age: number): Prop[] =>
  age >= 0 && age < BLAST_TICKS ? [{ kind: 'blast', x, y, radius, age }] : [];

const gadget = (kind: string, x: number, y: number): Prop => ({ kind, x, y, radius: GADGET_RADII[kind] as number });

/** Only the server runs abilities, so a demonstration acts them out, with the content's own figures. */
const SCRIPTS: { [Kind in AbilityKind]?: Script<Kind> } = {
  ram({ hero, foe }, { push }) {
    if (hero.thrustTicks > 0 && foe.thrustTicks === 0 && distance(hero, foe) < 2 * RAM_REACH)
      thrust(foe, FULL_TURN / 8, push);
    return [];
  },
  shove({ hero, foe }, { radius, push }, age) {
    if (age === 0) thrust(foe, 0, push);
    return ring(hero, radius, age);
  },
  pull({ hero, foe }, _, age) {
    if (age === 0) thrust(foe, toSteps(angleTo(foe, hero)), distance(hero, foe) - 90);
    return [];
  },
  heal: ({ hero: { x, y } }, { radius }) => [{ kind: 'heal', x, y, radius }],
  grenade({ hero, foe }, { fuse, blast: { radius } }, age) {
    const rolled = Math.min(1, age / secondsToTicks(0.65 * fuse));
    const at = { x: lerp(hero.x, foe.x - 30, rolled * (2 - rolled)), y: hero.y };
    return age < secondsToTicks(fuse)
      ? [{ kind: 'grenade', ...at, radius }]
      : ring(at, radius, age - secondsToTicks(fuse));
  },
  mine({ hero, foe }, { trigger, blast }, age) {
    if (age < 60) return [{ kind: 'mine', x: hero.x + 110, y: hero.y, radius: trigger }];
    foe.x = Math.max(hero.x + 130, foe.x - 5);
    if (age < 110) return [{ kind: 'mine', x: hero.x + 110, y: hero.y, radius: trigger, isSet: true }];
    return ring({ x: hero.x + 110, y: hero.y }, blast.radius, age - 110);
  },
  wall: ({ hero }, { posts }) =>
    Array.from({ length: posts }, (_, post) => gadget('wall', hero.x + 85, hero.y + 28 * (post - (posts - 1) / 2))),
  turret({ hero, foe }, _, age) {
    const turret = gadget('turret', hero.x + 80, hero.y + 40);
    return [{ ...turret, angle: angleTo(turret, foe), isSet: age > 30 }];
  },
  drones: ({ hero, foe }, { count }, age) =>
    Array.from({ length: count }, (_, drone) => {
      const [out, turn] = [Math.min(1, age / 40), age / 12 + (2 * Math.PI * drone) / count];
      return gadget(
        'drone',
        lerp(hero.x, foe.x + Math.cos(turn) * 45, out),
        lerp(hero.y, foe.y + Math.sin(turn) * 45, out),
      );
    }),
};

const BLANK = {
  id: 0,
  angle: 0,
  length: 0,
  radius: 0,
  friendly: true,
  health: 1,
  look: 0,
  ability: null,
  isSet: false,
  value: 0,
  age: 0,
  progress: 0,
};

export const blastProp = (at: Point, radius: number, age: number): ShownEntity[] =>
  ring(at, radius, age).map((prop) => ({ ...BLANK, ...prop }));

/** What an ability shows at one tick. It may move the foe. */
export function actOut(stage: Stage, ability: Ability, age: number): ShownEntity[] {
  const zone = age < 0 && abilityZone(ability, stage.hero, toRadians(stage.hero.aim));
  if (zone) return [{ ...BLANK, ...zone, kind: 'warning' }];
  const script = age >= 0 ? (SCRIPTS[ability.kind] as Script<AbilityKind> | undefined) : undefined;
  return (script?.(stage, ability, age) ?? []).map((prop) => ({ ...BLANK, ...prop }));
}
