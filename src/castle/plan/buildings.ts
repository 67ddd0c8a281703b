import type { Stream } from '../../dice/stream.ts';
import { unitCircle } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import type { Shape } from '../../plan/vocabulary.ts';
import { ALLEY, type Plot } from './plot.ts';
import type { Role } from './roles.ts';
import { allRound, apart, moved, ORIGIN, reachOf } from './sides.ts';

export interface Room {
  readonly role: Role;
  /** It closes along the front. A room that leans on the wall runs into it, and must be trimmed. */
  readonly outline: Outline;
  readonly shape: Shape;
}

const TRIES = 32;
const GRID_NORMALS = allRound(4);
const DEPTH = 3;
const FRONTAGE: Partial<Record<Role, number>> = { stables: 5, barracks: 5, chapel: 4, kitchen: 4 };

/** A rectangle from `near` to `far` along a normal, and from `start` to `end` clockwise of it. */
const block = (origin: Point, normal: Point, [near, far]: Point, [start, end]: Point): Outline => [
  moved(origin, normal, near, start),
  moved(origin, normal, far, start),
  moved(origin, normal, far, end),
  moved(origin, normal, near, end),
];

/** Finds room for as many of `roles` as it can, and lists the rest. */
export function placeRooms(stream: Stream, plot: Plot, roles: readonly Role[]): { rooms: Room[]; unplaced: Role[] } {
  const rooms: Room[] = [];
  const unplaced: Role[] = [];
  const waiting = [...roles];
  while (waiting.length > 0) {
    // A chapel stands alone, and other rooms share a roof while there is a long enough stretch of wall.
    const chapel = waiting.indexOf('chapel');
    let count = Math.max(1, Math.min(stream.int(2, 3), chapel < 0 ? waiting.length : chapel));
    let range: Room[] | undefined;
    while (count > 0 && !(range = placeRange(stream, plot, waiting.slice(0, count)))) count--;
    if (range) rooms.push(...range);
    else unplaced.push(waiting[0]!);
    waiting.splice(0, Math.max(1, count));
  }
  return { rooms, unplaced };
}

/** A row of rooms, square to the grid. It leans on the wall where that runs nearly the same way. */
function placeRange(stream: Stream, plot: Plot, roles: readonly Role[]): Room[] | undefined {
  const apse = roles[0] === 'chapel' ? DEPTH / 2 : 0;
  const reach = reachOf(plot.curtain.inner);
  for (let attempt = 0; attempt < (roles.length > 1 ? TRIES : 3 * TRIES); attempt++) {
    const widths = roles.map((role) => (attempt < TRIES && FRONTAGE[role]) || DEPTH);
    const length = widths.reduce((sum, width) => sum + width) + apse;
    const normal = stream.pick(GRID_NORMALS);
    const start = Math.round(stream.between(-reach([normal[1], -normal[0]]), reach([-normal[1], normal[0]]) - length));
    const walls = [start, start + length / 2, start + length].map((aside) => plot.wallAlong(normal, aside));
    const [near, far] = [Math.min(...walls), Math.max(...walls)];
    const leans = far - near < 2.2 && apse === 0;
    if (!leans && apse === 0 && attempt < TRIES * 0.7) continue;
    const front = leans ? Math.floor(near - 2.6) : Math.floor(near - ALLEY) - DEPTH;
    const depths: Point = [front, leans ? far + 0.3 : front + DEPTH];
    const whole = block(ORIGIN, normal, depths, [start, start + length]);
    const clearOfWall = leans ? [whole[0]!, whole[3]!] : whole;
    if (!clearOfWall.every((corner) => plot.holds(corner, 0.9)) || !plot.claim(whole)) continue;
    let from = start;
    return roles.map((role, i): Room => {
      const outline = block(ORIGIN, normal, depths, [from, (from += widths[i]!)]);
      if (apse === 0) return { role, outline, shape: 'rectangle' };
      return { role, outline: outline.toSpliced(3, 0, ...apseOn(outline[2]!, outline[3]!)), shape: 'apsed' };
    });
  }
  return undefined;
}

/** The points of a half circle that bulges out from an edge of a clockwise outline, without the edge's own ends. */
export function apseOn([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  return [1, 2, 3, 4, 5, 6, 7].map((step) =>
    moved([(fromX + toX) / 2, (fromY + toY) / 2], [(fromX - toX) / 2, (fromY - toY) / 2], ...unitCircle(step / 16)),
  );
}

/**
 * Something that nobody fights inside, so that it may follow the wall rather than the grid. Its back is one of the
 * `setbacks` from the wall. Its outline starts with the edge that runs out towards the wall.
 */
export function placeByWall(
  stream: Stream,
  plot: Plot,
  [length, depth]: Point,
  setbacks: readonly number[],
): { outline: Outline; outward: Point } | undefined {
  const { inner, sides } = plot.curtain;
  for (let attempt = 0; attempt < TRIES / 3; attempt++) {
    const i = stream.int(0, sides.length - 1);
    const [corner, { normal }] = [inner[i]!, sides[i]!];
    const start = stream.fraction() * apart(corner, inner[(i + 1) % inner.length]!) - length / 2;
    const setback = stream.pick(setbacks);
    const outline = block(corner, normal, [-setback - depth, -setback], [start, start + length]);
    const fits = outline.every((point) => plot.holds(point, setback > 0 ? 0.2 : -0.3));
    if (fits && plot.claim(outline, setback > 0 ? 1 : 0.6)) return { outline, outward: normal };
  }
  return undefined;
}
