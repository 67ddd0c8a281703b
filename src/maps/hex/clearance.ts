import type { Box } from '../../plan/geometry.ts';
import type { Point } from '../../plan/point.ts';

/** More than the tiles down the tallest map, so that no two tiles share a key. */
const TILES_DOWN = 40_503;

const dot = (pixels: number): number => Math.floor(pixels) >> 1;

function bitsSet(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/**
 * Remembers which parts of the page are taken, as a bitmap of dots two pixels wide. The dots are kept in tiles of 32 by
 * 32, a row to an integer, so the cost does not depend on how much is drawn or how far apart it lies.
 */
export class Clearance {
  readonly #tiles = new Map<number, Int32Array>();

  take(box: Box): void {
    this.#visit(dot(box.left), dot(box.top), dot(box.right), dot(box.bottom), 'take');
  }

  /** The points must be no farther apart than the line is wide. */
  takeLine(points: readonly Point[], width: number): void {
    const half = width / 2;
    for (const point of points)
      this.#visit(dot(point[0] - half), dot(point[1] - half), dot(point[0] + half), dot(point[1] + half), 'take');
  }

  isFree(box: Box): boolean {
    return this.#visit(dot(box.left), dot(box.top), dot(box.right), dot(box.bottom), 'find') === 0;
  }

  /** How many dots of the box are taken. */
  overlap(box: Box): number {
    return this.#visit(dot(box.left), dot(box.top), dot(box.right), dot(box.bottom), 'count');
  }

  #visit(west: number, north: number, east: number, south: number, deed: 'take' | 'find' | 'count'): number {
    let found = 0;
    for (let column = west >> 5; column <= east >> 5; column++) {
      const mask = (-1 << Math.max(west - column * 32, 0)) & (-1 >>> Math.max(column * 32 + 31 - east, 0));
      for (let row = north >> 5; row <= south >> 5; row++) {
        let tile = this.#tiles.get(column * TILES_DOWN + row);
        if (!tile && deed === 'take') this.#tiles.set(column * TILES_DOWN + row, (tile = new Int32Array(32)));
        if (!tile) continue;
        for (let y = Math.max(north - row * 32, 0), last = Math.min(south - row * 32, 31); y <= last; y++) {
          if (deed === 'take') tile[y]! |= mask;
          else if (deed === 'count') found += bitsSet(tile[y]! & mask);
          else if (tile[y]! & mask) return 1;
        }
      }
    }
    return found;
  }
}
