import * as z from 'zod';
import { COVERS, TERRAINS } from './terrain.ts';

export const Grid = z.strictObject({
  top: z.enum(['flat', 'pointy']),
  /** Which columns sit half a hex low (flat tops), or which rows sit half a hex to the right (pointy tops). */
  shifted: z.enum(['even', 'odd']),
});
export type Grid = z.infer<typeof Grid>;

export const Hex = z.strictObject({
  column: z.int(),
  row: z.int(),
  terrain: z.enum(TERRAINS),
  cover: z.enum(COVERS).optional(),
  /** The referee's name for the hex. */
  label: z.string().optional(),
  /** Any other text that the referee put in the hex. */
  notes: z.array(z.string()).optional(),
  /** What the referee has written of it since. */
  note: z.string().optional(),
  /**
   * In play: its terrain has been `sighted` from the next hex, the party has been `told` what is in it or has `visited` it,
   * or it has been visited and since `forgotten`.
   */
  seen: z.enum(['sighted', 'told', 'visited', 'forgotten']).optional(),
  /** The words that the referee's file had for the hex, kept so that it can be written back. */
  words: z.string().optional(),
});
export type Hex = z.infer<typeof Hex>;

/** A side of a hex, 0 to 5 clockwise: from north on flat tops, and from northeast on pointy tops. */
export const Direction = z.int().min(0).max(5);
export type Direction = number;

/** A place that the referee has already marked. */
export interface MapSite {
  readonly hex: string;
  readonly kind:
    | ('dwelling' | 'thorp' | 'hamlet' | 'village' | 'town' | 'city')
    | ('tower' | 'castle' | 'ruin' | 'ruined castle' | 'shrine' | 'cave' | 'pyramid' | 'dungeon');
  readonly name?: string;
  readonly population?: number;
}

/** A road or river that is already there. Each hex touches the next and is on the map. Rivers run downstream. */
export interface MapLine {
  readonly kind: 'river' | 'canyon' | 'highway' | 'road' | 'trail';
  readonly hexes: readonly string[];
  readonly name?: string;
  /** The side of the first hex by which it enters the map. */
  readonly before?: Direction;
  /** The side of the last hex by which it leaves the map. */
  readonly beyond?: Direction;
}

/** Terrain as a reader or the terrain generator gives it, before anything is rolled on it. */
export interface TerrainMap {
  readonly name?: string;
  readonly grid: Grid;
  /** By printed number. */
  readonly hexes: Readonly<Record<string, Hex>>;
  readonly sites: readonly MapSite[];
  readonly lines: readonly MapLine[];
}
