import type { Stream } from '../../dice/stream.ts';
import { boxAround, contains, midpoint } from '../../plan/geometry.ts';
import type { Plan, Stair } from '../../plan/model.ts';
import type { Point } from '../../plan/point.ts';
import type { Chamber } from './diggings.ts';
import type { Storey } from './floor.ts';
import { type Heading, HEADINGS, ROCK, type Square, STEP_X, STEP_Y, turned } from './grid.ts';

/** Where a stair meets a floor. */
export interface Stairhead {
  readonly space: number;
  readonly square: Square;
  /** Towards the wall that it runs up to. */
  readonly heading: Heading;
}

const within = (a: Point, b: Point, reach: number): boolean =>
  Math.abs(a[0] - b[0]) < reach && Math.abs(a[1] - b[1]) < reach;

/** Tells which squares of a space are wholly floor, and clear of its number, doors, stairs and props. */
function clearSquares({ spaces, doors, stairs, props }: Plan, space: number): (square: Square) => boolean {
  const { outline, holes = [], anchor, natural } = spaces[space]!;
  const things = [
    ...doors.filter((door) => door.from === space || door.to === space).map(({ leaf }) => midpoint(...leaf)),
    ...stairs.filter((stair) => stair.space === space).map(({ at }) => at),
    anchor!,
  ];
  const fixtures = props.filter((prop) => prop.space === space);
  const obstacles = [...holes, ...fixtures.flatMap((prop) => (prop.outline ? [prop.outline] : []))].map(boxAround);
  const half = natural ? 0.55 : 0.49;
  return ([x, y]) => {
    const at: Point = [x + 0.5, y + 0.5];
    return (
      !things.some((thing) => within(thing, at, 1.2)) &&
      !fixtures.some((prop) => within(prop.at, at, 0.9)) &&
      !obstacles.some(
        ({ left, top, right, bottom }) => x + 1 > left - 1 && x < right + 1 && y + 1 > top && y < bottom,
      ) &&
      [-half, 0, half].every((dx) => [-half, 0, half].every((dy) => contains(outline, [at[0] + dx, at[1] + dy])))
    );
  };
}

function squaresOf({ room: { box } }: Chamber): Square[] {
  const squares: Square[] = [];
  for (let y = box.top; y < box.bottom; y++) for (let x = box.left; x < box.right; x++) squares.push([x, y]);
  return squares;
}

/** The way to the nearest wall, and how far the square is from the middle of that wall. */
function nearestWall({ room: { box } }: Chamber, [x, y]: Square): { heading: Heading; awkwardness: number } {
  const gaps = [y - box.top, box.right - 1 - x, box.bottom - 1 - y, x - box.left];
  const heading = HEADINGS[gaps.indexOf(Math.min(...gaps))]!;
  return {
    heading,
    awkwardness: gaps[heading]! * 10 + Math.abs(gaps[turned(heading, 1)]! - gaps[turned(heading, 3)]!),
  };
}

/** A place for the main stair down, against a wall of the deepest chamber that has one. */
export function findStairhead({ diggings, plan }: Storey): Stairhead | undefined {
  for (const chamber of diggings.nearestFirst().reverse()) {
    const isClear = clearSquares(plan, chamber.index);
    const best = squaresOf(chamber)
      .map((square) => ({ square, ...nearestWall(chamber, square) }))
      .sort((a, b) => a.awkwardness - b.awkwardness)
      .find(({ square }) => isClear(square));
    if (best) return { space: chamber.index, square: best.square, heading: best.heading };
  }
  return undefined;
}

export function stairAt({ space, square, heading }: Stairhead, way: Stair['way'], to: string): Stair {
  return { space, at: [square[0] + 0.5, square[1] + 0.5], heading: [STEP_X[heading], STEP_Y[heading]], way, to };
}

/**
 * Adds up to `wanted` spiral stairs wherever one chamber lies over another, and returns how many. Each makes a loop.
 * They pass through the rock of any floors between, and never come out in `barred`.
 */
export function addBackStairs(stream: Stream, storeys: readonly Storey[], wanted: number, barred?: Chamber): number {
  const [upper, lower, between] = [storeys[0]!, storeys.at(-1)!, storeys.slice(1, -1)];
  const crowded = (storey: Storey, space: number, way: Stair['way']): boolean =>
    storey.diggings.chambers.length > 3 &&
    storey.plan.stairs.some((stair) => stair.space === space && stair.way === way);
  let made = 0;
  for (const chamber of wanted > 0 ? stream.shuffled(upper.diggings.chambers) : []) {
    if (crowded(upper, chamber.index, 'down')) continue;
    const isClear = clearSquares(upper.plan, chamber.index);
    const joined = upper.plan.stairs.filter(({ space }) => space === chamber.index).map(({ to }) => to);
    const tests = new Map<number, (square: Square) => boolean>();
    for (const square of squaresOf(chamber)) {
      const foot = lower.diggings.grid.ownerAt(...square);
      const below = lower.diggings.chambers[foot];
      if (!below || below === barred || joined.includes(lower.plan.spaces[foot]!.area!)) continue;
      if (crowded(lower, foot, 'up') || !isClear(square)) continue;
      if (between.some(({ diggings }) => diggings.grid.ownerAt(...square) !== ROCK)) continue;
      if (!tests.getOrInsertComputed(foot, () => clearSquares(lower.plan, foot))(square)) continue;
      const spiralIn = (end: Chamber, way: Stair['way'], to: string): Stair => ({
        ...stairAt({ space: end.index, square, heading: nearestWall(end, square).heading }, way, to),
        spiral: true,
      });
      upper.plan.stairs.push(spiralIn(chamber, 'down', lower.plan.spaces[foot]!.area!));
      lower.plan.stairs.push(spiralIn(below, 'up', upper.plan.spaces[chamber.index]!.area!));
      made++;
      break;
    }
    if (made === wanted) break;
  }
  return made;
}
