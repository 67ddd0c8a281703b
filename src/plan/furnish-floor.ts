import { PROP_SIZES } from './furnish-sizes.ts';
import { type Box, boxAround, centreOf, contains, midpoint, stepped } from './geometry.ts';
import { nearest } from './lattice.ts';
import type { Door, Prop, Space, Stair } from './model.ts';
import type { Outline, Point } from './point.ts';
import { inwardFrom, onFloor, ringsOf } from './space.ts';

/** The ground under something: a rectangle that may be turned. */
export interface Footprint {
  readonly at: Point;
  readonly facing: Point;
  readonly width: number;
  readonly depth: number;
}

/** What is in a room before it is furnished. */
export interface Room {
  readonly index: number;
  readonly space: Space;
  readonly doors: readonly Door[];
  readonly stairs: readonly Stair[];
  readonly props: readonly Prop[];
  /** The roads, steps and gardens of a ward, which nothing may stand on. */
  readonly keptClear: readonly Outline[];
  /** Where someone coming from the site's entrance first stands, and which way they then face. */
  readonly entry: { readonly at: Point; readonly facing: Point };
}

export const UPRIGHT: Point = [0, 1];

/** Half a wall's thickness, and a little air. */
export const WALL_GAP = 0.1;

/** Clockwise on the page. */
export function cornersOf({ at, facing, width, depth }: Footprint): Outline {
  const corner = (aside: number, ahead: number): Point => [
    at[0] + facing[1] * ((aside * width) / 2) + facing[0] * ((ahead * depth) / 2),
    at[1] - facing[0] * ((aside * width) / 2) + facing[1] * ((ahead * depth) / 2),
  ];
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

export function boundsOf({ at, facing, width, depth }: Footprint): Box {
  const across = (Math.abs(facing[1]) * width + Math.abs(facing[0]) * depth) / 2;
  const down = (Math.abs(facing[0]) * width + Math.abs(facing[1]) * depth) / 2;
  return { left: at[0] - across, top: at[1] - down, right: at[0] + across, bottom: at[1] + down };
}

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Whether any edge of a ring comes within a wall's thickness of a footprint, by separating axes. */
function crosses(ring: Outline, { at, facing, width, depth }: Footprint): boolean {
  const across = width / 2 + WALL_GAP - 0.02;
  const down = depth / 2 + WALL_GAP - 0.02;
  const last = ring.at(-1)!;
  let fromX = (last[0] - at[0]) * facing[1] - (last[1] - at[1]) * facing[0];
  let fromY = (last[0] - at[0]) * facing[0] + (last[1] - at[1]) * facing[1];
  for (const corner of ring) {
    const x = (corner[0] - at[0]) * facing[1] - (corner[1] - at[1]) * facing[0];
    const y = (corner[0] - at[0]) * facing[0] + (corner[1] - at[1]) * facing[1];
    const apart =
      Math.min(x, fromX) >= across ||
      Math.max(x, fromX) <= -across ||
      Math.min(y, fromY) >= down ||
      Math.max(y, fromY) <= -down ||
      Math.abs(fromX * y - fromY * x) >= across * Math.abs(y - fromY) + down * Math.abs(x - fromX);
    if (!apart && (x !== fromX || y !== fromY)) return true;
    fromX = x;
    fromY = y;
  }
  return false;
}

const grown = ({ at, facing, width, depth }: Footprint, by: number): Footprint => ({
  at,
  facing,
  width: width + by,
  depth: depth + by,
});

const square = (at: Point, side: number): Box => boundsOf({ at, facing: UPRIGHT, width: side, depth: side });

/** The ground kept for a number. On a wide map numbers are written larger, where there is room. */
const SMALL_NUMBER = { width: 1.06, depth: 0.84 };
const LARGE_NUMBER = { width: 1.7, depth: 1.2 };

/** A room's floor, and how much of it is taken. */
export class Floor {
  readonly room: Room;
  readonly box: Box;
  readonly #walls: Outline[];
  readonly #hollows: Outline[];
  readonly #doorways: Box[];
  readonly #taken: Box[] = [];
  #numberSize: { readonly width: number; readonly depth: number };
  readonly #gangway: number;
  #anchor: Point;
  #number: Box;

  /** `ease` is 1, or less in a room so crowded that doors and gangways must do with less room. */
  constructor(room: Room, scale: number, ease: number) {
    const { space, doors, stairs, props } = room;
    this.room = room;
    this.box = boxAround(space.outline);
    this.#walls = ringsOf(space);
    this.#hollows = [...room.keptClear];
    this.#doorways = doors.map((door) => {
      const [[a, b], facing, depth] = [door.leaf, inwardFrom(door, space), 0.2 + 0.6 * ease * ease];
      const width = Math.hypot(b[0] - a[0], b[1] - a[1]) - 0.1;
      return boundsOf({ at: stepped(midpoint(a, b), facing, depth / 2), facing, width, depth });
    });
    for (const { at, heading } of stairs)
      this.#taken.push(square(at, 1), square(stepped(at, heading, -0.6 * ease), 0.7));
    for (const { kind, at, outline, facing = UPRIGHT } of props) {
      const [width, depth] = PROP_SIZES[kind];
      if (kind === 'water') continue;
      if (outline) this.#hollows.push(outline);
      else this.take({ at, facing, width: width * scale, depth: depth * scale });
    }
    const roomy = ease === 1 && Math.min(this.box.right - this.box.left, this.box.bottom - this.box.top) >= 5;
    this.#numberSize = roomy ? LARGE_NUMBER : SMALL_NUMBER;
    this.#gangway = 0.75 * ease;
    this.#anchor = space.anchor ?? centreOf(this.box);
    this.#number = boundsOf(this.#numberAt(this.#anchor));
  }

  get anchor(): Point {
    return this.#anchor;
  }

  #numberAt(at: Point): Footprint {
    return { at, facing: UPRIGHT, width: this.#numberSize.width, depth: this.#numberSize.depth };
  }

  #putNumber(at: Point): void {
    this.#anchor = at;
    this.#number = boundsOf(this.#numberAt(at));
  }

  /** Moves the number to the nearest free ground that suits, if there is any. */
  moveNumber(suits: (number: Footprint) => boolean): void {
    const to = nearest(
      this.#anchor,
      0.25,
      (at) => this.fits(this.#numberAt(at), 'number') && suits(this.#numberAt(at)),
      this.rangeOf(this.#numberAt(this.#anchor)),
    );
    if (to) return this.#putNumber(to);
    if (this.#numberSize === SMALL_NUMBER) return;
    this.#numberSize = SMALL_NUMBER;
    this.#putNumber(this.#anchor);
    this.moveNumber(suits);
  }

  /** In a closet the number takes the middle and leaves only slivers, so it stands aside, even before a door. */
  nudgeNumber(): void {
    if (this.box.bottom - this.box.top > 3) return;
    const to = stepped(this.#anchor, UPRIGHT, this.room.entry.facing[1] > 0.5 ? -0.35 : 0.35);
    if (this.fits(this.#numberAt(to), 'both')) this.#putNumber(to);
  }

  /** A box that the middle of something of this size and facing cannot leave and still fit. */
  rangeOf(footprint: Footprint): Box {
    const { right: across, bottom: down } = boundsOf({ ...footprint, at: [0, 0] });
    const { left, top, right, bottom } = this.box;
    return { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
  }

  /** Whether it lies wholly on open floor. `over` names what it is allowed to cover. */
  fits(footprint: Footprint, over?: 'number' | 'doorways' | 'both'): boolean {
    const bounds = boundsOf(footprint);
    const { left, top, right, bottom } = this.box;
    if (bounds.left < left || bounds.top < top || bounds.right > right || bounds.bottom > bottom) return false;
    if (over !== 'number' && over !== 'both' && overlap(bounds, this.#number)) return false;
    for (const box of this.#taken) if (overlap(bounds, box)) return false;
    if (over !== 'doorways' && over !== 'both')
      for (const box of this.#doorways) if (overlap(bounds, box)) return false;
    if (!onFloor(this.room.space, footprint.at)) return false;
    for (const ring of this.#walls) if (crosses(ring, footprint)) return false;
    // Nothing stands at the very brink, where it might block a bridge.
    for (const ring of this.#hollows)
      if (contains(ring, footprint.at) || crosses(ring, grown(footprint, this.#gangway / 2))) return false;
    return true;
  }

  /** Whether one could walk by something that reaches so far from its middle toward `facing`, as in a tunnel one cannot. */
  leavesWayPast(at: Point, facing: Point, reach: number): boolean {
    const way = { at: stepped(at, facing, reach + this.#gangway / 2), facing, width: 0.1, depth: this.#gangway };
    return !this.#walls.some((ring) => crosses(ring, way));
  }

  take(footprint: Footprint): void {
    this.#taken.push(boundsOf(grown(footprint, 0.04)));
  }
}
