import { FillRule, intersect, type Path64, union } from 'clipper2-ts';
import { boxAround, centreOf, signedArea, snapped, unitCircle } from '../geometry.ts';
import type { Outline, Point } from '../point.ts';
import { type SketchedRoom, type Square } from './sketch.ts';

/** Clipper works in whole numbers, and plans in hundredths. */
const pathOf = (outline: Outline): Path64 =>
  outline.map(([x, y]) => ({ x: Math.round(x * 100), y: Math.round(y * 100) }));
const outlineOf = (path: Path64): Outline => path.map(({ x, y }) => snapped(x / 100, y / 100));

function rectangle(points: readonly Point[]): Outline {
  const { left, top, right, bottom } = boxAround(points);
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/**
 * A round or many-sided room within its box, with a neck of floor out to each opening in the box's sides.
 * Nothing, if the shape does not reach them all.
 */
export function inscribed(
  box: Outline,
  form: NonNullable<SketchedRoom['form']>,
  openings: readonly (readonly [Point, Point])[],
): Outline | undefined {
  const bounds = boxAround(box);
  const [x, y] = centreOf(bounds);
  const sides = form === 'round' ? 32 : form.sides;
  const corners = Array.from({ length: sides }, (_, i) =>
    unitCircle((i + (form !== 'round' && sides % 8 === 0 ? 0.5 : 0)) / sides - 0.25),
  );
  const reach = sides === 8 ? boxAround(corners).right : 1;
  const body = corners.map(([east, south]): Point => [
    x + (east * (bounds.right - x)) / reach,
    y + (south * (bounds.bottom - y)) / reach,
  ]);
  const necks = openings.map(([a, b]) => rectangle([a, b, a[1] === b[1] ? [a[0], y] : [x, a[1]]]));
  const pieces = union([body, ...necks].map(pathOf), FillRule.NonZero)
    .map(outlineOf)
    .filter((piece) => signedArea(piece) > 0);
  return pieces.length === 1 ? pieces[0] : undefined;
}

/** The sheets of water that some squares make on a floor. */
export function sheetsOfWater(squares: readonly Square[], floor: Outline): Outline[] {
  const wet = squares.map(([x, y]) =>
    pathOf(
      rectangle([
        [x, y],
        [x + 1, y + 1],
      ]),
    ),
  );
  return intersect(union(wet, FillRule.NonZero), [pathOf(floor)], FillRule.NonZero)
    .map(outlineOf)
    .filter((sheet) => signedArea(sheet) > 0.1);
}
