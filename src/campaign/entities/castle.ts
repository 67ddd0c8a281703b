import * as z from 'zod';
import { TERRAINS } from '../../hex/terrain.ts';
import { CASTLE_TYPES, INHABITANTS } from '../vocabulary.ts';
import { common, HexNumber, Id, scene, Text } from './common.ts';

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

/**
 * Its master, garrison, settlement, floors and areas are its children. One that is deserted or held by a monster has a
 * dungeon as its child instead, which has the floors and areas. One that lies off the map has neither.
 */
export const Castle = z.strictObject({
  ...scene,
  ...Defences.shape,
  kind: z.literal('castle'),
  /** None for a castle that is rolled alone or lies off the map. */
  hex: HexNumber.nullable(),
  /** What its type is called, such as "shell keep". */
  form: z.string(),
  /** The land around it. */
  land: z.enum(TERRAINS),
  coast: z.boolean(),
  inhabitants: z.enum(INHABITANTS),
  master: Id.nullable(),
  moatLife: Text.optional(),
  /** How the master treats strangers. */
  reception: z.strictObject({ temper: z.enum(['hostile', 'neutral', 'friendly']), terms: Text }).optional(),
  /** How it stands with the settlement beside it. */
  relation: z.strictObject({ kind: z.enum(['ruled', 'protected', 'contested']), text: Text }).optional(),
  /** How many its settlement can be made to send to war. */
  levy: z.int().optional(),
  independent: z.literal(true).optional(),
  liege: Id.nullable(),
  /** What it owes its liege. */
  tax: Text.optional(),
  allies: z.array(Id),
});
export type Castle = z.infer<typeof Castle>;

/** The terms between its parent castle and an ally. */
export const Treaty = z.strictObject({ ...common, kind: z.literal('treaty'), ally: Id, terms: Text });
export type Treaty = z.infer<typeof Treaty>;
