import type { Story } from 'inkjs';

type Token = unknown;

/** Whether a saved value still means something in this story: a knot or a list's item may have been removed. */
function stillFits(story: Story, name: string, token: Token): boolean {
  const declared = story.variablesState.$(name);
  if (declared === null) return false;
  if (typeof token !== 'object' || token === null) {
    const isText = typeof token === 'string' && token.startsWith('^');
    return typeof declared !== 'object' && isText === (typeof declared === 'string');
  }
  if (typeof declared !== 'object') return false;
  const { '^->': target, list, origins = [] } = token as { '^->'?: string; list?: object; origins?: string[] };
  if (target !== undefined) return !/\.\d/.test(target) && hasPath(story, target);
  const lists = story.listDefinitions;
  return (
    origins.every((origin) => lists?.TryListGetDefinition(origin, null).exists) &&
    Object.entries(list ?? {}).every(
      ([item, value]) => lists?.FindSingleItemListWithName(item)?.value?.maxItem.Value === value,
    )
  );
}

function hasPath(story: Story, path: string): boolean {
  const [knot = '', stitch] = path.split('.');
  const container = story.KnotContainerWithName(knot);
  return container !== null && (stitch === undefined || container.namedContent.has(stitch));
}

/** Gives a fresh story the variables of a save from another version of it, and nothing else of that save. */
export function carryVariables(story: Story, saved: Record<string, unknown>): void {
  const variables = Object.entries(saved.variablesState as Record<string, Token>);
  story.variablesState.SetJsonToken(
    Object.fromEntries(variables.filter(([name, token]) => stillFits(story, name, token))),
  );
}
