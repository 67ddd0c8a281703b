import { areaPaths, FillRule, intersect, type Paths64 } from 'clipper2-ts';
import { boxAround, midpoint, signedArea } from './geometry.ts';
import type { Plan, Space } from './model.ts';
import type { Outline, Point } from './point.ts';
import { distanceToWall, onFloor, ringsOf } from './space.ts';
import { OUTSIDE } from './vocabulary.ts';

/** In squares. Points are stored to two decimals, so one on a slanting wall is only nearly on it. */
const ON_THE_EDGE = 0.02;
/** In square squares: the sliver that such rounding can leave between two spaces. */
const SLIVER = 0.05;

const nameOf = (plan: Plan, index: number): string => {
  const area = plan.spaces[index]!.area;
  return area === undefined ? `space ${index}` : `area ${area}`;
};

const isOnWall = (space: Space, point: Point): boolean => distanceToWall(point, space) <= ON_THE_EDGE;

const sideOf = (a: Point, b: Point, c: Point): number => {
  const cross = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  return Math.abs(cross) < 1e-9 ? 0 : Math.sign(cross);
};

function crossesItself(ring: Outline): boolean {
  for (let i = 0; i < ring.length; i++) {
    const [a, b] = [ring.at(i - 1)!, ring[i]!];
    for (let j = i + 2; j < ring.length; j++) {
      const [c, d] = [ring[j - 1]!, ring[j]!];
      if (sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0) return true;
    }
  }
  return false;
}

function* indexFaults({ spaces, doors, stairs, props }: Plan): Generator<string> {
  const uses = [
    ...doors.flatMap(({ from, to }, i) => [from, to].map((space) => [`door ${i}`, space] as const)),
    ...stairs.map(({ space }, i) => [`stair ${i}`, space] as const),
    ...props.map(({ space }, i) => [`prop ${i}`, space] as const),
  ];
  for (const [user, space] of uses) {
    if (typeof space === 'number' && !spaces[space]) yield `${user} names space ${space}, which does not exist`;
  }
}

function* outlineFaults(plan: Plan): Generator<string> {
  for (const [i, space] of plan.spaces.entries()) {
    for (const ring of ringsOf(space)) {
      const name = `${ring === space.outline ? 'the outline of' : 'a hole in'} ${nameOf(plan, i)}`;
      if (ring.some(([x, y], n) => x === ring.at(n - 1)![0] && y === ring.at(n - 1)![1]))
        yield `${name} repeats a point`;
      if (crossesItself(ring)) yield `${name} crosses itself`;
      else if (!(signedArea(ring) > 0)) yield `${name} does not run clockwise`;
    }
  }
}

const pathsOf = (space: Space): Paths64 =>
  ringsOf(space).map((ring) => ring.map(([x, y]) => ({ x: Math.round(x * 100), y: Math.round(y * 100) })));

/** Sweeps from west to east, so that only spaces whose boxes overlap are clipped. */
function* overlapFaults(plan: Plan): Generator<string> {
  const boxes = plan.spaces.map((space, index) => ({ index, space, ...boxAround(space.outline) }));
  boxes.sort((a, b) => a.left - b.left);
  for (const [i, a] of boxes.entries()) {
    for (let j = i + 1; j < boxes.length && boxes[j]!.left < a.right; j++) {
      const b = boxes[j]!;
      if (b.top >= a.bottom || a.top >= b.bottom) continue;
      const shared = Math.abs(areaPaths(intersect(pathsOf(a.space), pathsOf(b.space), FillRule.EvenOdd))) / 100 ** 2;
      if (shared > SLIVER) yield `${nameOf(plan, a.index)} overlaps ${nameOf(plan, b.index)}`;
    }
  }
}

function* doorFaults(plan: Plan): Generator<string> {
  for (const [i, { from, to, leaf }] of plan.doors.entries()) {
    const [a, b] = leaf;
    if (from === to) yield `door ${i} joins ${nameOf(plan, from)} to itself`;
    if (a[0] === b[0] && a[1] === b[1]) yield `door ${i} has no width`;
    for (const side of [from, to]) {
      if (typeof side !== 'number' || [a, midpoint(a, b), b].every((at) => isOnWall(plan.spaces[side]!, at))) continue;
      yield `door ${i} is not on the edge of ${nameOf(plan, side)}`;
    }
  }
}

function* placementFaults(plan: Plan): Generator<string> {
  const { spaces, stairs, props } = plan;
  for (const [i, space] of spaces.entries()) {
    if (space.area !== undefined && !space.anchor) yield `${nameOf(plan, i)} has no anchor`;
    if (space.anchor && !onFloor(space, space.anchor)) yield `the anchor of ${nameOf(plan, i)} is off its floor`;
  }
  for (const [i, { space, at }] of stairs.entries()) {
    if (!onFloor(spaces[space]!, at)) yield `stair ${i} is off the floor of ${nameOf(plan, space)}`;
    const anchor = spaces[space]!.anchor;
    if (anchor && Math.abs(anchor[0] - at[0]) < 0.5 && Math.abs(anchor[1] - at[1]) < 0.5) {
      yield `stair ${i} covers the anchor of ${nameOf(plan, space)}`;
    }
  }
  for (const { kind, space, at } of props) {
    if (onFloor(spaces[space]!, at) || isOnWall(spaces[space]!, at)) continue;
    yield `the ${kind} at ${at.join(', ')} is off the floor of ${nameOf(plan, space)}`;
  }
}

/** Faults in how the floors fit together: keys used twice, stairs with one end, and areas with no way in. */
function* siteFaults(floors: readonly Plan[]): Generator<string> {
  const floorOf = new Map<string, Plan>();
  const joins = new Map<Space | typeof OUTSIDE, Space[]>();
  const join = (a: Space | typeof OUTSIDE, b: Space): void => void joins.getOrInsert(a, []).push(b);
  for (const plan of floors) {
    for (const { area } of plan.spaces) {
      if (area === undefined) continue;
      if (floorOf.has(area)) yield `area ${area} has more than one space`;
      floorOf.set(area, plan);
    }
    for (const { from, to } of plan.doors) {
      if (to !== null) join(to === OUTSIDE ? to : plan.spaces[to]!, plan.spaces[from]!);
      if (typeof to === 'number') join(plan.spaces[from]!, plan.spaces[to]!);
    }
  }

  for (const [n, plan] of floors.entries()) {
    for (const [i, { space, at, way, to }] of plan.stairs.entries()) {
      const here = plan.spaces[space]!;
      if (to === OUTSIDE) join(to, here);
      if (to === OUTSIDE || to === null) continue;
      const other = floorOf.get(to);
      const end = other?.stairs.find((stair) => stair.way !== way && stair.at[0] === at[0] && stair.at[1] === at[1]);
      const there = end && other!.spaces[end.space]!;
      if (there && other !== plan && (there.area ?? to) === to) join(here, there);
      else yield `floor ${n + 1}: stair ${i} has no other end in area ${to}`;
    }
  }

  const reached = new Set(joins.get(OUTSIDE));
  for (const space of reached) for (const next of joins.get(space) ?? []) reached.add(next);
  for (const space of floors.flatMap((plan) => plan.spaces)) {
    if (space.area !== undefined && !reached.has(space)) yield `area ${space.area} cannot be reached from outside`;
  }
}

/** Everything wrong with a site's floors, a sentence for each fault. A sound site gives an empty list. */
export function planFaults(floors: readonly Plan[]): string[] {
  const onEachFloor = (...checks: ((plan: Plan) => Iterable<string>)[]): string[] =>
    floors.flatMap((plan, n) =>
      checks.flatMap((check) => Array.from(check(plan), (fault) => `floor ${n + 1}: ${fault}`)),
    );
  // The other checks look spaces up by index.
  const dangling = onEachFloor(indexFaults);
  if (dangling.length > 0) return dangling;
  return [...onEachFloor(outlineFaults, overlapFaults, doorFaults, placementFaults), ...siteFaults(floors)];
}
