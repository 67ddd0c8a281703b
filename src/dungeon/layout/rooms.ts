import { type Box, signedArea, snapped, unitCircle } from '../../plan/geometry.ts';
import type { Prop } from '../../plan/model.ts';
import type { Outline, Point } from '../../plan/point.ts';
import type { Shape } from '../../plan/vocabulary.ts';
import type { Heading, Square } from './grid.ts';

export type RoomShape = Exclude<Shape, 'passage' | 'yard'>;

/** A room before it has a place, in squares, as seen from its way in. */
export interface Form {
  readonly shape: RoomShape;
  readonly width: number;
  readonly depth: number;
}

export interface Room {
  readonly form: Form;
  readonly box: Box;
  /** The way one walks on coming in. An apse is at the far end. */
  readonly heading: Heading;
  /** Left and right are exchanged. */
  readonly flipped: boolean;
}

/** The first and last squares of a wall that can take a door, as columns or as rows. */
export type Span = readonly [number, number];

/** Places a form so that one comes in at `threshold`, which is `offset` squares from its west or north wall. */
export function roomAt(form: Form, threshold: Square, heading: Heading, offset: number, flipped = false): Room {
  const { width, depth } = form;
  const upright = heading % 2 === 0;
  const left = threshold[0] - (upright ? offset : heading === 1 ? 0 : depth - 1);
  const top = threshold[1] - (upright ? (heading === 2 ? 0 : depth - 1) : offset);
  const box = { left, top, right: left + (upright ? width : depth), bottom: top + (upright ? depth : width) };
  return { form, box, heading, flipped };
}

/** The point so many squares from the left wall and from the wall that one comes in by. */
function pointIn({ form, box, heading, flipped }: Room, fromLeft: number, along: number): Point {
  const across = flipped ? form.width - fromLeft : fromLeft;
  if (heading === 0) return snapped(box.left + across, box.bottom - along);
  if (heading === 1) return snapped(box.left + along, box.top + across);
  if (heading === 2) return snapped(box.right - across, box.top + along);
  return snapped(box.right - along, box.bottom - across);
}

/** From corners listed as `across, along, across, along...`. */
function outlineIn(room: Room, corners: readonly number[]): Outline {
  const outline: Outline = [];
  for (let i = 0; i < corners.length; i += 2) outline.push(pointIn(room, corners[i]!, corners[i + 1]!));
  return room.flipped ? outline.reverse() : outline;
}

/**
 * A quarter circle about the origin, from west to ahead. It stops half a square short at each end, where a wall is
 * flat for one square so that a door can lie on it.
 */
function quadrant(diameter: number): number[] {
  const half = diameter / 2;
  const radius = Math.sqrt(half * half + 0.25);
  const start = 0.5 / radius / (2 * Math.PI);
  const pieces = diameter + 1;
  const arc = [-half, 0.5];
  for (let i = 1; i < pieces; i++) {
    const [x, y] = unitCircle(start + ((0.25 - 2 * start) * i) / pieces);
    arc.push(-x * radius, y * radius);
  }
  arc.push(-0.5, half);
  return arc;
}

/** A half circle about a centre, clockwise: the far half if `sign` is 1, and the near half if -1. */
function semicircle(diameter: number, across: number, along: number, sign: number): number[] {
  const arc = quadrant(diameter);
  const corners: number[] = [];
  for (let i = 0; i < arc.length; i += 2) corners.push(across + sign * arc[i]!, along + sign * arc[i + 1]!);
  for (let i = arc.length - 2; i >= 0; i -= 2) corners.push(across - sign * arc[i]!, along + sign * arc[i + 1]!);
  return corners;
}

function cornersOf({ shape, width: w, depth: d }: Form): number[] {
  const cut = Math.min(w, d) >= 7 ? 2 : w > 3 ? 1 : 0.75;
  switch (shape) {
    case 'round':
      return [...semicircle(w, w / 2, d / 2, 1), ...semicircle(w, w / 2, d / 2, -1)];
    case 'octagon':
      return [0, cut, 0, d - cut, cut, d, w - cut, d, w, d - cut, w, cut, w - cut, 0, cut, 0];
    case 'apsed': {
      if (w < 7) return [0, 0, ...semicircle(w, w / 2, d - w / 2, 1), w, 0];
      // A wide nave has shoulders, and an apse narrower than itself.
      const nave = d - (w - 3) / 2;
      return [0, 0, 0, nave, ...semicircle(w - 2, w / 2, nave - 0.5, 1), w, nave, w, 0];
    }
    case 'cross': {
      const [near, far] = [d > w ? d - w + cut : cut, d - cut];
      const left = [cut, 0, cut, near, 0, near, 0, far, cut, far, cut, d];
      return [...left, w - cut, d, w - cut, far, w, far, w, near, w - cut, near, w - cut, 0];
    }
    case 'ell':
      return [0, 0, 0, d, (w + 1) >> 1, d, (w + 1) >> 1, (d + 1) >> 1, w, (d + 1) >> 1, w, 0];
    default:
      return [0, 0, 0, d, w, d, w, 0];
  }
}

const blueprints = new WeakMap<Form, { corners: number[]; squares: number }>();

/** Forms come from a short list, so the work on each is done once. */
function blueprintOf(form: Form): { corners: number[]; squares: number } {
  let blueprint = blueprints.get(form);
  if (!blueprint) {
    const corners = cornersOf(form);
    blueprint = { corners, squares: signedArea(outlineIn(roomAt(form, [0, 0], 0, 0), corners)) };
    blueprints.set(form, blueprint);
  }
  return blueprint;
}

/** For a cave, the box that it will be hollowed from. */
export const outlineOf = (room: Room): Outline => outlineIn(room, blueprintOf(room.form).corners);

export const squaresIn = (form: Form): number => blueprintOf(form).squares;

/** Where doors can go in the north, east, south and west walls: wherever an outline runs along its own box. */
export function socketsOf(outline: Outline, box: Box): (Span | undefined)[] {
  const spans: (Span | undefined)[] = [undefined, undefined, undefined, undefined];
  let a = outline.at(-1)!;
  for (const b of outline) {
    const level = a[1] === b[1] && (a[1] === box.top || a[1] === box.bottom);
    if (level || (a[0] === b[0] && (a[0] === box.left || a[0] === box.right))) {
      const axis = level ? 0 : 1;
      const first = Math.ceil(Math.min(a[axis], b[axis]));
      const last = Math.floor(Math.max(a[axis], b[axis])) - 1;
      if (first <= last) spans[level ? (a[1] === box.top ? 0 : 2) : a[0] === box.left ? 3 : 1] = [first | 0, last | 0];
    }
    a = b;
  }
  return spans;
}

/** The square of rock just outside a wall, in the given column or row. */
export function squareBeyond(box: Box, wall: Heading, position: number): Square {
  if (wall % 2 === 0) return [position, wall === 0 ? box.top - 1 : box.bottom];
  return [wall === 3 ? box.left - 1 : box.right, position];
}

/** A chasm leaves this many squares of ledge at each end of its hall. */
const LEDGE = 2;

/** Where the number goes in a masonry room. */
export function anchorOf(room: Room): Point {
  const { shape, width, depth } = room.form;
  if (shape === 'chasm') return pointIn(room, width / 2, depth - LEDGE / 2);
  if (shape === 'ell') return pointIn(room, ((width + 1) >> 1) / 2, ((depth + 1) >> 1) / 2);
  return pointIn(room, width / 2, shape === 'cross' ? depth - width / 2 : depth / 2);
}

/** The pillars or the chasm that a shape is named for. */
export function fixturesOf(room: Room, space: number): Prop[] {
  const { shape, width, depth } = room.form;
  const props: Prop[] = [];
  if (shape === 'pillared') {
    // Pillars stand on grid lines, so that none is in front of a door.
    const aisle = width >= 9 ? 2 : 1;
    const pace = depth % 2 === 0 ? 2 : 1;
    for (let along = 1; along < depth; along += pace) {
      for (const across of [aisle, width - aisle])
        props.push({ kind: 'pillar', space, at: pointIn(room, across, along) });
    }
  }
  if (shape === 'chasm') {
    const [near, far, bank] = [LEDGE + 0.3, depth - LEDGE - 0.3, (width - 1) / 2];
    for (const left of [0, bank + 1]) {
      const [right, middle, lean] = [left + bank, left + bank / 2, left === 0 ? 0.25 : -0.25];
      const farLip = [left, far + lean, middle - 0.3, far - lean, middle + 0.3, far + 0.2, right, far];
      const nearLip = [right, near - lean, middle + 0.2, near + 0.3, middle - 0.4, near - 0.2, left, near + lean];
      const outline = outlineIn(room, [...farLip, ...nearLip]);
      props.push({ kind: 'pit', space, at: pointIn(room, middle, depth / 2), outline });
    }
  }
  return props;
}
