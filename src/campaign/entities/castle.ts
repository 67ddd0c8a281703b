import * as z from 'zod';
import { HexNumber, Id, scene } from './common.ts';

export const CASTLE_TYPES = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I'] as const;
export type CastleType = (typeof CASTLE_TYPES)[number];

/** What a castle's plan must obey. */
export const Defences = z.strictObject({
  type: z.enum(CASTLE_TYPES),
  moat: z.strictObject({ bridge: z.enum(['bridge', 'drawbridge']), widthFeet: z.int(), depthFeet: z.int() }).nullable(),
  wooden: z.boolean(),
  /** A count for each curtain wall, outermost first. */
  towers: z.array(z.int().min(0)).min(1),
  /** The innermost wall is one building full of rooms. */
  solid: z.boolean(),
  gatehouse: z.boolean(),
  tunnelLevels: z.int().min(0),
  artillery: z.strictObject({ ballistae: z.int(), catapults: z.int(), cauldrons: z.int() }),
});
export type Defences = z.infer<typeof Defences>;

/** Its master, garrison, settlement, floors and areas are its children. */
export const Castle = z.strictObject({
  ...scene,
  ...Defences.shape,
  kind: z.literal('castle'),
  /** None for a castle that is rolled alone or lies off the map. */
  hex: HexNumber.nullable(),
  inhabitants: z.enum(['deserted', 'monster', 'humans', 'character']),
  master: Id.nullable(),
  liege: Id.nullable(),
  allies: z.array(Id),
});
export type Castle = z.infer<typeof Castle>;
