import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';

/** Quarter turns clockwise from north. It names both a way to walk and the wall that one then meets. */
export type Heading = 0 | 1 | 2 | 3;
export const HEADINGS: readonly Heading[] = [0, 1, 2, 3];
export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [-1, 0, 1, 0] as const;

export const turned = (heading: Heading, quarters: number): Heading => ((heading + quarters) & 3) as Heading;

/** A square of the grid, named by its top left corner. */
export type Square = Point;

/** `imul` never gives -0, which would make the engine keep every square as floating point. */
export const stepped = (from: Square, heading: Heading, steps = 1): Square => [
  from[0] + Math.imul(STEP_X[heading], steps),
  from[1] + Math.imul(STEP_Y[heading], steps),
];

/** The way from one square to another in the same row or column. */
export const headingTo = (from: Square, to: Square): Heading =>
  to[0] > from[0] ? 1 : to[0] < from[0] ? 3 : to[1] > from[1] ? 2 : 0;

/** The edge that one crosses on leaving a square, from its left end to its right. */
export function edgeOf(square: Square, heading: Heading): [Point, Point] {
  const [x, y] = [square[0], square[1]];
  return [
    [x + (heading === 1 || heading === 2 ? 1 : 0), y + (heading >= 2 ? 1 : 0)],
    [x + (heading <= 1 ? 1 : 0), y + (heading === 1 || heading === 2 ? 1 : 0)],
  ];
}

/** What an unclaimed square holds. */
export const ROCK = -1;

const SLACK = 44;

/** Which space holds each square of a floor. It has no edges: it grows as squares are claimed. */
export class Grid {
  #left = 0;
  #top = 0;
  #width = 0;
  #height = 0;
  #owners = new Int16Array(0);

  ownerAt(x: number, y: number): number {
    const column = x - this.#left;
    const row = y - this.#top;
    if (column < 0 || row < 0 || column >= this.#width || row >= this.#height) return ROCK;
    return this.#owners[row * this.#width + column]!;
  }

  claim(x: number, y: number, owner: number): void {
    if (x < this.#left || y < this.#top || x >= this.#left + this.#width || y >= this.#top + this.#height) {
      this.#reach(x, y);
    }
    this.#owners[(y - this.#top) * this.#width + x - this.#left] = owner;
  }

  claimBox({ left, top, right, bottom }: Box, owner: number): void {
    // Claiming two corners makes sure that the grid reaches all of it.
    this.claim(left, top, owner);
    this.claim(right - 1, bottom - 1, owner);
    for (let y = top; y < bottom; y++) {
      const start = (y - this.#top) * this.#width - this.#left;
      for (let x = left; x < right; x++) this.#owners[start + x] = owner;
    }
  }

  /** Each run of claimed squares along a row: x, y, length and owner. */
  runs(): [number, number, number, number][] {
    const runs: [number, number, number, number][] = [];
    for (let y = this.#top; y < this.#top + this.#height; y++) {
      for (let x = this.#left; x < this.#left + this.#width; x++) {
        const owner = this.ownerAt(x, y);
        if (owner === ROCK) continue;
        if (owner === this.ownerAt(x - 1, y)) runs.at(-1)![2]++;
        else runs.push([x, y, 1, owner]);
      }
    }
    return runs;
  }

  /** Whether a room could stand here with a square of rock all round it. */
  hasRoomFor({ left, top, right, bottom }: Box): boolean {
    const owners = this.#owners;
    const first = Math.max(left - 1 - this.#left, 0);
    const last = Math.min(right - this.#left, this.#width - 1);
    const lastRow = Math.min(bottom - this.#top, this.#height - 1);
    for (let row = Math.max(top - 1 - this.#top, 0); row <= lastRow; row++) {
      const start = row * this.#width;
      for (let at = start + first; at <= start + last; at++) if (owners[at] !== ROCK) return false;
    }
    return true;
  }

  /** Whether a square and the eight around it hold only rock and the spaces named. */
  touchesOnly(x: number, y: number, one: number, other: number): boolean {
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        const owner = this.ownerAt(column, row);
        if (owner !== ROCK && owner !== one && owner !== other) return false;
      }
    }
    return true;
  }

  /** Whether a corridor could run through these squares, touching a space only at each end. */
  hasWayFor(squares: readonly Square[], from: number, to: number): boolean {
    const last = squares.length - 1;
    return squares.every((at, i) => this.touchesOnly(at[0], at[1], i === 0 ? from : ROCK, i === last ? to : ROCK));
  }

  #reach(x: number, y: number): void {
    if (this.#width === 0) [this.#left, this.#top] = [x, y];
    const slack = Math.max(SLACK, this.#width >> 1);
    const [right, bottom] = [this.#left + this.#width, this.#top + this.#height];
    const left = Math.min(this.#left, x - slack);
    const top = Math.min(this.#top, y - slack);
    const width = Math.max(right, x + slack) - left;
    const height = Math.max(bottom, y + slack) - top;
    const owners = new Int16Array(width * height).fill(ROCK);
    for (let row = 0; row < this.#height; row++) {
      const old = this.#owners.subarray(row * this.#width, (row + 1) * this.#width);
      owners.set(old, (row + this.#top - top) * width + this.#left - left);
    }
    [this.#left, this.#top, this.#width, this.#height, this.#owners] = [left, top, width, height, owners];
  }
}
