import { type Box, boxAround, contains } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import type { Curtain } from './curtain.ts';
import { dot, moved, ORIGIN, towards } from './sides.ts';

/** The narrowest way that is left between buildings, so that none can cut a ward in two. */
export const ALLEY = 1.2;

/** The ground inside a wall, as it fills up. Everything on it is convex. */
export class Plot {
  readonly curtain: Curtain;
  readonly #taken: { outline: Outline; box: Box }[] = [];

  constructor(curtain: Curtain) {
    this.curtain = curtain;
  }

  take(outline: Outline): void {
    this.#taken.push({ outline, box: boxAround(outline) });
  }

  /** Takes an outline if it is at least `gap` from everything taken, and says whether it did. */
  claim(outline: Outline, gap = ALLEY): boolean {
    const { left, top, right, bottom } = boxAround(outline);
    const free = this.#taken.every(
      ({ outline: other, box }) =>
        Math.max(box.left - right, left - box.right, box.top - bottom, top - box.bottom) >= gap ||
        isBeyond(outline, other, gap) ||
        isBeyond(other, outline, gap),
    );
    if (free) this.take(outline);
    return free;
  }

  /** Whether a point is inside the wall by at least `margin`. */
  holds(point: Point, margin: number): boolean {
    return this.curtain.sides.every(({ normal, distance }) => dot(point, normal) <= distance - margin);
  }

  isTaken(point: Point): boolean {
    return this.#taken.some(({ outline }) => contains(outline, point));
  }

  /** How far the wall is along `normal`, from a point `aside` of the origin. */
  wallAlong(normal: Point, aside: number): number {
    const start = moved(ORIGIN, normal, 0, aside);
    let least = Infinity;
    for (const side of this.curtain.sides) {
      const closing = dot(side.normal, normal);
      if (closing > 0.01) least = Math.min(least, (side.distance - dot(start, side.normal)) / closing);
    }
    return least;
  }
}

/** Whether all of `other` is at least `gap` outside one of the edges of a clockwise outline. */
function isBeyond(outline: Outline, other: Outline, gap: number): boolean {
  return outline.some((from, i) => {
    const [x, y] = towards(from, outline[(i + 1) % outline.length]!);
    return other.every((point) => (point[0] - from[0]) * y - (point[1] - from[1]) * x >= gap);
  });
}
