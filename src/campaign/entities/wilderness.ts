import * as z from 'zod';
import { Direction } from '../../hex/model.ts';
import { TERRAINS } from '../../hex/terrain.ts';
import { PATH_CLASSES, SETTLEMENT_SIZES } from '../vocabulary.ts';
import { common, HexNumber, Id, scene, Text } from './common.ts';

export const Region = z.strictObject({
  ...common,
  kind: z.literal('region'),
  name: z.string(),
  /** The hex that the party starts in. A map with no land has none. */
  base: HexNumber.nullable(),
  hexMiles: z.number().positive(),
  /** What was asked for, which later rolls follow too. */
  options: z
    .strictObject({ pathPercent: z.int(), theme: z.string().optional(), noCities: z.boolean().optional() })
    .optional(),
  milesPerDay: z.number().positive(),
  /** Days lost in crossing a river away from any path. */
  fordDays: z.number(),
  /** For each terrain on the map: its speed as a multiplier, and its chances in 6 each day. */
  travel: z.array(z.strictObject({ terrain: z.enum(TERRAINS), speed: z.number(), encounter: z.int(), lost: z.int() })),
  /** Jobs on offer at the base on the first evening. */
  hooks: z.array(Text),
  reactions: z.array(z.strictObject({ totals: z.string(), reaction: z.string() })),
});
export type Region = z.infer<typeof Region>;

const line = {
  ...common,
  name: z.string().optional(),
  /** In order; each touches the next. */
  hexes: z.array(HexNumber).min(1),
  /** The side of the first hex by which it enters the map. */
  before: Direction.optional(),
  /** The side of the last hex at which it leaves the map, reaches the shore, or goes on unexplored. */
  beyond: Direction.optional(),
};

/** A stretch of one class. Its first hex is where it leaves another path, or a site. */
export const Path = z.strictObject({
  ...line,
  kind: z.literal('path'),
  class: z.enum(PATH_CLASSES),
  /** A multiplier on the day's travel. */
  speed: z.number(),
  /** Found only by searching. */
  hidden: z.literal(true).optional(),
  /** What it comes to. A path is `open` until its next hex has been rolled. */
  end: z.enum(['site', 'junction', 'shore', 'edge', 'dead end', 'open']),
});
export type Path = z.infer<typeof Path>;

/** Its hexes run downstream. Rivers never share a stretch: a tributary's last hex is on the river that it joins. */
export const River = z.strictObject({ ...line, kind: z.literal('river'), canyon: z.literal(true).optional() });
export type River = z.infer<typeof River>;

/** A range, forest, marsh or water that is large enough to have a name. */
export const Tract = z.strictObject({
  ...common,
  kind: z.literal('tract'),
  name: z.string(),
  terrain: z.enum(TERRAINS),
  hexes: z.array(HexNumber).min(1),
});
export type Tract = z.infer<typeof Tract>;

/** The periodic check of one hex of its parent path, which holds the rolls for the turns and branches there. */
export const Waypoint = z.strictObject({
  ...common,
  kind: z.literal('waypoint'),
  hex: HexNumber,
  check: z.string(),
});
export type Waypoint = z.infer<typeof Waypoint>;

export const Crossing = z.strictObject({
  ...scene,
  kind: z.literal('crossing'),
  path: Id,
  over: z.enum(['stream', 'river', 'canyon']),
  /** The river on the map that is crossed. Without one, the crossing lies within its hex and has a width. */
  river: Id.optional(),
  widthFeet: z.int().optional(),
  by: z.enum(['bridge', 'boat', 'obstacle']),
  delayDays: z.number(),
});
export type Crossing = z.infer<typeof Crossing>;

export const Obstacle = z.strictObject({
  ...scene,
  kind: z.literal('obstacle'),
  type: z.enum(['guard post', 'toll house', 'gated wall']),
  /** A castle or settlement; brigands hold one that has neither. */
  owner: Id.nullable(),
  /** For each traveller. */
  tollSp: z.int(),
});
export type Obstacle = z.infer<typeof Obstacle>;

/** One that stands beside a castle has the castle as its parent, and no hex when the castle has none. */
export const Settlement = z.strictObject({
  ...scene,
  kind: z.literal('settlement'),
  hex: HexNumber.nullable(),
  size: z.enum(SETTLEMENT_SIZES),
  fate: z.enum(['deserted', 'monster']).optional(),
  population: z.int(),
  trouble: Text.optional(),
});
export type Settlement = z.infer<typeof Settlement>;

/** What there is to explore in it is a dungeon, its child. */
export const Ruin = z.strictObject({
  ...scene,
  kind: z.literal('ruin'),
  type: z.enum(['dwelling', 'village', 'city', 'castle', 'shrine', 'tomb']),
});
export type Ruin = z.infer<typeof Ruin>;

/** Places that are no more than a scene, with any monsters and hoard as their children. */
export const Spot = z.strictObject({
  ...scene,
  kind: z.enum(['lair', 'ambush', 'deadEnd', 'landing', 'landmark']),
  /** The table of a landmark that is not an ordinary one. */
  table: z.string().optional(),
});
export type Spot = z.infer<typeof Spot>;

/** Told in its parent settlement. */
export const Rumour = z.strictObject({
  ...common,
  kind: z.literal('rumour'),
  about: Id,
  text: Text,
  true: z.boolean(),
});
export type Rumour = z.infer<typeof Rumour>;
