import * as z from 'zod';
import { Outline } from './point.ts';

/** What is built or dug around the floors of a castle. */
export const Work = z.strictObject({
  kind: z.enum(['curtain', 'tower', 'moat', 'bridge', 'road']),
  outline: Outline,
});
export type Work = z.infer<typeof Work>;
