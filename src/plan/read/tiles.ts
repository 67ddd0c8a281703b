import { boxAround, signedArea } from '../geometry.ts';
import type { Outline, Point } from '../point.ts';
import { refuseVast, type Square } from './sketch.ts';

export const ROCK = -1;

/** A straight stretch of a space's edge, clockwise, with one thing beyond it all the way. */
export interface Stretch {
  readonly from: Point;
  readonly to: Point;
  readonly beyond: number;
}

/** North, east, south, west. */
const WAYS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** Where, in a tile, the side that faces each way begins. */
const SIDE_STARTS: readonly Point[] = [
  [0, 0],
  [0.5, 0],
  [0.5, 0.5],
  [0, 0.5],
];

/** Which space owns each quarter of each square. Quarters, because a door hangs across the middle of its square. */
export class Tiles {
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #owners: Int32Array;

  constructor(squares: readonly Square[]) {
    const { left, top, right, bottom } = boxAround(squares);
    refuseVast((right - left + 1) * (bottom - top + 1));
    [this.#left, this.#top] = [left - 1, top - 1];
    [this.#columns, this.#rows] = [(right - left + 3) * 2, (bottom - top + 3) * 2];
    this.#owners = new Int32Array(this.#columns * this.#rows).fill(ROCK);
  }

  /** A number for the tile that holds a point, or -1 off the map. */
  indexAt([x, y]: Point): number {
    const [column, row] = [Math.floor((x - this.#left) * 2), Math.floor((y - this.#top) * 2)];
    return column < 0 || row < 0 || column >= this.#columns || row >= this.#rows ? -1 : row * this.#columns + column;
  }

  ownerAt(point: Point): number {
    return this.#owners[this.indexAt(point)] ?? ROCK;
  }

  /** Gives a space a square, or just the half of it that lies toward `side`. */
  claim([x, y]: Square, owner: number, side: Point = [0, 0]): void {
    for (const [east, south] of SIDE_STARTS) {
      if ((east - 0.25) * side[0] + (south - 0.25) * side[1] >= 0)
        this.#owners[this.indexAt([x + east, y + south])] = owner;
    }
  }

  /** The rings round every space, by its number. The outermost comes first. */
  rings(): Map<number, Stretch[][]> {
    const rings = new Map<number, Stretch[][]>();
    const walked = new Uint8Array(this.#owners.length);
    this.#owners.forEach((owner, tile) => {
      if (owner === ROCK || walked[tile] || this.#owners[tile - this.#columns] === owner) return;
      if (!rings.has(owner)) rings.set(owner, []);
      rings.get(owner)!.push(this.#walk(tile, walked));
    });
    return rings;
  }

  /** Follows an edge from the north side of a tile, marking each tile whose north side it passes. */
  #walk(start: number, walked: Uint8Array): Stretch[] {
    const owners = this.#owners;
    const strides = WAYS.map(([east, south]) => south * this.#columns + east);
    const marks: { from: Point; side: number; beyond: number }[] = [];
    let [tile, side] = [start, 0];
    do {
      if (side === 0) walked[tile] = 1;
      const beyond = owners[tile + strides[side]!]!;
      if (marks.at(-1)?.side !== side || marks.at(-1)?.beyond !== beyond) {
        const [east, south] = SIDE_STARTS[side]!;
        const from: Point = [
          this.#left + (tile % this.#columns) / 2 + east,
          this.#top + Math.floor(tile / this.#columns) / 2 + south,
        ];
        marks.push({ from, side, beyond });
      }
      const ahead = tile + strides[(side + 1) % 4]!;
      if (owners[ahead] !== owners[start]) side = (side + 1) % 4;
      else if (owners[ahead + strides[side]!] !== owners[start]) tile = ahead;
      else [tile, side] = [ahead + strides[side]!, (side + 3) % 4];
    } while (tile !== start || side !== 0);
    return marks.map(({ from, beyond }, i) => ({ from, beyond, to: marks[(i + 1) % marks.length]!.from }));
  }
}

/** The corners of a ring, clockwise even if it is a hole. */
export function cornersOf(ring: readonly Stretch[]): Outline {
  const level = ({ from, to }: Stretch) => from[1] === to[1];
  const corners = ring.filter((stretch, i) => level(stretch) !== level(ring.at(i - 1)!)).map(({ from }) => from);
  return signedArea(corners) < 0 ? corners.reverse() : corners;
}
