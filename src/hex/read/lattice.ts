import { DIRECTIONS } from '../atlas.ts';
import type { Grid } from '../model.ts';
import type { Place } from '../numbering.ts';
import { placeKey } from './draft.ts';
import { beside, refuseEndless, shiftOf } from './paths.ts';

/** A point of a drawing, in which neighbouring hexes' centres are 1 apart and column 0, row 0 is near the origin. */
export type Spot = readonly [x: number, y: number];

/** How far apart the shifted lines of hexes are. */
export const RISE = Math.sqrt(3) / 2;

export function centreOf(grid: Grid, { column, row }: Place): Spot {
  return grid.top === 'flat' ? [column * RISE, row + shiftOf(grid, column)] : [column + shiftOf(grid, row), row * RISE];
}

/** The hex that a spot lies in. */
export function placeAt(grid: Grid, [x, y]: Spot): Place {
  const [across, along] = grid.top === 'flat' ? [x, y] : [y, x];
  const nearestIn = (line: number): { line: number; step: number; gap: number } => {
    const step = Math.floor(along - shiftOf(grid, line) + 0.5);
    return { line, step, gap: Math.hypot(across - line * RISE, along - shiftOf(grid, line) - step) };
  };
  const first = Math.floor(across / RISE);
  const [a, b] = [nearestIn(first), nearestIn(first + 1)];
  const { line, step } = a.gap <= b.gap ? a : b;
  return grid.top === 'flat' ? { column: line, row: step } : { column: step, row: line };
}

export const around = (grid: Grid, place: Place): Place[] => DIRECTIONS.map((way) => beside(grid, place, way));

/** The hexes that each drawn line passes through, each touching the next. */
export function traceAll(grid: Grid, drawn: readonly (readonly Spot[])[]): Place[][] {
  refuseEndless(drawn.map((spots) => ({ waypoints: spots.map((spot) => placeAt(grid, spot)) })));
  return drawn.map((spots) => trace(grid, spots));
}

function trace(grid: Grid, spots: readonly Spot[]): Place[] {
  const places: Place[] = [];
  const touching = (a: Place, b: Place): boolean => around(grid, a).some((next) => placeKey(next) === placeKey(b));
  const visit = (place: Place): void => {
    if (places.length > 0 && placeKey(places.at(-1)!) === placeKey(place)) return;
    // A line along a hex's side dips into the hexes on both sides of it, and would zigzag.
    while (places.length > 1 && touching(places.at(-2)!, place)) places.pop();
    if (places.length > 1 && placeKey(places.at(-2)!) === placeKey(place)) places.pop();
    else places.push(place);
  };
  spots.forEach(([x, y], i) => {
    const [fromX, fromY] = spots[i - 1] ?? [x, y];
    const steps = Math.floor(Math.hypot(x - fromX, y - fromY) * 3) + 1;
    for (let step = 1; step <= steps; step++) {
      visit(placeAt(grid, [fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps]));
    }
  });
  return places;
}
