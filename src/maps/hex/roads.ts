import type { Path } from '../../campaign/entities/wilderness.ts';
import { PATH_CLASSES, type PathClass } from '../../campaign/vocabulary.ts';
import { type Cell, DIRECTIONS, directionTowards, turned } from '../../hex/atlas.ts';
import type { Direction } from '../../hex/model.ts';
import type { Point } from '../../plan/point.ts';
import { across, between, cheapest, type Curve, curveBetween, heading, moved, sampled } from '../curves.ts';
import type { Shores } from './ground.ts';
import { type Side, wobbled } from './outlines.ts';
import { middleOf, reserveLine, type Sheet, sideMiddle } from './sheet.ts';

export interface Roads {
  /** The point of a hex at which its paths meet, and where its chief site stands. */
  readonly hub: (cell: Cell) => Point;
  /** The curves that leave a hex's hub: those of one path, or of them all. */
  readonly arms: (cell: Cell, path?: Path) => Curve[];
  /** Each path from end to end, and the part of it that no better path shares. */
  readonly courses: readonly { path: Path; whole: Curve[]; own: Curve[] }[];
}

/** The best path through each side of a hex. */
type Exits = (Path | undefined)[];

/** The most that each class strays from its course, as a slope. */
const WINDING: Record<PathClass, number> = { highway: 0.16, road: 0.36, trail: 0.55, 'game trail': 0.7 };

const rank = (path: Path): number => PATH_CLASSES.indexOf(path.class) + (path.hidden ? PATH_CLASSES.length : 0);

const reversed = (curve: Curve): Curve => [curve[3], curve[2], curve[1], curve[0]];

/** The sides that a path passes through, in order. It comes in by the first of them if it has a `before`. */
function stepsOf({ atlas }: Sheet, path: Path): Side[] {
  const cells = path.hexes.flatMap((hex) => atlas.byNumber.get(hex) ?? []);
  if (cells.length === 0) return [];
  return [
    ...(path.before === undefined ? [] : [{ cell: cells[0]!, side: path.before }]),
    ...cells.slice(1).map((next, i) => ({ cell: cells[i]!, side: directionTowards(atlas.grid, cells[i]!, next) })),
    ...(path.beyond === undefined ? [] : [{ cell: cells.at(-1)!, side: path.beyond }]),
  ];
}

/** The sides of a hex that run smoothly into each other, best and straightest first. Any left over are branches. */
function throughPairs(exits: Exits): (readonly [Direction, Direction])[] {
  const pairs: (readonly [Direction, Direction])[] = [];
  let open = DIRECTIONS.filter((side) => exits[side]);
  const bend = ([a, b]: readonly [Direction, Direction]): number => Math.abs(3 - (b - a));
  const sharpest = open.length === 2 ? 2 : 1;
  for (;;) {
    const choices = open.flatMap((a) => open.filter((b) => b > a).map((b) => [a, b] as const));
    const pair = cheapest(choices, (sides) => {
      const [a, b] = [exits[sides[0]]!, exits[sides[1]]!];
      return bend(sides) > sharpest ? Infinity : 2 * (rank(a) + rank(b)) + bend(sides) + (a === b ? 0 : 1.5);
    });
    if (!pair) return pairs;
    pairs.push(pair);
    open = open.filter((side) => !pair.includes(side));
  }
}

/** A road cuts the corner of an empty hex, but goes to the middle of one of the `sites`. */
export function traceRoads(sheet: Sheet, paths: readonly Path[], shores: Shores, sites: ReadonlySet<Cell>): Roads {
  const steps = new Map(paths.map((path) => [path, stepsOf(sheet, path)]));
  const exits = new Map<Cell, Exits>();
  const sidesUsed = new Map<Cell, { path: Path; side: Direction }[]>();
  const claim = (cell: Cell, side: Direction, path: Path): void => {
    exits.getOrInsertComputed(cell, () => [])[side] ??= path;
    sidesUsed.getOrInsertComputed(cell, () => []).push({ path, side });
  };
  for (const path of paths.toSorted((a, b) => rank(a) - rank(b))) {
    const all = steps.get(path)!;
    for (const step of all) claim(step.cell, step.side, path);
    for (const step of all.slice(path.before === undefined ? 0 : 1, path.beyond === undefined ? undefined : -1)) {
      const next = step.cell.neighbours[step.side];
      if (next) claim(next, turned(step.side, 3), path);
    }
  }

  const pairs = new Map([...exits].map(([cell, sides]) => [cell, throughPairs(sides)]));
  const sways = new Map(
    exits.entries().map(([cell, sides]) => {
      const most = Math.min(...sides.flatMap((path) => (path ? WINDING[path.class] : [])));
      return [cell, wobbled(middleOf(cell), most, 47)[0] - middleOf(cell)[0]];
    }),
  );
  const hubs = new Map<Cell, Point>();
  for (const [cell, [main]] of pairs) {
    if (sites.has(cell)) continue;
    const chord = main && between(sideMiddle(sheet, cell, main[0]), sideMiddle(sheet, cell, main[1]), 0.5);
    hubs.set(cell, wobbled(between(middleOf(cell), chord ?? middleOf(cell), 0.55), 7, 70));
  }
  const hub = (cell: Cell): Point => hubs.get(cell) ?? middleOf(cell);

  const onward = (cell: Cell, side: Direction): Cell | undefined => {
    const next = cell.neighbours[side];
    return next && exits.get(next)?.[turned(side, 3)] ? next : undefined;
  };
  const target = (cell: Cell, side: Direction): Point => {
    const next = onward(cell, side);
    return next ? hub(next) : shores.exit(cell, side);
  };
  const leaving = (cell: Cell, side: Direction): Point => {
    const behind = pairs
      .get(cell)!
      .find((pair) => pair.includes(side))
      ?.find((other) => other !== side);
    const straight = heading(behind === undefined ? hub(cell) : target(cell, behind), target(cell, side));
    // Every path in a hex is turned alike, so that it winds but has no kink.
    return heading([0, 0], moved(straight, across(straight), sways.get(cell)!));
  };
  const arm = (cell: Cell, side: Direction): Curve => {
    const next = onward(cell, side);
    const arriving = next ? moved([0, 0], leaving(next, turned(side, 3)), -1) : sheet.sides[side]!;
    return curveBetween(hub(cell), leaving(cell, side), target(cell, side), arriving);
  };

  const courses = paths.map((path) => {
    const all = steps.get(path)!;
    const whole = all.map(({ cell, side }, i) =>
      i === 0 && path.before !== undefined ? reversed(arm(cell, side)) : arm(cell, side),
    );
    const own = whole.filter((_, i) => exits.get(all[i]!.cell)![all[i]!.side] === path);
    for (const curve of own) reserveLine(sheet, sampled([curve], 4), path.class === 'highway' ? 6 : 4);
    return { path, whole, own };
  });
  const arms = (cell: Cell, path?: Path): Curve[] => {
    const used = (sidesUsed.get(cell) ?? []).filter((use) => !path || use.path === path);
    return [...new Set(used.map(({ side }) => side))].map((side) => arm(cell, side));
  };
  return { hub, arms, courses };
}
