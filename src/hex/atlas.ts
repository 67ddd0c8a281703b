import type { Direction, Grid, Hex } from './model.ts';

/** A hex with its place among the others. */
export interface Cell {
  readonly number: string;
  readonly hex: Hex;
  /** Its position in `Atlas.cells`. */
  readonly index: number;
  /** Axial coordinates, in which each direction is the same step everywhere. */
  readonly q: number;
  readonly r: number;
  /** The centre, with y downward. Neighbouring centres are 1 apart. */
  readonly x: number;
  readonly y: number;
  /** By direction; nothing where the map ends. */
  readonly neighbours: readonly (Cell | undefined)[];
}

export interface Atlas {
  readonly grid: Grid;
  /** Column by column, then row by row. */
  readonly cells: readonly Cell[];
  readonly byNumber: ReadonlyMap<string, Cell>;
}

export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3, 4, 5];

const RISE = Math.sqrt(3) / 2;
type Pair = readonly [number, number];

/** Axial steps by direction. A pointy top starts one step later, at northeast. */
const STEPS: readonly Pair[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const NAMES = {
  flat: ['north', 'northeast', 'southeast', 'south', 'southwest', 'northwest'],
  pointy: ['northeast', 'east', 'southeast', 'southwest', 'west', 'northwest'],
};

const axialStep = (grid: Grid, direction: Direction): Pair => STEPS[turned(direction, grid.top === 'flat' ? 0 : 1)]!;

function offsetToAxial(grid: Grid, column: number, row: number): Pair {
  const lag = (line: number): number => (line + (grid.shifted === 'even' ? 1 : 0)) >> 1;
  return grid.top === 'flat' ? [column, row - lag(column)] : [column - lag(row), row];
}

function axialToPoint(grid: Grid, q: number, r: number): Pair {
  return grid.top === 'flat' ? [q * RISE, r + q / 2] : [q + r / 2, r * RISE];
}

export function layOut(grid: Grid, hexes: Readonly<Record<string, Hex>>): Atlas {
  const cells = Object.entries(hexes)
    .sort(([, a], [, b]) => a.column - b.column || a.row - b.row)
    .map(([number, hex], index) => {
      const [q, r] = offsetToAxial(grid, hex.column, hex.row);
      const [x, y] = axialToPoint(grid, q, r);
      return { number, hex, index, q, r, x, y, neighbours: [] as (Cell | undefined)[] };
    });
  const columns = new Map<number, Map<number, Cell>>();
  for (const cell of cells) columns.getOrInsertComputed(cell.q, () => new Map()).set(cell.r, cell);
  const steps = DIRECTIONS.map((direction) => axialStep(grid, direction));
  for (const cell of cells) cell.neighbours = steps.map(([q, r]) => columns.get(cell.q + q)?.get(cell.r + r));
  return { grid, cells, byNumber: new Map(cells.map((cell) => [cell.number, cell])) };
}

/** Turns clockwise by sixths of a circle; a negative number turns left. */
export function turned(direction: Direction, sixths: number): Direction {
  return (((direction + sixths) % 6) + 6) % 6;
}

export function directionName(grid: Grid, direction: Direction): string {
  return NAMES[grid.top][direction]!;
}

/** From a hex's centre to the centre of its neighbour. */
export function directionVector(grid: Grid, direction: Direction): Pair {
  return axialToPoint(grid, ...axialStep(grid, direction));
}

/** The side of `from` that faces `to` most nearly. */
export function directionTowards(grid: Grid, from: Cell, to: Cell): Direction {
  const facing = DIRECTIONS.map((direction) => {
    const [x, y] = directionVector(grid, direction);
    return x * (to.x - from.x) + y * (to.y - from.y);
  });
  return facing.indexOf(Math.max(...facing));
}

export function hexesApart(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
}

export const isLand = (cell: Cell): boolean => cell.hex.terrain !== 'water';

/** Every cell within `steps` of `start` by way of cells that `passes`, nearest first, `start` included. */
export function flood(start: Cell, passes: (cell: Cell) => boolean, steps = Infinity): Cell[] {
  const reached = [start];
  const seen = new Set(reached);
  for (let away = 0, i = 0; away < steps && i < reached.length; away++) {
    for (const ringEnd = reached.length; i < ringEnd; i++) {
      for (const next of reached[i]!.neighbours) {
        if (!next || seen.has(next) || !passes(next)) continue;
        seen.add(next);
        reached.push(next);
      }
    }
  }
  return reached;
}
