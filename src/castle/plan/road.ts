import type { Point } from '../../plan/point.ts';
import type { Work } from '../../plan/works.ts';
import { moved, towards } from './sides.ts';

const STEPS = 14;
const HALF_WIDTH = 0.9;

/** A road that sets out due north or south. It arrives the same way, or `veering` so many squares to the east. */
export function roadBetween([fromX, fromY]: Point, [toX, toY]: Point, veering = 0): Work {
  // A Bézier curve, whose handles are longer the further it must swing across.
  const handle = (toY - fromY) * Math.min(0.85, 0.33 + Math.abs((toX - fromX) / (toY - fromY)) / 4);
  const along = (t: number): Point => {
    const [early, late, end] = [3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t * t * t];
    return [
      fromX + (toX - fromX) * (late + end) - veering * late,
      fromY + (toY - fromY) * (late + end) + handle * (early - late),
    ];
  };
  const verge = (side: number): Point[] =>
    Array.from({ length: STEPS + 1 }, (_, step) => {
      const at = along(step / STEPS);
      return moved(at, towards(at, along(step / STEPS + 0.001)), 0, side);
    });
  return { kind: 'road', outline: [...verge(-HALF_WIDTH), ...verge(HALF_WIDTH).toReversed()] };
}
