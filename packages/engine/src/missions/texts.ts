/** How a mission ends if it has no ending of its own for the case. */
export const USUAL_ENDINGS = { won: 'Mission complete', lost: 'Overrun', stopped: 'Called off', late: 'Out of time' };

/** Those of a mission that is made up to try a map. `{id}` is the id of a part of the map. */
export const IMPROVISED = {
  name: 'Untitled map',
  hold: 'Find {id}',
  clear: 'Clear {id}',
  reach: 'Reach {id}',
  look: 'Look around',
};

/** What the engine writes into missions. The server translates it as it does a mission's own texts. */
export const ENGINE_TEXTS: string[] = [...Object.values(USUAL_ENDINGS), ...Object.values(IMPROVISED)];
