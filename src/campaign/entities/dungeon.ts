import * as z from 'zod';
import { Plan } from '../../plan/model.ts';
import { DOOR_KINDS, OUTSIDE } from '../../plan/vocabulary.ts';
import { CONTENTS } from '../vocabulary.ts';
import { common, HexNumber, Id, Text } from './common.ts';

export const Dungeon = z.strictObject({
  ...common,
  kind: z.literal('dungeon'),
  name: z.string(),
  hex: HexNumber.optional(),
  theme: z.string(),
  /** Where its map came from. Only one that was planned or delved can have another. */
  ground: z.enum(['planned', 'delved', 'given']),
  /** The kind of way in, such as "Cave". */
  entrance: z.string().optional(),
  /** The way in, as it is seen from outside. */
  look: Text,
  atmosphere: Text,
  builder: Text,
  fall: Text,
  /** The level of party that its first part is stocked for. */
  level: z.int(),
  party: z.int(),
  budgetGp: z.int(),
  /** The XP that the whole party needs to gain a level, once for each part. */
  neededXp: z.int(),
  evenings: z.string(),
});
export type Dungeon = z.infer<typeof Dungeon>;

export const Floor = z.strictObject({
  ...common,
  kind: z.literal('floor'),
  name: z.string(),
  /** From 1, in the order that the book shows them. */
  number: z.int(),
  plan: Plan,
});
export type Floor = z.infer<typeof Floor>;

/** A keyed room of a dungeon or castle, which is its parent. Its monsters and hoard are its children. */
export const Area = z.strictObject({
  ...common,
  kind: z.literal('area'),
  name: z.string(),
  number: z.int(),
  /** The `number` of its floor. */
  floor: z.int(),
  /** The level of party that it is stocked for. */
  level: z.int().optional(),
  contents: z.enum(CONTENTS),
  treasureGp: z.int(),
  boss: z.literal(true).optional(),
  /** For scripts. It is copied from the plan, and the loader checks that they agree. */
  exits: z.array(
    z.strictObject({ to: z.union([Id, z.literal(OUTSIDE), z.null()]), kind: z.enum([...DOOR_KINDS, 'stairs']) }),
  ),
  look: Text,
  /** The trap, the special feature, or what there is to look at in an empty room. */
  feature: Text.optional(),
  /** Its keys, locks and secret doors, a bullet each. */
  details: z.array(Text),
  /** What it tells of another area. */
  clue: z.strictObject({ topic: z.enum(['hoard', 'secret', 'boss', 'trap']), about: Id, text: Text }).optional(),
  /** A captive, stolen goods or a map. `lost` is how the settlement that is its `home` speaks of it. */
  tie: z.strictObject({ text: Text, home: Id.optional(), lost: Text.optional() }).optional(),
  /** What the referee's map said of it. */
  notes: z.array(z.string()).optional(),
  /** What it is in a castle's plan. */
  role: z.string().optional(),
  /** Those of a castle's people and garrison who are found here. */
  posted: z.array(z.strictObject({ who: Id, count: z.int().min(1) })).optional(),
});
export type Area = z.infer<typeof Area>;

export const Valuable = z.strictObject({
  kind: z.enum(['coins', 'gems', 'jewellery', 'goods']),
  /** Singular; for coins, the abbreviation. */
  name: z.string(),
  count: z.int().min(1),
  /** The worth and weight of the whole lot. */
  gp: z.int(),
  pounds: z.number(),
});
export type Valuable = z.infer<typeof Valuable>;

export const Hoard = z.strictObject({
  ...common,
  kind: z.literal('hoard'),
  hiding: Text,
  /** What protects it when no monster or trap does. */
  guard: Text.optional(),
  valuables: z.array(Valuable),
  /** Outside the budget. */
  magic: z.array(Text),
});
export type Hoard = z.infer<typeof Hoard>;
