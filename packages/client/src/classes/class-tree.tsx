import { bodyPicture, picturesLoaded } from '../arena/pictures.ts';
import { drawPicturedBody } from '../skins/draw-pictured.ts';
import './class-tree.css';
import type { Connection } from '@guncircle/sdk';
import { abilityOf, classOf, gunOf, PLAYER_RADIUS, PRACTICE, type Rules, unpackOutfit } from '@guncircle/shared';
import { formatList, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { drawOutline } from '../arena/draw-outline.ts';
import type { Context2D } from '../arena/paint.ts';
import { rich } from '../language/rich.ts';
import { drawBody } from '../skins/draw-body.ts';
import { Sheet } from '../ui/sheet.tsx';
import { ClassDemo } from './class-demo.tsx';
import { ClassGains } from './class-gains.tsx';
import { describeGun } from './gun-words.ts';
import { PracticeForm } from './practice-form.tsx';

const NO_CLASS = t('No class');
const EMBLEM = { x: 0, y: 0, radius: PLAYER_RADIUS };

interface ClassTreeProps {
  rules: Rules;
  /** Absent in the menu. */
  connection?: Connection;
  /** Something was chosen on the practice range, and play goes on. */
  onPick?(): void;
  onClose(): void;
}

/** Every path through the classes, and the way to the practice range. */
export function ClassTree({ rules, connection, onPick, onClose }: ClassTreeProps): JSX.Element {
  const state = connection?.session.world.prediction.state;
  const [picked, show] = useState(state?.branch ?? 0);
  // The host may reload the content, with fewer classes.
  const shown = picked < rules.classes.length ? picked : 0;
  const node = (branch: number): JSX.Element => {
    const { branch: row, children } = classOf(rules, { branch });
    return (
      <li key={branch}>
        <button type="button" aria-pressed={branch === shown} onClick={() => show(branch)}>
          <Emblem rules={rules} branch={branch} />
          <span>
            <bdi>{row?.name ?? NO_CLASS}</bdi>
            <small>
              {branch === state?.branch
                ? tContext('the player’s own class', 'Yours')
                : t('Level {level}', { level: row?.level ?? 1 })}
            </small>
          </span>
        </button>
        {children.length > 0 && <ul>{children.map(node)}</ul>}
      </li>
    );
  };
  const isPractice = connection?.roster.match.mode === PRACTICE;
  return (
    <Sheet title={t('Classes')} class="classes" onClose={onClose}>
      <div class="classes-body">
        <section class="class-card" aria-label={t('Chosen class')}>
          <ClassCard rules={rules} branch={shown} />
          {(isPractice || !connection) && (
            <PracticeForm key={shown} rules={rules} branch={shown} connection={connection} onPick={onPick} />
          )}
        </section>
        <ul class="class-tree" aria-label={t('Class tree')}>
          {node(0)}
        </ul>
      </div>
    </Sheet>
  );
}

function ClassCard({ rules, branch }: { rules: Rules; branch: number }): JSX.Element {
  const { branch: row, guns } = classOf(rules, { branch });
  const ability = abilityOf(rules, { branch });
  const gun = gunOf(rules, { gun: guns.at(-1) as number });
  const others = guns.slice(0, -1).map((other) => gunOf(rules, { gun: other }).name);
  const parent = rules.classes.findIndex(({ children }) => children.includes(branch));
  return (
    <>
      <header>
        <h3>{row?.name ?? NO_CLASS}</h3>
        <p>
          <bdi>{row?.description ?? t('Where every life begins.')}</bdi>
        </p>
      </header>
      <ClassDemo rules={rules} branch={branch} />
      <p>
        {rich('<b>{gun}:</b> {traits}.', { gun: gun.name, traits: describeGun(gun) })}{' '}
        {others.length > 0 && t('Also: {guns}.', { guns: formatList(others) })}
      </p>
      <p>
        {rich('<b>{ability}, every {seconds} s:</b> {description}', {
          ability: ability.name,
          seconds: ability.cooldown,
          description: ability.description,
        })}
      </p>
      {parent >= 0 && <ClassGains rules={rules} branch={branch} from={parent} />}
    </>
  );
}

function Emblem({ rules, branch }: { rules: Rules; branch: number }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = ref.current?.getContext('2d') as Context2D;
    const { outline } = classOf(rules, { branch });
    ctx.setTransform(1, 0, 0, 1, 38, 38);
    ctx.clearRect(-38, -38, 76, 76);
    const { body } = unpackOutfit(rules.skins, 0);
    const picture = bodyPicture(rules, branch);
    if (picture) return drawPicturedBody(ctx, picture, { ...EMBLEM, aimAngle: 0 }, body, 'self', 1);
    if (outline) drawOutline(ctx, EMBLEM, outline, 'self', 1);
    drawBody(ctx, EMBLEM, body, 'self', 1);
  }, [rules, branch, picturesLoaded.value]);
  return <canvas ref={ref} width={76} height={76} />;
}
