import * as z from 'zod';
import { common, Id, Text } from './common.ts';

export const Stats = z.strictObject({
  /** Descending, with 9 unarmoured. The ascending class is 19 less this. */
  armourClass: z.int(),
  /** As B/X writes them: "1/2", "1-1", "4+1", with a star for each special ability. */
  hitDice: z.string(),
  attacks: z.string(),
  move: z.string(),
  morale: z.int(),
  special: z.string().optional(),
  xp: z.int(),
});
export type Stats = z.infer<typeof Stats>;

/** A kind of creature, stored once however often it is met. A referee's plain-text creature has no stats. */
export const Creature = z.strictObject({
  ...common,
  kind: z.literal('creature'),
  name: z.string(),
  look: Text.optional(),
  stats: Stats.optional(),
});
export type Creature = z.infer<typeof Creature>;

/** A band of one kind of creature, met in its parent. */
export const Monsters = z.strictObject({
  ...common,
  kind: z.literal('monsters'),
  creature: Id,
  /** A leader's own name. */
  name: z.string().optional(),
  count: z.int().min(1),
  /** The level of the fighter who leads a unit of soldiers. */
  officerLevel: z.int().optional(),
  /** One for each creature, or one for all of a crowd; none for a creature without stats. */
  hitPoints: z.array(z.int()),
  doing: Text,
  wants: Text,
  /** What can be heard or smelt of it from the next room. */
  sign: z.string().optional(),
});
export type Monsters = z.infer<typeof Monsters>;

export const Person = z.strictObject({
  ...common,
  kind: z.literal('person'),
  /** With any title. */
  name: z.string(),
  gender: z.enum(['woman', 'man']),
  role: z.string(),
  manner: Text,
  wants: Text,
  /** What a lord wants from a dungeon, and from another lord. */
  errand: Text.optional(),
  quarrel: Text.optional(),
  classes: z.array(z.strictObject({ class: z.string(), level: z.int() })).optional(),
  /** Social or birth rank. */
  rank: z.string().optional(),
  stats: Stats.optional(),
  hitPoints: z.int().optional(),
});
export type Person = z.infer<typeof Person>;

/** An encounter table for the book, rolled on one die with a face for each row. */
export const Encounters = z.strictObject({
  ...common,
  kind: z.literal('encounters'),
  name: z.string(),
  /** The place that a local table is centred on. */
  around: Id.optional(),
  /** `home` is the lair, dungeon or castle that a row's creatures come from. */
  rows: z.array(z.strictObject({ creature: Id, number: z.string(), doing: Text, home: Id.optional() })),
});
export type Encounters = z.infer<typeof Encounters>;
