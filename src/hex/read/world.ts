import type { Warning } from '../../input/error.ts';

/** In the map's own units, with y downward. */
export type WorldPoint = readonly [x: number, y: number];

/** A patch of one terrain. */
export interface WorldCell {
  readonly outline: readonly WorldPoint[];
  readonly words: string;
  readonly isWater: boolean;
}

export interface WorldPlace {
  readonly at: WorldPoint;
  /** The terrain that it stands on. */
  readonly ground: string;
  readonly words: string;
  readonly name: string | undefined;
  readonly population?: number;
}

/** Rivers run downstream. */
export interface WorldLine {
  readonly word: 'river' | 'road' | 'trail';
  readonly points: readonly WorldPoint[];
  readonly name?: string | undefined;
}

/** A map made of polygons, which has no hexes until it is resampled. */
export interface World {
  readonly name?: string | undefined;
  readonly milesPerUnit?: number | undefined;
  readonly cells: readonly WorldCell[];
  readonly places: readonly WorldPlace[];
  readonly lines: readonly WorldLine[];
  readonly warnings: readonly Warning[];
}
