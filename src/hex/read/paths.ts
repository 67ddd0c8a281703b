import { InputError } from '../../input/error.ts';
import { LIMITS } from '../../input/limits.ts';
import { turned } from '../atlas.ts';
import type { Direction, Grid, MapLine } from '../model.ts';
import type { Place } from '../numbering.ts';
import type { DraftLine } from './draft.ts';

/** Clockwise from northwest, which is the order in which Text Mapper breaks ties. */
const TRIED: readonly Direction[] = [5, 0, 1, 2, 3, 4];
/** Steps along and across the shifted lines, by direction. A half rounds by whether the line is shifted. */
const FLAT = { column: [0, 1, 1, 0, -1, -1], row: [-1, -0.5, 0.5, 1, 0.5, -0.5] };
const POINTY = { column: [0.5, 1, 0.5, -0.5, -1, -0.5], row: [-1, 0, 1, 1, 0, -1] };

/** How far a column (flat tops) or a row (pointy tops) is moved along itself, in hexes. */
export const shiftOf = (grid: Grid, line: number): number =>
  ((line & 1) === 0) === (grid.shifted === 'even') ? 0.5 : 0;

/** The place across a side, which may be off the map. */
export function beside(grid: Grid, { column, row }: Place, direction: Direction): Place {
  const steps = grid.top === 'flat' ? FLAT : POINTY;
  const lean = shiftOf(grid, grid.top === 'flat' ? column : row);
  return {
    column: Math.floor(column + steps.column[direction]! + lean),
    row: Math.floor(row + steps.row[direction]! + lean),
  };
}

/** Text Mapper's rule, by plain column and row numbers and not by hexes, so that a path lies where it was drawn. */
function stepTowards(grid: Grid, from: Place, to: Place): Direction {
  let best = 0;
  let least = Infinity;
  for (const direction of TRIED) {
    const { column, row } = beside(grid, from, direction);
    const gap = (column - to.column) ** 2 + (row - to.row) ** 2;
    if (gap >= least) continue;
    best = direction;
    least = gap;
  }
  return best;
}

/** Refuses paths that would take too long to fill in, before any is filled. */
export function refuseEndless(lines: readonly Pick<DraftLine, 'waypoints' | 'line'>[]): void {
  let total = 0;
  for (const { waypoints, line } of lines) {
    for (let i = 1; i < waypoints.length; i++) {
      const [from, to] = [waypoints[i - 1]!, waypoints[i]!];
      const steps = Math.abs(from.column - to.column) + Math.abs(from.row - to.row);
      if (!(steps <= LIMITS.hexes.most)) {
        throw new InputError('Two waypoints of a path are over 40,000 hexes apart. Check their numbers.', { line });
      }
      total += steps;
    }
    if (total > LIMITS.steps.most) {
      throw new InputError("The paths run through over 1,000,000 hexes. Check their waypoints' numbers.", { line });
    }
  }
}

type Stretch = Pick<MapLine, 'hexes' | 'before' | 'beyond'>;

/** Fills the gaps between waypoints, and gives each stretch that lies on the map. */
export function stretchesOf(
  grid: Grid,
  waypoints: readonly Place[],
  numberAt: (place: Place) => string | undefined,
): Stretch[] {
  const stretches: { hexes: string[]; before?: Direction; beyond?: Direction }[] = [];
  let at = waypoints[0];
  if (!at) return [];
  let here = numberAt(at);
  if (here !== undefined) stretches.push({ hexes: [here] });
  for (const goal of waypoints) {
    while (at.column !== goal.column || at.row !== goal.row) {
      const direction = stepTowards(grid, at, goal);
      at = beside(grid, at, direction);
      const next = numberAt(at);
      if (next === undefined) {
        if (here !== undefined) stretches.at(-1)!.beyond = direction;
      } else if (here === undefined) stretches.push({ hexes: [next], before: turned(direction, 3) });
      else stretches.at(-1)!.hexes.push(next);
      here = next;
    }
  }
  return stretches.filter(({ hexes, before, beyond }) => hexes.length > 1 || (before ?? beyond) !== undefined);
}
