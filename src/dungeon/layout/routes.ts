import { type Grid, type Heading, ROCK, type Square, STEP_X, STEP_Y, turned } from './grid.ts';

/** A corridor that could be dug, as far as the wall of a space. */
export interface Route {
  readonly to: number;
  readonly squares: Square[];
  readonly arriving: Heading;
}

/** How far a search may go. A bend counts as two squares. */
export interface Reach {
  readonly squares: number;
  readonly bends: number;
}

/** Whether a space will take a door from the square `x, y`, where one walks in with the given heading. */
export type Welcome = (space: number, x: number, y: number, heading: Heading) => boolean;

/**
 * The shortest corridor from a square beside a wall to any space that welcomes it, with rock on both sides all the way.
 * It casts rays, which is far quicker than a flood fill and finds only the plain shapes that builders would dig.
 */
export function findRoute(
  grid: Grid,
  start: Square,
  leaving: Heading,
  reach: Reach,
  welcomes: Welcome,
): Route | undefined {
  const trail: number[] = [];
  let best: Route | undefined;
  let budget = Math.floor(reach.squares);

  /** Runs straight on from a square known to be clear, looking down each side as it goes. */
  function run(x: number, y: number, heading: Heading, length: number, bends: number): void {
    const dx = STEP_X[heading];
    const dy = STEP_Y[heading];
    for (let steps = 0; length + bends * 2 <= budget; steps++, length++, x += dx, y += dy) {
      trail[length * 2 - 2] = x;
      trail[length * 2 - 1] = y;
      const to = grid.ownerAt(x + dx, y + dy);
      const left = grid.ownerAt(x + dx + dy, y + dy - dx);
      const right = grid.ownerAt(x + dx - dy, y + dy + dx);
      if (to !== ROCK || left !== ROCK || right !== ROCK) {
        if (to < 0 || (left !== ROCK && left !== to) || (right !== ROCK && right !== to)) return;
        if (!welcomes(to, x, y, heading)) return;
        const squares: Square[] = [];
        for (let i = 0; i < length; i++) squares.push([trail[i * 2]!, trail[i * 2 + 1]!]);
        best = { to, squares, arriving: heading };
        budget = length + bends * 2 - 1;
        return;
      }
      if (steps === 0 || bends === reach.bends) continue;
      run(x + dy, y - dx, turned(heading, 3), length + 1, bends + 1);
      run(x - dy, y + dx, turned(heading, 1), length + 1, bends + 1);
    }
  }

  // Only the wall that it starts from may touch the first square.
  const [x, y] = [start[0], start[1]];
  const [dx, dy] = [STEP_X[leaving], STEP_Y[leaving]];
  const from = grid.ownerAt(x - dx, y - dy);
  const isClear = (column: number, row: number): boolean => {
    const behind = grid.ownerAt(column - dx, row - dy);
    return grid.ownerAt(column, row) === ROCK && (behind === ROCK || behind === from);
  };
  if (isClear(x, y) && isClear(x + dy, y - dx) && isClear(x - dy, y + dx)) run(x, y, leaving, 1, 0);
  return best;
}
