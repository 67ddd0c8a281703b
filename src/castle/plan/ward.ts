import { type Box, boxAround, contains, unitCircle } from '../../plan/geometry.ts';
import type { Outline, Point } from '../../plan/point.ts';
import type { Shape } from '../../plan/vocabulary.ts';
import { within, without } from './clip.ts';
import { type Curtain, projections } from './curtain.ts';
import type { Floor } from './floor.ts';
import type { Role } from './roles.ts';
import { allRound, apart, dot, moved, ORIGIN, reachOf, rectangle, separated } from './sides.ts';
import type { Site } from './site.ts';
import { roadBetween } from './road.ts';

/** What already stands in a ward, and where the road through it leads. */
export interface Occupant {
  readonly outlines: readonly Outline[];
  /** Convex outlines that cover the same ground, if the true ones are not. */
  readonly plot?: readonly Outline[];
  readonly entrance: Point;
}

interface Room {
  readonly role: Role;
  readonly outline: Outline;
  readonly shape: Shape;
}

/** The narrowest way that is left between buildings. */
const ALLEY = 1.2;
const TRIES = 30;
const GRID_NORMALS = allRound(4);
const FRONTAGE: Partial<Record<Role, number>> = { stables: 5, barracks: 5, chapel: 4, kitchen: 4 };

/** The ground inside a wall, as it fills up. */
class Plot {
  readonly #curtain: Curtain;
  readonly #taken: { outline: Outline; box: Box }[] = [];

  constructor(curtain: Curtain) {
    this.#curtain = curtain;
  }

  take(outline: Outline): void {
    this.#taken.push({ outline, box: boxAround(outline) });
  }

  /** Whether a convex outline leaves an alley round everything taken. */
  isFree(outline: Outline): boolean {
    const { left, top, right, bottom } = boxAround(outline);
    return this.#taken.every(
      ({ outline: other, box }) =>
        Math.max(box.left - right, left - box.right, box.top - bottom, top - box.bottom) >= ALLEY ||
        separated(outline, other, ALLEY),
    );
  }

  /** How far the wall is along `normal`, from a point `aside` of the origin. */
  wallAlong(normal: Point, aside: number): number {
    const start = moved(ORIGIN, normal, 0, aside);
    let least = Infinity;
    for (const side of this.#curtain.sides) {
      const closing = dot(side.normal, normal);
      if (closing > 0.01) least = Math.min(least, (side.distance - dot(start, side.normal)) / closing);
    }
    return least;
  }
}

/** Lays out the ward inside a wall, with as many of `roles` as fit. Returns those that do not. */
export function layWard(
  site: Site,
  ground: Floor,
  curtain: Curtain,
  occupant: Occupant,
  roles: readonly Role[],
): Role[] {
  const { stream, build, defences } = site;
  const { gate, inner, ring } = curtain;
  const plot = new Plot(curtain);
  const [entranceX, entranceY] = occupant.entrance;
  const standing = [...projections(curtain), ...occupant.outlines];
  for (const outline of [...projections(curtain), ...(occupant.plot ?? occupant.outlines)]) plot.take(outline);
  const [left, right] = [Math.min(gate.x, entranceX) - 0.5, Math.max(gate.x, entranceX) + 0.5];
  plot.take(rectangle({ left, top: entranceY, right, bottom: gate.top }));
  if (right - left < 1.2 * (gate.top - entranceY)) ground.build(roadBetween([gate.x, gate.top], occupant.entrance));

  const ranges: Room[][] = [];
  const waiting = [...roles];
  const unplaced: Role[] = [];
  while (waiting.length > 0) {
    // A chapel stands alone, and other rooms share a roof while there is a long enough stretch of wall.
    const before = waiting.indexOf('chapel');
    let count = Math.max(1, Math.min(stream.int(2, 3), before < 0 ? waiting.length : before));
    let range: Room[] | undefined;
    while (count > 0 && !(range = placeRange(site, curtain, plot, waiting.slice(0, count)))) count--;
    if (range) ranges.push(range);
    else unplaced.push(waiting[0]!);
    waiting.splice(0, Math.max(1, count));
  }
  const sheds = Array.from({ length: curtain.roomy ? build.sheds : Math.min(2, build.sheds) }, () =>
    placeShed(site, curtain, plot),
  ).filter((shed) => shed !== undefined);
  for (const outline of sheds) ground.raise({ kind: 'roof', outline });

  const built = [...standing, ...sheds, ...ranges.flat().map(({ outline }) => outline)];
  const role = ring > 0 && ring === defences.towers.length - 1 ? 'inner ward' : 'ward';
  const anchor: Point = [gate.x, gate.top - (gate.top - entranceY > 7 ? 3 : 1.1)];
  const ward = ground.add(without(inner, built), 'yard', role, anchor);
  for (const range of ranges) {
    for (const { outline, shape, role: use } of range) {
      ground.join(ward, ground.add({ outline: within(outline, inner) }, shape, use));
    }
  }
  return unplaced;
}

/** A row of rooms, square to the grid. It leans on the wall where that runs nearly the same way. */
function placeRange({ stream }: Site, { inner }: Curtain, plot: Plot, roles: readonly Role[]): Room[] | undefined {
  const widths = roles.map((role) => FRONTAGE[role] ?? 3);
  const apse = roles[0] === 'chapel' ? 1.5 : 0;
  const length = widths.reduce((sum, width) => sum + width) + apse;
  const reach = reachOf(inner);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const normal = stream.pick(GRID_NORMALS);
    const [low, high] = [-reach([normal[1], -normal[0]]), reach([-normal[1], normal[0]]) - length];
    const start = Math.round(stream.between(low, high));
    const walls = [start, start + length / 2, start + length].map((aside) => plot.wallAlong(normal, aside));
    const [near, far] = [Math.min(...walls), Math.max(...walls)];
    const leans = far - near < 2 && apse === 0;
    if (!leans && apse === 0 && attempt < TRIES / 2) continue;
    const front = leans ? Math.floor(near - 2.6) : Math.floor(near - ALLEY) - 3;
    const back = leans ? far + 0.3 : front + 3;
    const block = (from: number, to: number): Outline => [
      moved(ORIGIN, normal, front, from),
      moved(ORIGIN, normal, back, from),
      moved(ORIGIN, normal, back, to),
      moved(ORIGIN, normal, front, to),
    ];
    const doorsteps = [start - 0.8, start + length + 0.8].map((aside) => moved(ORIGIN, normal, front - 0.5, aside));
    const whole = block(start, start + length);
    if (!doorsteps.every((point) => contains(inner, point)) || !plot.isFree(whole)) continue;
    plot.take(whole);
    let from = start;
    return roles.map((role, i): Room => {
      const outline = block(from, (from += widths[i]!));
      if (apse === 0) return { role, outline, shape: 'rectangle' };
      const curve = [1, 2, 3, 4, 5, 6, 7].map((step) => {
        const [x, y] = unitCircle(step / 16);
        return moved(ORIGIN, normal, front + apse + apse * x, from + apse * y);
      });
      return { role, outline: outline.toSpliced(3, 0, ...curve), shape: 'apsed' };
    });
  }
  return undefined;
}

/** Nobody fights inside a shed, so it may follow the wall rather than the grid. */
function placeShed({ stream }: Site, { inner, sides }: Curtain, plot: Plot): Outline | undefined {
  for (let attempt = 0; attempt < TRIES / 2; attempt++) {
    const i = stream.int(0, sides.length - 1);
    const [corner, { normal }] = [inner[i]!, sides[i]!];
    const [depth, length] = [stream.between(1.8, 2.6), stream.between(3, 5)];
    const aside = stream.fraction() * apart(corner, inner[(i + 1) % inner.length]!) - length / 2;
    const back = -stream.pick([0.5, 0.5, 0.5, 4.5]);
    const outline = [
      moved(corner, normal, back - depth, aside),
      moved(corner, normal, back, aside),
      moved(corner, normal, back, aside + length),
      moved(corner, normal, back - depth, aside + length),
    ];
    if (!outline.every((point) => contains(inner, point)) || !plot.isFree(outline)) continue;
    plot.take(outline);
    return outline;
  }
  return undefined;
}
