import type { Point } from '../../plan/point.ts';
import type { Work } from '../../plan/works.ts';
import { moved, towards } from './sides.ts';

const STEPS = 10;

/** A road that sets out due north or south, and swings across to arrive heading `drift` squares east for each one on. */
export function roadBetween([fromX, fromY]: Point, [toX, toY]: Point, drift = 0): Work {
  const along = (t: number): Point => [
    fromX + (toX - fromX) * t * t * (3 - 2 * t) + drift * Math.abs(toY - fromY) * t * t * (t - 1),
    fromY + (toY - fromY) * t,
  ];
  const verge = (side: number): Point[] =>
    Array.from({ length: STEPS + 1 }, (_, step) => {
      const t = step / STEPS;
      return moved(along(t), towards(along(t), along(t + 0.001)), 0, side);
    });
  return { kind: 'road', outline: [...verge(-0.9), ...verge(0.9).toReversed()] };
}
