const MB = 1024 * 1024;

export const MAX_JSON_BYTES = MB;

/** For a story with all that it includes. */
export const MAX_STORY_BYTES = MB;
export const MAX_COMPILED_BYTES = 4 * MB;
export const MAX_COMPILED_DEPTH = 256;
export const MAX_INCLUDES = 100;
/** Ink's parser backtracks, so a short line of nested brackets can keep it busy for hours. */
export const MAX_COMPILE_SECONDS = 30;

export const MAX_SPRITE_BYTES = MB;
export const MAX_PICTURE_BYTES = MB;
export const MAX_PICTURE_SIDE = 2048;
export const MAX_SOUND_BYTES = MB;
export const MAX_MUSIC_BYTES = 10 * MB;
/** For all the files of a theme, which the server holds in memory. */
export const MAX_THEME_BYTES = 50 * MB;
export const MAX_CATALOGUE_BYTES = 4 * MB;
export const MAX_LANGUAGES = 100;
export const MAX_PACKS = 16;

export const inMegabytes = (bytes: number): string => `${bytes / MB} MB`;

/** Of Ink's steps, in one passage. A real one takes a few hundred. */
export const MAX_STORY_STEPS = 50_000;
