import type { Box } from '../plan/geometry.ts';
import type { Point } from '../plan/point.ts';
import { rounded } from './picture.ts';

/** A Bézier curve: its start, two handles and its end. */
export type Curve = readonly [Point, Point, Point, Point];

export const moved = (from: Point, step: Point, times = 1): Point => [
  from[0] + step[0] * times,
  from[1] + step[1] * times,
];

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const distance = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** A step of length 1 from one point towards another, or east if they are the same. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length === 0 ? [1, 0] : [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** A quarter turn clockwise on the page. */
export const across = (step: Point): Point => [-step[1], step[0]];

/** The direction of a line at one of its points. */
export const headingAt = (line: readonly Point[], i: number): Point =>
  heading(line[i - 1] ?? line[i]!, line[i + 1] ?? line[i]!);

export const boxAt = (centre: Point, width: number, height = width): Box => ({
  left: centre[0] - width / 2,
  top: centre[1] - height / 2,
  right: centre[0] + width / 2,
  bottom: centre[1] + height / 2,
});

export const grown = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

/** The first of the choices that costs least. A choice of infinite cost is never taken. */
export function cheapest<T>(choices: Iterable<T>, costOf: (choice: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const choice of choices) {
    const cost = costOf(choice);
    if (cost < least) [best, least] = [choice, cost];
    if (least === 0) break;
  }
  return best;
}

/** Joins two points, leaving the first and reaching the second in the given directions. */
export function curveBetween(start: Point, leaving: Point, end: Point, arriving: Point): Curve {
  const reach = distance(start, end) * 0.36;
  return [start, moved(start, leaving, reach), moved(end, arriving, -reach), end];
}

/** A smooth line through every point, as one curve for each pair of neighbours. */
export function curvesThrough(points: readonly Point[]): Curve[] {
  return points.slice(1).map((end, i) => curveBetween(points[i]!, headingAt(points, i), end, headingAt(points, i + 1)));
}

export function pointOn(curve: Curve, t: number): Point {
  const u = 1 - t;
  const along = (axis: 0 | 1): number =>
    u * u * (u * curve[0][axis] + 3 * t * curve[1][axis]) + t * t * (3 * u * curve[2][axis] + t * curve[3][axis]);
  return [along(0), along(1)];
}

/** Points about `gap` apart along curves that follow one another, both ends included. */
export function sampled(curves: readonly Curve[], gap: number): Point[] {
  const points = curves.slice(0, 1).map((curve) => curve[0]);
  for (const curve of curves) {
    const steps = Math.ceil(distance(curve[0], curve[3]) / gap);
    for (let step = 1; step <= steps; step++) points.push(pointOn(curve, step / steps));
  }
  return points;
}

/** Where the segment from `a` to `b` crosses the one from `c` to `d`, if it does. */
export function intersection(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const skew = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
  const t = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / skew;
  const u = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / skew;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1 ? between(a, b, t) : undefined;
}

/** Whole pixels take half the room to write. */
export const whole = (point: Point): Point => [Math.round(point[0]), Math.round(point[1])];

export const pointData = (point: Point): string => `${rounded(point[0])} ${rounded(point[1])}`;

/** Both ends are rounded before they are subtracted, so that errors do not add up along a path. */
const stepData = (from: Point, to: Point): string =>
  pointData([rounded(to[0]) - rounded(from[0]), rounded(to[1]) - rounded(from[1])]);

export function lineData(points: readonly Point[]): string {
  const steps = points.slice(1).map((point, i) => stepData(points[i]!, point));
  return `M${pointData(points[0]!)}l${steps.join(' ')}`;
}

/** The pen stays down wherever one curve starts at the end of the last, so that dashes run on. */
export function curveData(curves: readonly Curve[]): string {
  const parts = curves.map(([start, ...rest], i) => {
    const lift = i > 0 && distance(curves[i - 1]![3], start) === 0 ? '' : `M${pointData(start)}`;
    return `${lift}c${rest.map((point) => stepData(start, point)).join(' ')}`;
  });
  return parts.join('');
}

/**
 * A smooth closed line through the middle of each side of a ring. SVG's `t` finds each handle by reflecting the last,
 * which stays exact only because the handles are whole numbers.
 */
export function loopData(ring: readonly Point[]): string {
  const handles = ring.map(whole);
  const middles = handles.map((handle, i) => between(handles.at(i - 1)!, handle, 0.5));
  const [first, ...steps] = middles.map((middle, i) => stepData(middle, middles[(i + 1) % ring.length]!));
  return `M${pointData(middles[0]!)}q${stepData(middles[0]!, handles[0]!)} ${first}t${steps.join(' ')}z`;
}
