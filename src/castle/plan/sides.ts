import { type Box, unitCircle } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';

// A castle is laid out with its gate to the south, and turned when it is finished.
export const SOUTH: Point = [0, 1];
export const NORTH: Point = [0, -1];
export const EAST: Point = [1, 0];
export const WEST: Point = [-1, 0];
export const ORIGIN: Point = [0, 0];

export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const apart = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** The point so far `ahead` of another along a unit step, and so far `aside`, clockwise from it. */
export const moved = ([x, y]: Point, [stepX, stepY]: Point, ahead: number, aside = 0): Point => [
  x + stepX * ahead - stepY * aside,
  y + stepY * ahead + stepX * aside,
];

export function towards(from: Point, to: Point): Point {
  const length = apart(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** The unit step so many degrees clockwise from south, exact along the grid. */
export function bearing(degrees: number): Point {
  const [x, y] = unitCircle(degrees / 360 + 0.25);
  return degrees % 90 === 0 ? [Math.round(x) + 0, Math.round(y) + 0] : [x, y];
}

export const rectangle = ({ left, top, right, bottom }: Box): Outline => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const boxAbout = ([x, y]: Point, halfWidth: number, halfDepth = halfWidth): Box => ({
  left: x - halfWidth,
  top: y - halfDepth,
  right: x + halfWidth,
  bottom: y + halfDepth,
});

/**
 * One edge of a convex shape, which lies `distance` from the origin along its outward `normal`. A clockwise list of
 * these makes a wall, and adding to each distance gives its other face.
 */
export interface Side {
  readonly normal: Point;
  readonly distance: number;
}

/** The corners of a shape grown by `offset`. Side `i` runs from corner `i` to the next. */
export function faceOf(sides: readonly Side[], offset = 0, origin = ORIGIN): Outline {
  return sides.map((side, i): Point => {
    const before = sides.at(i - 1)!;
    const [a, b] = [before.normal, side.normal];
    const [p, q] = [before.distance + offset, side.distance + offset];
    const cross = a[0] * b[1] - a[1] * b[0];
    return [origin[0] + (p * b[1] - q * a[1]) / cross, origin[1] + (q * a[0] - p * b[0]) / cross];
  });
}

/** How far something extends in any direction, which is all that a wall needs to know to enclose it. */
export type Reach = (normal: Point) => number;

export const reachOf =
  (points: readonly Point[], margin = 0): Reach =>
  (normal) => {
    let most = -Infinity;
    for (const point of points) most = Math.max(most, dot(point, normal));
    return most + margin;
  };

export const ovalReach =
  (centre: Point, halfWidth: number, halfDepth: number): Reach =>
  (normal) =>
    dot(centre, normal) + Math.hypot(halfWidth * normal[0], halfDepth * normal[1]);

export const sidesAround = (reach: Reach, normals: readonly Point[]): Side[] =>
  normals.map((normal) => ({ normal, distance: reach(normal) }));

/** Normals for a curve, clockwise from south. */
export const allRound = (count: number): Point[] => Array.from({ length: count }, (_, i) => bearing((360 * i) / count));

/** The same without south's neighbours, so that the first side is flat for long enough to take a doorway. */
export const roundWithFlat = (count: number): Point[] => allRound(count).filter((_, i) => i !== 1 && i !== count - 1);

/** An opening in a wall that faces `normal`, by its two ends. */
export type Leaf = [Point, Point];
export const leafAt = (middle: Point, normal: Point, width: number): Leaf => [
  moved(middle, normal, 0, -width / 2),
  moved(middle, normal, 0, width / 2),
];
