import * as z from 'zod';
import type { Text as Spans } from '../../text/spans.ts';

/** The id of an entity: its kind and a fingerprint. The loader checks that each one leads somewhere. */
export const Id = z.string().regex(/^[a-zA-Z]+-[0-9a-z]{8}$/);
export type Id = string;

/** The printed number of a hex on the map. */
export const HexNumber = z.string().min(1);

export const Text: z.ZodType<Spans> = z.array(
  z.union([
    z.string(),
    z.strictObject({ strong: z.string() }),
    z.strictObject({ ref: Id, field: z.enum(['name', 'place', 'way', 'kind']).optional() }),
    z.strictObject({ em: z.string() }),
  ]),
);

/** The field that it decided, its key in `rows`, the total, and when they are unusual the modifier and the manner. */
export const Roll = z.tuple([
  z.string(),
  z.string(),
  z.int(),
  z.int().optional(),
  z.enum(['limited', 'typed', 'chosen', 'forced']).optional(),
]);
export type Roll = z.infer<typeof Roll>;

/** The fields that every entity has. */
export const common = {
  id: Id,
  parent: Id.optional(),
  /** Which of its parent's parts it is, such as "master", so that a reroll of the parent can keep it. */
  slot: z.string().optional(),
  /** Its place in the order of making, which is the order that the book tells things in. */
  order: z.int().optional(),
  /** How often it has been rerolled, which with the seed and its id names its stream. */
  rerolls: z.int().min(1).optional(),
  /** The facts that the referee has fixed, or `*` for all of it. A pin also keeps the entity and its ancestors alive. */
  pins: z.array(z.string()).optional(),
  /** The referee's own words. */
  note: z.string().optional(),
  /** What the party has made of it: of monsters, a hoard, or an area's trap. */
  played: z.enum(['won', 'fled', 'talked', 'found', 'taken', 'sprung']).optional(),
  rolls: z.array(Roll).optional(),
};

/** The fields of a place that has an entry in the hex key. */
export const scene = {
  ...common,
  name: z.string(),
  hex: HexNumber,
  /** What the party notices first. */
  look: Text,
  /** One bullet for each thing to deal with. */
  details: z.array(Text),
};
