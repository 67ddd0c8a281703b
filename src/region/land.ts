import type { Making } from '../campaign/draft.ts';
import { type Cell, flood, hexesApart, isLand } from '../hex/atlas.ts';
import type { Theme } from '../theme/theme.ts';
import type { Network } from '../wilderness/roads/network.ts';
import { dangerAt } from '../wilderness/rules.ts';
import { type Locale, surroundingsOf } from '../wilderness/sites/scene.ts';
import type { Waters } from '../wilderness/waters.ts';

export const LAYERS = ['roads', 'castles', 'dungeons'] as const;
export type Layer = (typeof LAYERS)[number];

/** A region whose roads are laid, as the stages that fill it need to know it. */
export interface Land {
  readonly region: Making;
  readonly base: Cell;
  readonly hexMiles: number;
  readonly network: Network;
  readonly waters: Waters;
  readonly layers: ReadonlySet<Layer>;
  /** The referee's theme for every dungeon, if they named one. */
  readonly theme: Theme | undefined;
  readonly noCities: boolean | undefined;
  /** Makes a road to a hex from the nearest one. */
  readonly join: (cell: Cell) => void;
}

export function localeOf({ region, base, waters }: Land, cell: Cell, name?: string): Locale {
  // What the referee marks on a water hex stands on an islet.
  const terrain = isLand(cell) ? cell.hex.terrain : 'plains';
  const river = waters.at.get(cell);
  return {
    hex: cell.number,
    terrain,
    surroundings: surroundingsOf(cell, river !== undefined && !river.canyon),
    level: dangerAt(region, base, cell),
    name,
  };
}

/** Land within reach that has no site or label, and that can be walked to. */
export function freeLandNear({ network }: Land, centre: Cell, hexes: number): Cell[] {
  return flood(centre, isLand, hexes).filter(
    (cell) => isLand(cell) && !network.occupied.has(cell) && !cell.hex.label && hexesApart(cell, centre) > 0,
  );
}

/** The nearest of some places to another. `handicap` adds to a place's distance, and `Infinity` rules it out. */
export function nearest<Place extends { hex?: string | null }>(
  { network }: Land,
  from: { hex?: string | null },
  places: readonly Place[],
  handicap: (place: Place) => number = () => 0,
): Place | undefined {
  const cell = network.cell(from.hex!);
  let [best, least]: [Place | undefined, number] = [undefined, Infinity];
  for (const place of places) {
    const away = hexesApart(cell, network.cell(place.hex!));
    const cost = away < least ? away + handicap(place) : away;
    if (cost < least) [best, least] = [place, cost];
  }
  return best;
}
