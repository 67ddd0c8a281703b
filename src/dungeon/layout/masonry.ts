import type { Door, Plan, Space } from '../../plan/model.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { OUTSIDE } from '../../plan/vocabulary.ts';
import type { Way } from './diggings.ts';
import { edgeOf, type Heading, headingTo, type Square, STEP_X, STEP_Y, stepped } from './grid.ts';

type Leaf = Door['leaf'];

/** The line across the middle of a square, from left to right as one walks. */
export function across(square: Square, heading: Heading): Leaf {
  const [a, b] = edgeOf(square, heading);
  const [dx, dy] = [STEP_X[heading] / 2, STEP_Y[heading] / 2];
  return [
    [a[0] - dx, a[1] - dy],
    [b[0] - dx, b[1] - dy],
  ];
}

/** A corridor one square wide from one leaf to another, bending wherever its squares do. */
export function corridorOutline(squares: readonly Square[], leaving: Heading, start: Leaf, end: Leaf): Outline {
  const left: Point[] = [start[0]];
  const right: Point[] = [start[1]];
  let heading = leaving;
  for (let i = 0; i < squares.length - 1; i++) {
    const at = squares[i]!;
    const next = headingTo(at, squares[i + 1]!);
    if (next === heading) continue;
    const [dx, dy] = [(STEP_Y[heading] + STEP_Y[next]) / 2, -(STEP_X[heading] + STEP_X[next]) / 2];
    left.push([at[0] + 0.5 + dx, at[1] + 0.5 + dy]);
    right.push([at[0] + 0.5 - dx, at[1] + 0.5 - dy]);
    heading = next;
  }
  left.push(end[0], end[1]);
  while (right.length > 0) left.push(right.pop()!);
  return left;
}

const passage = (outline: Outline): Space => ({ shape: 'passage', outline });

/**
 * Adds a built corridor. Its door hangs across the middle of its last square, so it is two passages:
 *
 *     room : passage | passage : room
 */
export function buildCorridor({ spaces, doors }: Plan, { from, to, squares, leaving, arriving }: Way): void {
  const start = edgeOf(stepped(squares[0]!, leaving, -1), leaving);
  const last = squares.at(-1)!;
  const [leaf, end] = [across(last, arriving), edgeOf(last, arriving)];
  const near = spaces.push(passage(corridorOutline(squares, leaving, start, leaf))) - 1;
  const far = spaces.push(passage([leaf[0], end[0], end[1], leaf[1]])) - 1;
  doors.push(
    { kind: 'open', from: from.index, to: near, leaf: start },
    { kind: 'door', from: near, to: far, leaf },
    { kind: 'open', from: far, to: to?.index ?? OUTSIDE, leaf: end },
  );
}
