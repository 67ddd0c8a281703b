import type { Outline, Point } from '../../plan/point.ts';
import { DOOR_WIDTH, type Floor } from './floor.ts';
import { bearing, faceOf, leafAt, moved, ORIGIN, roundWithFlat, type Side } from './sides.ts';

export interface Tower {
  readonly centre: Point;
  readonly outward: Point;
  readonly square: boolean;
  /** About its centre. The first faces the ward and takes the door. */
  readonly sides: readonly Side[];
  readonly outline: Outline;
}

const WALL = 0.7;
const ROUND = roundWithFlat(20);
const SQUARE = [0, 90, 180, 270].map(bearing);
const CORNERWISE = [0, 45, 135, 225, 315].map(bearing);

/** A tower that stands out from a point on the middle of a wall. */
export function towerAt(at: Point, outward: Point, radius: number, square: boolean): Tower {
  // On a right-angled corner a square tower lines up with both walls, and its inner corner is cut off for the door.
  const cornerwise = square && Math.abs(Math.abs(outward[0]) - Math.abs(outward[1])) < 0.01;
  const half = square ? radius - 0.2 : radius;
  const sides = (cornerwise ? CORNERWISE : square ? SQUARE : ROUND).map(([x, y], i) => ({
    normal: moved(ORIGIN, outward, -y, x),
    distance: cornerwise && i === 0 ? (half - WALL) * Math.SQRT2 + WALL - 0.6 : half,
  }));
  const centre = moved(at, outward, 0.45);
  return { centre, outward, square, sides, outline: faceOf(sides, 0, centre) };
}

/** Hollows out a room, if its door would open on to a single space. */
export function openTower(floor: Floor, { centre, sides, square }: Tower, role: 'gate tower' | 'wall tower'): boolean {
  const { normal, distance } = sides[0]!;
  const [inner, outer] = [distance - WALL, distance].map((out) =>
    leafAt(moved(centre, normal, out), normal, DOOR_WIDTH),
  );
  const ward = floor.along(outer!);
  if (ward === undefined) return false;
  const room = floor.add({ outline: faceOf(sides, -WALL, centre) }, square ? 'rectangle' : 'round', role);
  floor.keyAfter(ward.space, ['gate tower', 'wall tower']);
  const kind = floor.doorInto(room);
  floor.pierce(kind === 'breach' ? 'arch' : kind, inner!, outer!);
  return true;
}
