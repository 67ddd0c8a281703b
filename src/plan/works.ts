import * as z from 'zod';
import { Outline, Point } from './point.ts';

/** What is built or dug around the floors of a castle. Spaces are hollowed out of the works that they lie on. */
export const Work = z.strictObject({
  kind: z.enum([
    // Masonry or timber. A `gate` is the thickening of a wall around its passage, where no tower straddles it.
    'curtain',
    'tower',
    'gate',
    'gatehouse',
    'keep',
    // A building seen from above, with no rooms to key.
    'roof',
    // Earth and water. A `garth` is the lawn within a cloister.
    'moat',
    'motte',
    'bank',
    'garth',
    'garden',
    // The way in. A road's outline runs up one verge and back down the other, with as many points on each.
    'road',
    'steps',
    'bridge',
    'drawbridge',
    // Artillery.
    'ballista',
    'catapult',
    'cauldron',
    // Where a wall has come down.
    'breach',
  ]),
  outline: Outline,
  /** The inner edge of a ring: a curtain, moat, motte or bank. */
  hole: Outline.optional(),
  /** The curtain wall that it is or stands on, counted from 0 for the outermost. */
  ring: z.int().min(0).optional(),
  /** A unit step outwards from the castle, or the way that an engine is aimed. */
  facing: Point.optional(),
  timber: z.boolean().optional(),
  /** Ruined: a tower that has tumbled, or a wall or building that is crumbling. */
  fallen: z.boolean().optional(),
});
export type Work = z.infer<typeof Work>;
