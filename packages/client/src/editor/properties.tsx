import { MAP_LIMITS, type Palette, ROOM_CAPACITY, TEAM_NAMES, teamName, USUAL_PALETTE } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Chips } from '../ui/chips.tsx';
import { addInTheMiddle, duplicate, mirror, remove, rotate, selectNext } from './commands.ts';
import { Choice, NumberField, TextField } from './fields.tsx';
import { changed, type Item, isObstacle, KINDS, type Kind } from './items.ts';
import { content, GRID, isKind, isRound, npcs, snaps, team, tool } from './tools.ts';
import { centredOn, frameOf, moved } from './transforms.ts';
import { commit, draft, replacing, selection, setting, tryOut } from './work.ts';

const TEAMS = TEAM_NAMES.map((_, index): [number, string] => [index + 1, teamName('teams', index + 1)]);
const COLOUR_NAMES: Record<keyof Palette, string> = {
  ground: t('Ground'),
  wall: t('Walls'),
  cover: KINDS.cover.label,
  slow: KINDS.slow.label,
};
/** No id has a space in it. */
const BY_MISSION = ' mission';
const SHAPES = { square: t('Rectangle'), round: tContext('shape', 'Round') };
/** These have no fields of their own, so each can become any other. */
const PLAIN: Kind[] = ['wall', 'window', 'crate', 'barrel', 'cover', 'slow', 'hazard', 'outpost', 'fence'];

/** Of the selection; with none, of the tool or else of the map. */
export function Properties(): JSX.Element {
  const kind = tool.value;
  const hasSelection = selection.value.length > 0;
  return (
    <section class="properties" aria-label={t('Properties')}>
      {isKind(kind) && <ToolOptions kind={kind} />}
      {hasSelection ? <Selected items={selection.value} /> : !isKind(kind) && <WholeMap />}
    </section>
  );
}

function ToolOptions({ kind }: { kind: Kind }): JSX.Element {
  const { label, help, size } = KINDS[kind];
  return (
    <>
      <h2>{t('Draw: {tool}', { tool: label })}</h2>
      <p>
        {help} {size ? t('Drag on the map, or click.') : t('Click on the map.')}
      </p>
      {isObstacle(kind) && (
        <Chips
          legend={t('Shape')}
          names={SHAPES}
          value={isRound.value ? 'round' : 'square'}
          onChange={(shape) => {
            isRound.value = shape === 'round';
          }}
        />
      )}
      {(kind === 'spawn' || kind === 'door') && (
        <Choice
          label={t('New ones are for')}
          value={kind === 'door' ? team.value || 1 : team.value}
          names={kind === 'door' ? TEAMS : [[0, t('Anyone')], ...TEAMS]}
          onChange={(picked) => {
            team.value = picked;
          }}
        />
      )}
      <button type="button" class="wide" onClick={addInTheMiddle}>
        {t('Add one in the middle')}
      </button>
    </>
  );
}

function WholeMap(): JSX.Element {
  const { name, size, players, palette, items } = draft.value;
  const paint = (part: string, { value }: HTMLInputElement): ReturnType<typeof setting> =>
    setting({ palette: { ...palette, [part]: value } });
  return (
    <>
      <h2>{t('The map')}</h2>
      {items.length === 0 && <p>{t('Pick a tool, and draw on the map. Or press Open to start from another.')}</p>}
      <TextField
        label={t('Map name')}
        value={name}
        onChange={(typed) => commit(setting({ name: typed || undefined }))}
      />
      <NumberField
        label={t('Size')}
        value={size}
        least={MAP_LIMITS.smallest}
        most={MAP_LIMITS.largest}
        step={100}
        onChange={(typed) => commit(setting({ size: typed }))}
      />
      <NumberField
        label={t('Players')}
        value={players}
        least={0}
        most={ROOM_CAPACITY}
        onChange={(typed) => commit(setting({ players: Math.round(typed) || undefined }))}
      />
      <div class="colours">
        {Object.entries(COLOUR_NAMES).map(([part, label]) => (
          <label key={part}>
            <span>{label}</span>
            <input
              type="color"
              value={{ ...USUAL_PALETTE, ...palette }[part]}
              onInput={({ currentTarget }) => tryOut(paint(part, currentTarget))}
              onChange={({ currentTarget }) => commit(paint(part, currentTarget))}
            />
          </label>
        ))}
      </div>
      {items.length > 0 && (
        <button type="button" class="wide" onClick={() => selectNext(1)}>
          {t('Select the first thing')}
        </button>
      )}
    </>
  );
}

function Selected({ items }: { items: Item[] }): JSX.Element {
  const first = items[0] as Item;
  const shared = <Field extends keyof Item>(field: Field): Item[Field] | undefined =>
    items.every((item) => item[field] === first[field]) ? first[field] : undefined;
  const all = (field: keyof Item): boolean => items.every((item) => item[field] !== undefined);
  const set = (changes: Parameters<typeof changed<Item>>[1]): void =>
    commit(replacing(items.map((item) => changed(item, changes))));
  const step = snaps.value ? GRID : 1;
  const kind = shared('kind');
  const characters = npcs.value.map(({ id, name }): [string, string] => [id, name]);
  const keepers = npcs.value
    .filter(({ door }) => door)
    .map(({ id, name }): [string, string] => [id, t('{name}’s key', { name })]);
  const reshape = (item: Item): Item => {
    const { width, height, ...centre } = frameOf(item);
    const shape = all('radius')
      ? { radius: undefined, width, height }
      : { radius: Math.min(width, height) / 2, width: undefined, height: undefined, angle: undefined };
    return centredOn(changed(item, shape), centre);
  };
  return (
    <>
      <h2>
        {items.length > 1
          ? t('{count, plural, one {# thing} other {# things}}', { count: items.length })
          : KINDS[first.kind].label}
      </h2>
      {items.every((item) => PLAIN.includes(item.kind)) && (
        <Choice
          label={t('Kind')}
          value={kind}
          names={PLAIN.map((id) => [id, KINDS[id].label])}
          onChange={(picked) => set({ kind: picked })}
        />
      )}
      {kind === 'spawn' && (
        <Choice
          label={t('Team')}
          value={items.some(({ team }) => team) ? shared('team') : 0}
          names={[[0, t('Anyone')], ...TEAMS]}
          onChange={(picked) => set({ team: picked || undefined })}
        />
      )}
      {kind === 'flag' && (
        <Choice
          label={t('Team')}
          value={shared('team')}
          names={TEAMS.slice(0, 2)}
          onChange={(picked) => set({ team: picked })}
        />
      )}
      {kind === 'door' && (
        <Choice<string | number>
          label={t('Opens for')}
          value={all('id') ? BY_MISSION : (shared('team') ?? shared('npc'))}
          names={[...TEAMS, ...keepers, [BY_MISSION, t('A mission')]]}
          onChange={(picked) =>
            set({
              team: undefined,
              npc: undefined,
              id: undefined,
              ...(typeof picked === 'number'
                ? { team: picked }
                : picked === BY_MISSION
                  ? { id: 'door' }
                  : { npc: picked }),
            })
          }
        />
      )}
      {kind === 'vault' && (
        <Choice label={t('Opens for')} value={shared('npc')} names={keepers} onChange={(npc) => set({ npc })} />
      )}
      {kind === 'npc' && (
        <Choice label={t('Who')} value={shared('id')} names={characters} onChange={(id) => set({ id })} />
      )}
      {kind && kind !== 'npc' && all('id') && (
        <TextField label={t('Id')} value={shared('id')} onChange={(id) => set({ id })} />
      )}
      {kind === 'pickup' && (
        <TextField label={t('Item’s id')} value={shared('item')} onChange={(item) => set({ item })} />
      )}
      {kind === 'group' && (
        <>
          <Choice
            label={t('Kind of zombie')}
            value={shared('zombie') ?? content.value?.zombies[0]?.id}
            names={content.value?.zombies.map(({ id, name }) => [id, name]) ?? []}
            onChange={(zombie) => set({ zombie })}
          />
          <TextField
            label={t('Comes after the objective')}
            value={shared('after')}
            onChange={(after) => set({ after: after || undefined })}
          />
          <NumberField
            label={t('For one player')}
            value={shared('count')}
            least={1}
            most={MAP_LIMITS.group}
            onChange={(count) => set({ count: Math.round(count) })}
          />
        </>
      )}
      {kind === 'place' && (
        <TextField label={t('Place name')} value={shared('name')} onChange={(name) => set({ name })} />
      )}
      <NumberField
        label="X"
        value={first.x}
        step={step}
        onChange={(x) => commit(replacing(moved(items, { x: x - first.x, y: 0 })))}
      />
      <NumberField
        label="Y"
        value={first.y}
        step={step}
        onChange={(y) => commit(replacing(moved(items, { x: 0, y: y - first.y })))}
      />
      {all('width') && (
        <>
          <NumberField
            label={t('Width')}
            value={shared('width')}
            least={1}
            step={step}
            onChange={(width) => set({ width })}
          />
          <NumberField
            label={t('Height')}
            value={shared('height')}
            least={1}
            step={step}
            onChange={(height) => set({ height })}
          />
          <NumberField
            label={t('Angle')}
            value={items.some(({ angle }) => angle) ? shared('angle') : 0}
            step={5}
            onChange={(angle) => set({ angle: angle || undefined })}
          />
        </>
      )}
      {all('radius') && (
        <NumberField
          label={t('Radius')}
          value={shared('radius')}
          least={1}
          step={5}
          onChange={(radius) => set({ radius })}
        />
      )}
      {kind === 'boost' && (
        <NumberField
          label={t('Direction')}
          value={shared('direction')}
          step={15}
          onChange={(direction) => set({ direction })}
        />
      )}
      {items.length === 1 &&
        first.to &&
        (['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            label={t('Exit {axis}', { axis: axis.toUpperCase() })}
            value={first.to?.[axis]}
            step={step}
            onChange={(value) => set({ to: { x: 0, y: 0, ...first.to, [axis]: value } })}
          />
        ))}
      <div class="edits">
        <button type="button" onClick={rotate}>
          {tContext('verb', 'Rotate')}
        </button>
        <button type="button" onClick={mirror}>
          {tContext('verb', 'Mirror')}
        </button>
        <button type="button" onClick={duplicate}>
          {tContext('verb', 'Duplicate')}
        </button>
        <button type="button" onClick={remove}>
          {t('Delete')}
        </button>
        {items.every((item) => isObstacle(item.kind)) && (
          <button type="button" onClick={() => commit(replacing(items.map(reshape)))}>
            {all('radius') ? tContext('shape', 'Square') : tContext('shape', 'Round')}
          </button>
        )}
        <button type="button" onClick={() => selectNext(1)}>
          {tContext('select the next thing', 'Next')}
        </button>
      </div>
    </>
  );
}
