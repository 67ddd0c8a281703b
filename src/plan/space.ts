import { distanceToRing } from './distance.ts';
import { contains, midpoint, stepped } from './geometry.ts';
import type { Door, Plan, Space } from './model.ts';
import type { Outline, Point } from './point.ts';

/** Less floor than this, in squares, is a doorway and not a passage. */
export const LEAST_PASSAGE = 1.5;

/** A space's outline, and then its holes. */
export const ringsOf = ({ outline, holes = [] }: Space): Outline[] => [outline, ...holes];

export function distanceToWall(point: Point, { outline, holes = [] }: Space): number {
  return holes.reduce((least, hole) => Math.min(least, distanceToRing(point, hole)), distanceToRing(point, outline));
}

export const onFloor = ({ outline, holes }: Space, point: Point): boolean =>
  !holes?.some((hole) => contains(hole, point)) && contains(outline, point);

/** The doors of each space, by its position in `spaces`. */
export function doorsBySpace({ spaces, doors }: Plan): Door[][] {
  const doorsOf = spaces.map((): Door[] => []);
  for (const door of doors) {
    doorsOf[door.from]!.push(door);
    if (typeof door.to === 'number') doorsOf[door.to]!.push(door);
  }
  return doorsOf;
}

/** The unit step from a door's leaf into a space that it opens on. */
export function inwardFrom({ leaf: [a, b] }: Door, space: Space): Point {
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const across: Point = [(a[1] - b[1]) / length, (b[0] - a[0]) / length];
  return onFloor(space, stepped(midpoint(a, b), across, 0.1)) ? across : [-across[0], -across[1]];
}
