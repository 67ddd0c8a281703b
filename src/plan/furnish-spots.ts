import { type Floor, type Footprint, UPRIGHT, WALL_GAP } from './furnish-floor.ts';
import { centreOf, stepped } from './geometry.ts';
import type { Point } from './point.ts';

export type Size = readonly [width: number, depth: number];

/** A point on a wall, and the unit step from it into the room. */
export interface Spot {
  readonly at: Point;
  readonly facing: Point;
}

/** Spots about half a square apart, clockwise. In a built room they fall on the middles and edges of squares. */
export function wallSpots({ room: { space } }: Floor): Spot[] {
  const spots: Spot[] = [];
  space.outline.forEach((from, i) => {
    const to = space.outline[(i + 1) % space.outline.length]!;
    const length = Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
    if (length === 0) return;
    const along: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    const facing: Point = [-along[1], along[0]];
    const parts = Math.max(2, Math.round(length * 2));
    for (let part = 1; part < parts; part++) spots.push({ at: stepped(from, along, (length * part) / parts), facing });
  });
  return spots;
}

/** With its back to the wall, or a little out from one that curves. */
export function against(
  { at, facing }: Spot,
  [width, depth]: Size,
  floor: Floor,
  upright: boolean,
): Footprint | undefined {
  const curved = floor.room.space.outline.length > 6;
  const reach = upright ? (Math.abs(facing[0]) * width + Math.abs(facing[1]) * depth) / 2 : depth / 2;
  for (const gap of curved ? [0, 0.08 * width, 0.2 * width] : [0]) {
    const footprint = {
      at: stepped(at, facing, reach + WALL_GAP + gap),
      facing: upright ? UPRIGHT : facing,
      width,
      depth,
    };
    if (floor.fits(footprint) && floor.leavesWayPast(footprint.at, facing, reach)) return footprint;
  }
  return undefined;
}

/** The spots that best face someone coming in, on the room's axis if it can be, first. */
export function facingEntry(spots: readonly Spot[], floor: Floor): Spot[] {
  const [x, y] = centreOf(floor.box);
  const [east, south] = floor.room.entry.facing;
  const merit = ({ at, facing }: Spot) => {
    const offCentre = Math.abs((at[0] - x) * facing[1] - (at[1] - y) * facing[0]);
    const ahead = (at[0] - x) * east + (at[1] - y) * south;
    return -(facing[0] * east + facing[1] * south) - 1.5 * Math.min(offCentre, 1) - 0.3 * offCentre + 0.05 * ahead;
  };
  return spots
    .map((spot) => ({ spot, merit: merit(spot) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ spot }) => spot);
}

/** Spots that put something of this size snugly into each square corner. */
export function cornerSpots({ room: { space } }: Floor, width: number): Spot[] {
  return space.outline.flatMap((corner, i, outline) => {
    const [before, after] = [outline.at(i - 1)!, outline[(i + 1) % outline.length]!];
    const length = Math.hypot(after[0] - corner[0], after[1] - corner[1]);
    const along: Point = [(after[0] - corner[0]) / length, (after[1] - corner[1]) / length];
    const [east, south] = [corner[0] - before[0], corner[1] - before[1]];
    const turn = (east * along[1] - south * along[0]) / Math.hypot(east, south);
    return turn > 0.95 ? [{ at: stepped(corner, along, width / 2 + WALL_GAP), facing: [-along[1], along[0]] }] : [];
  });
}

/** The middles of `count` things set out in even rows about the middle of the room, at most `aisle` apart. */
export function rows(count: number, [across, down]: Size, aisle: number, { box }: Floor): Point[] {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const strain = (columns: number) =>
    Math.max((columns * (across + 0.3)) / width, (Math.ceil(count / columns) * (down + 0.3)) / height) +
    (count % columns === 0 ? 0 : 0.2);
  let columns = 1;
  for (let other = 2; other <= count; other++) if (strain(other) < strain(columns)) columns = other;
  const lines = Math.ceil(count / columns);
  const pitch = (size: number, room: number, many: number) =>
    Math.max(size + 0.1, Math.min(size + aisle, (room - 0.6) / many));
  const [x, y] = centreOf(box);
  return Array.from({ length: count }, (_, i) => [
    x + ((i % columns) - (columns - 1) / 2) * pitch(across, width, columns),
    y + (Math.floor(i / columns) - (lines - 1) / 2) * pitch(down, height, lines),
  ]);
}
