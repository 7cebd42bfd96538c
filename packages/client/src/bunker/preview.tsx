import { formatList, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { colourBlind } from '../settings/preferences.ts';
import type { Pose } from '../skins/draw-portrait.ts';
import { Portrait } from '../skins/portrait.tsx';

/** The player as each side sees them. The gun follows the pointer. */
export function Preview(pose: Pose): JSX.Element {
  const [aimAngle, setAimAngle] = useState(-0.35);
  const aim = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const { x, y, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    setAimAngle(Math.atan2(clientY - y - height / 2, clientX - x - width / 2));
  };
  return (
    <div class="preview" onPointerMove={aim}>
      <Portrait
        {...pose}
        marked={colourBlind.value}
        aimAngle={aimAngle}
        label={t('Preview: {skins}', {
          skins: formatList(
            Object.values(pose.outfit).map(({ name }) => name),
            'unit',
          ),
        })}
      />
      <figure>
        <Portrait {...pose} marked={colourBlind.value} aimAngle={aimAngle} enemy />
        <figcaption>{t('To others')}</figcaption>
      </figure>
    </div>
  );
}
