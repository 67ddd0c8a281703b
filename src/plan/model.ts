import * as z from 'zod';
import { TERRAINS } from '../hex/terrain.ts';
import { Outline, Point } from './point.ts';
import { DOOR_KINDS, OUTSIDE, PROP_KINDS, SHAPES } from './vocabulary.ts';
import { Work } from './works.ts';

/** A piece of floor. Each edge of its outline and holes is a wall, except where a door's leaf lies on it. */
export const Space = z.strictObject({
  /** The keyed area that it is. Corridors between areas have none. An area has exactly one space. */
  area: z.string().optional(),
  shape: z.enum(SHAPES),
  outline: Outline,
  holes: z.array(Outline).optional(),
  /** Where an area's number is written: on its floor, and clear of every prop and stair. */
  anchor: Point.optional(),
  /** Its walls are living rock rather than masonry. */
  natural: z.boolean().optional(),
});
export type Space = z.infer<typeof Space>;

/** Any opening between two spaces, whether or not something hangs in it. */
export const Door = z.strictObject({
  kind: z.enum(DOOR_KINDS),
  /** Positions in `spaces`. `to` is `null` while what lies beyond is unexplored. */
  from: z.int().min(0),
  to: z.union([z.int().min(0), z.literal(OUTSIDE), z.null()]),
  /** The two ends of the opening, on an edge that both spaces share. */
  leaf: z.tuple([Point, Point]),
});
export type Door = z.infer<typeof Door>;

/** One end of a stair. The floor that it reaches has its other end at the same point. */
export const Stair = z.strictObject({
  space: z.int().min(0),
  /** The centre of the square that it fills. */
  at: Point,
  /** The way one walks on taking it, as a unit step. */
  heading: Point,
  way: z.enum(['up', 'down']),
  /** An area on another floor, `outside`, or `null` while unexplored. */
  to: z.string().nullable(),
  spiral: z.boolean().optional(),
});
export type Stair = z.infer<typeof Stair>;

export const Prop = z.strictObject({
  kind: z.enum(PROP_KINDS),
  space: z.int().min(0),
  at: Point,
  /** A unit step from its back to its front. */
  facing: Point.optional(),
  /** The ground that it covers, for water, pits and other things with no one size. */
  outline: Outline.optional(),
  /** It is there because the key mentions it, and goes when the key changes. */
  keyed: z.literal(true).optional(),
  /** Left off the players' map. */
  hidden: z.boolean().optional(),
});
export type Prop = z.infer<typeof Prop>;

/** One floor of a dungeon or castle. Its picture, its key's exits and its walls all come from this. */
export const Plan = z.strictObject({
  /** What surrounds the floor: solid rock, open land, or the air around an upper storey. */
  ground: z.enum(['rock', 'land', 'air']),
  feetPerSquare: z.number().positive(),
  spaces: z.array(Space),
  doors: z.array(Door),
  stairs: z.array(Stair),
  props: z.array(Prop),
  works: z.array(Work).optional(),
  /** Round a ground floor; `water` gives an island. `sea` is a unit step towards the side that the sea is on. */
  country: z.strictObject({ land: z.enum(TERRAINS), sea: Point.optional() }).optional(),
});
export type Plan = z.infer<typeof Plan>;

/** A site before it is stocked. Its areas go by any keys that are unique within it. */
export interface Layout {
  readonly floors: Plan[];
  /** Every area's key, nearest the entrance first. */
  readonly areas: readonly string[];
}
