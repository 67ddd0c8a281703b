import { type Box, boxAround } from '../../plan/geometry.ts';
import type { Plan, Space } from '../../plan/model.ts';
import type { Outline, Point } from '../../plan/point.ts';
import { ringsOf } from '../../plan/space.ts';
import { looksLikeWall } from './doors.ts';
import { drawn, grainAt, through } from './pen.ts';

/** A space's edges in drawing units. */
export interface Edges {
  readonly space: Space;
  /** Its outline and holes. */
  readonly rings: readonly Outline[];
  readonly box: Box;
  /** The stretches of those rings that no opening breaks. */
  readonly walls: readonly (readonly Point[])[];
}

type Leaf = readonly [Point, Point];

/** How far a leaf may lie from its edge, as both are rounded. */
const SLACK = 3;
const CRAG_LENGTH = 31;
const CRAG_DEPTH = 17;

export function edgesOf(plan: Plan): Edges[] {
  const leaves = plan.spaces.map((): Leaf[] => []);
  for (const { kind, from, to, leaf } of plan.doors) {
    if (looksLikeWall(kind)) continue;
    const ends: Leaf = [drawn(leaf[0]), drawn(leaf[1])];
    leaves[from]!.push(ends);
    if (typeof to === 'number') leaves[to]!.push(ends);
  }
  return plan.spaces.map((space, index) => {
    const walls: Point[][] = [];
    const rings = ringsOf(space).map((ring) => walk(ring, leaves[index]!, space.natural === true, walls));
    return { space, walls, rings, box: boxAround(rings[0]!) };
  });
}

/** Goes once round an outline, adding its walls to `walls`, and returns the ring as it is drawn. */
function walk(outline: Outline, leaves: readonly Leaf[], natural: boolean, walls: Point[][]): Point[] {
  let here = drawn(outline.at(-1)!);
  const ring = [here];
  let wall = [here];
  const build = (to: Point) => {
    if (to[0] === here[0] && to[1] === here[1]) return;
    for (const point of natural ? crags(here, to) : [to]) {
      ring.push(point);
      wall.push(point);
    }
    here = to;
  };
  for (const corner of outline) {
    const end = drawn(corner);
    const opened = leaves.some((leaf) => isNear(leaf, here, end));
    for (const [near, far] of opened ? openings(here, end, leaves) : []) {
      build(near);
      if (wall.length > 1) walls.push(wall);
      ring.push(far);
      wall = [far];
      here = far;
    }
    build(end);
  }
  if (wall.length > 1) walls.push(wall);
  return ring;
}

/** Whether the boxes round a leaf and an edge all but touch. Most edges of a cave are far from any leaf. */
function isNear(leaf: Leaf, a: Point, b: Point): boolean {
  for (let axis = 0; axis < 2; axis++) {
    if (Math.min(leaf[0][axis]!, leaf[1][axis]!) > Math.max(a[axis]!, b[axis]!) + SLACK) return false;
    if (Math.max(leaf[0][axis]!, leaf[1][axis]!) < Math.min(a[axis]!, b[axis]!) - SLACK) return false;
  }
  return true;
}

/** The parts of an edge that leaves cover, in order. */
function openings(a: Point, b: Point, leaves: readonly Leaf[]): Leaf[] {
  const length = Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);
  const east = (b[0] - a[0]) / length;
  const south = (b[1] - a[1]) / length;
  const aside = (point: Point) => Math.abs((point[0] - a[0]) * south - (point[1] - a[1]) * east);
  const along = (point: Point) => Math.max(0, Math.min(length, (point[0] - a[0]) * east + (point[1] - a[1]) * south));
  const spans: Point[] = [];
  for (const leaf of leaves) {
    if (aside(leaf[0]) > SLACK || aside(leaf[1]) > SLACK) continue;
    const [one, other] = [along(leaf[0]), along(leaf[1])];
    if (Math.abs(one - other) > SLACK) spans.push([Math.min(one, other), Math.max(one, other)]);
  }
  const point = (distance: number): Point => [Math.round(a[0] + east * distance), Math.round(a[1] + south * distance)];
  return spans.sort((p, q) => p[0] - q[0]).map((span) => [point(span[0]), point(span[1])]);
}

/** A broken line in place of a straight one. It ends at `b`. */
function crags(a: Point, b: Point): Point[] {
  const east = b[0] - a[0];
  const south = b[1] - a[1];
  const length = Math.sqrt(east * east + south * south);
  const count = Math.round(length / CRAG_LENGTH);
  const points: Point[] = [];
  for (let i = 1; i < count; i++) {
    const x = Math.round(a[0] + (east * i) / count);
    const y = Math.round(a[1] + (south * i) / count);
    const out = ((grainAt(x, y) - 0.5) * CRAG_DEPTH) / length;
    points.push([Math.round(x + south * out) | 0, Math.round(y - east * out) | 0]);
  }
  points.push(b);
  return points;
}

/** Path data for a space's floor, to be filled by the even-odd rule. */
export const floorData = ({ rings }: Edges): string => rings.map((ring) => `${through(ring)}z`).join('');

export const wallData = ({ walls }: Edges): string => walls.map(through).join('');
