import { PICTURED_OBSTACLES, SOUND_NAMES, THEME_COLOURS, type Theme } from '@guncircle/shared';
import { colour, id, path, words } from '@guncircle/shared/schemas';
import { z } from 'zod';

const file = (meaning: string): z.ZodOptional<z.ZodString> => path.optional().describe(meaning);
const byId = (meaning: string): z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>> =>
  z.record(id, path).default({}).describe(`${meaning} The entry "default" is for the rest.`);

export const theme: z.ZodType<Theme> = z
  .strictObject({
    title: words(40)
      .min(1, 'must not be blank')
      .refine((text) => !/\p{Cc}/u.test(text), 'must not hold control characters')
      .default('GunCircle')
      .describe("The game's name."),
    tagline: words(200).optional().describe('Under the title in the menu.'),
    logo: file("A square picture, for the menu and the browser's tab."),
    colours: z
      .partialRecord(z.enum(THEME_COLOURS), colour)
      .default({})
      .describe('Those of the pages, of players, and of a map that has no palette of its own.'),
    pictures: z
      .strictObject({
        menu: file('It fills the page behind the menu.'),
        ground: file('A tile, with a world unit for each pixel.'),
        orb: file('An orb.'),
        bodies: byId("By a class's id. A class without one has its parent's. It faces right, and turns with the aim."),
        guns: byId("By a gun's id. It points right, from the player's centre to the barrel's tip."),
        zombies: byId("By a zombie's id. It faces right."),
        projectiles: byId('By the id of the gun, the ability or the zombie that fires it. It flies to the right.'),
        obstacles: z
          .partialRecord(z.enum(PICTURED_OBSTACLES), path)
          .default({})
          .describe('By kind. It is stretched over a crate or a barrel, and tiles anything else.'),
      })
      .prefault({})
      .describe('PNG, JPEG, WebP or SVG files, from the content folder.'),
    sounds: z
      .partialRecord(z.enum(SOUND_NAMES), path)
      .default({})
      .describe('MP3, WAV, Ogg or FLAC files, from the content folder.'),
    shots: byId('The sound of a shot, by the id of the gun, the ability or the zombie that fires it.'),
    music: z
      .strictObject({ menu: file('Outside the arena.'), arena: file('In the arena.') })
      .prefault({})
      .describe('Sound files that play in a loop.'),
  })
  .describe('How the game looks and sounds. What is left out is as built in.');
