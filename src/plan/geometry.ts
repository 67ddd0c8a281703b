import type { Outline, Point } from './point.ts';
import { COMPASS, type Compass } from './vocabulary.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

// The busiest functions here index their points, because the engine takes a pair apart through an iterator.
export function boxAround(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < points.length; i++) {
    const x = points[i]![0];
    const y = points[i]![1];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return { left, top, right, bottom };
}

export const centreOf = ({ left, top, right, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

export const midpoint = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export const stepped = (from: Point, way: Point, distance: number): Point => [
  from[0] + way[0] * distance,
  from[1] + way[1] * distance,
];

/** Rounds to the two decimals that plans are stored with. Adding 0 turns -0 into 0. */
export const snapped = (x: number, y: number): Point => [Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];

/** In squares, by the shoelace formula. Positive for an outline that runs clockwise on the page. */
export function signedArea(outline: Outline): number {
  let twice = 0;
  for (let i = 0; i < outline.length; i++) {
    const from = outline[i]!;
    const to = outline[(i + 1) % outline.length]!;
    twice += from[0] * to[1] - to[0] * from[1];
  }
  return twice / 2;
}

/** By the even-odd rule. A point on the edge may fall either way. */
export function contains(outline: Outline, point: Point): boolean {
  const x = point[0];
  const y = point[1];
  let inside = false;
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const a = outline[i]!;
    const b = outline[j]!;
    if (a[1] > y !== b[1] > y && x < a[0] + ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

/** The nearest of the eight compass points to a step on the page. */
export function compassOf([x, y]: Point): Compass {
  const slack = Math.SQRT2 - 1;
  const east = Math.abs(x) < Math.abs(y) * slack ? 0 : Math.sign(x);
  const south = Math.abs(y) < Math.abs(x) * slack ? 0 : Math.sign(y);
  return COMPASS[[7, 0, 1, 6, 0, 2, 5, 4, 3][(south + 1) * 3 + east + 1]!]!;
}

/** The point at a fraction of a full turn clockwise from east. A series, because engines disagree on `Math.sin`. */
export function unitCircle(turns: number): Point {
  const angle = (turns - Math.round(turns)) * 2 * Math.PI;
  let [x, y, term] = [0, 0, 1];
  for (let n = 0; n < 24; n += 2) {
    x += term;
    y += term *= angle / (n + 1);
    term *= -angle / (n + 2);
  }
  return [x, y];
}
