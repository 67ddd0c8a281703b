import * as z from 'zod';

/** In squares, with y downward and north up. Whole numbers are grid lines. At most two decimals. */
export const Point = z.tuple([z.number(), z.number()]).readonly();
export type Point = z.infer<typeof Point>;

/** A closed ring, clockwise on the page, whose first point is not repeated. */
export const Outline = z.array(Point).min(3);
export type Outline = z.infer<typeof Outline>;
