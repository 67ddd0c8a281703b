import type { Point } from './point.ts';

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const east = b[0] - a[0];
  const south = b[1] - a[1];
  const x = point[0] - a[0];
  const y = point[1] - a[1];
  const along = Math.max(0, Math.min(1, (x * east + y * south) / (east * east + south * south || 1)));
  return Math.sqrt((x - along * east) ** 2 + (y - along * south) ** 2);
}

export function distanceToRing(point: Point, ring: readonly Point[]): number {
  let least = Infinity;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    least = Math.min(least, distanceToSegment(point, ring[j]!, ring[i]!));
  }
  return least;
}
