import type { Box } from './geometry.ts';
import type { Point } from './point.ts';

/** Steps on a lattice, nearest first, with each next to its opposite so that pairs come out balanced. */
const OUTWARD: readonly Point[] = Array.from({ length: 25 * 13 }, (_, i): Point => [(i % 25) - 12, Math.floor(i / 25)])
  .filter(([x, y]) => y > 0 || x >= 0)
  .sort((a, b) => a[0] ** 2 + a[1] ** 2 - b[0] ** 2 - b[1] ** 2)
  .flatMap(([x, y]): Point[] =>
    x === 0 && y === 0
      ? [[0, 0]]
      : [
          [-x, -y],
          [x, y],
        ],
  );

const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

type Test = (at: Point) => boolean;

/** Gives the points of a lattice that are `within` a box and pass a test, one at each call, nearest to `centre` first. */
export function outwardFrom(centre: Point, pitch: number, passes: Test, within = EVERYWHERE): () => Point | undefined {
  let tried = 0;
  return () => {
    while (tried < OUTWARD.length) {
      const offset = OUTWARD[tried++]!;
      const x = centre[0] + offset[0] * pitch;
      const y = centre[1] + offset[1] * pitch;
      if (x < within.left || x > within.right || y < within.top || y > within.bottom) continue;
      if (passes([x, y])) return [x, y];
    }
    return undefined;
  };
}

/** The point nearest to `centre`, on a lattice, that passes a test. */
export const nearest = (centre: Point, pitch: number, passes: Test, within?: Box): Point | undefined =>
  outwardFrom(centre, pitch, passes, within)();
