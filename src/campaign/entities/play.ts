import * as z from 'zod';
import { SHAPES } from '../../plan/vocabulary.ts';
import { SETTLEMENT_SIZES } from '../vocabulary.ts';
import { common, HexNumber, Id, Text } from './common.ts';

/** A floor by its site and number, which outlast a reroll as its id does not. */
const onFloor = { site: Id, floor: z.int().min(1) };

/** Where the party is and what it has done. A campaign has one at most, and its parent is the root. */
export const Game = z.strictObject({
  ...common,
  kind: z.literal('game'),
  hex: HexNumber.nullable(),
  /** The hex before this one, which tells the bank of a river that the party is on. */
  cameFrom: HexNumber.optional(),
  /** `space` is a position in the floor's plan. */
  inside: z.strictObject({ ...onFloor, space: z.int().min(0) }).optional(),
  days: z.number().min(0),
  turns: z.int().min(0),
  goldGp: z.int(),
  tollsSp: z.int(),
  monsterXp: z.int(),
  /** The region is rolled only as far as the party has gone. */
  unrolled: z.literal(true).optional(),
});
export type Game = z.infer<typeof Game>;

/** One move in the journal of its parent game, in the words that it had then. */
export const Entry = z.strictObject({
  ...common,
  kind: z.literal('entry'),
  name: z.string(),
  lines: z.array(Text),
});
export type Entry = z.infer<typeof Entry>;

/** What the party has seen of one floor: positions in its plan's spaces, and of the hidden doors that they have found. */
export const Fog = z.strictObject({
  ...common,
  ...onFloor,
  kind: z.literal('fog'),
  spaces: z.array(z.int().min(0)),
  doors: z.array(z.int().min(0)),
});
export type Fog = z.infer<typeof Fog>;

/** A site on the referee's map that is to be rolled when the party comes to it. */
export const Mark = z.strictObject({
  ...common,
  kind: z.literal('mark'),
  hex: HexNumber,
  what: z.enum([
    ...SETTLEMENT_SIZES,
    'tower',
    'castle',
    'ruin',
    'ruined castle',
    'shrine',
    'cave',
    'pyramid',
    'dungeon',
  ]),
  name: z.string().optional(),
  population: z.int().optional(),
});
export type Mark = z.infer<typeof Mark>;

const Square = z.tuple([z.int(), z.int()]).readonly();
const Heading = z.literal([0, 1, 2, 3]);
const Box = z.strictObject({ left: z.int(), top: z.int(), right: z.int(), bottom: z.int() });
const lead = { floor: z.int().min(0), owed: z.int(), square: Square, heading: Heading };

/** A delve that is not yet dug to its end. Its parent is the dungeon. See `Delve` for the fields. */
export const Digging = z.strictObject({
  ...common,
  kind: z.literal('digging'),
  targetAreas: z.int(),
  lastArea: z.int(),
  chambers: z.int(),
  encounters: z.int(),
  bossMet: z.boolean(),
  purse: z.array(
    z.strictObject({ lastArea: z.int(), level: z.int(), sharesGp: z.array(z.int()), robbed: z.boolean() }),
  ),
  leads: z.array(
    z.union([
      z.strictObject({ ...lead, stair: z.int() }),
      z.strictObject({
        ...lead,
        kept: Box,
        door: z.int(),
        corridors: z.int(),
        undoored: z.boolean(),
        barred: z.boolean(),
      }),
    ]),
  ),
});
export type Digging = z.infer<typeof Digging>;

const Room = z.strictObject({
  form: z.strictObject({ shape: z.enum(SHAPES).exclude(['passage', 'yard']), width: z.int(), depth: z.int() }),
  box: Box,
  heading: Heading,
  flipped: z.boolean(),
});

/** The squares behind the plan of its parent floor, while that can still be dug. See `Workings` for the fields. */
export const Groundwork = z.strictObject({
  ...common,
  kind: z.literal('groundwork'),
  /** Each run of claimed squares along a row: x, y, length and owner. */
  runs: z.array(z.tuple([z.int(), z.int(), z.int().min(1).max(10_000), z.int()])),
  chambers: z.array(z.strictObject({ space: z.int(), room: Room, sockets: z.array(Square.nullable()) })),
  corridors: z.array(z.strictObject({ space: z.int(), squares: z.array(Square) })),
  worn: z.array(z.int()),
});
export type Groundwork = z.infer<typeof Groundwork>;
