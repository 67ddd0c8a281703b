import type { Stream } from '../../dice/stream.ts';
import type { Door, Plan } from '../../plan/model.ts';
import { OUTSIDE } from '../../plan/vocabulary.ts';
import { CaveWalls } from './cave-walls.ts';
import { type Diggings, isTunnel, type Way } from './diggings.ts';
import { canWear, heartOf, hollowCave, meander, rockPillars } from './erosion.ts';
import { edgeOf, type Grid, type Heading, headingTo, ROCK, type Square, stepped, turned } from './grid.ts';

/** Where one space gives on to the next. */
interface Mouth {
  readonly from: number;
  readonly to: number;
  /** The last squares of `from`, at the left and right of the opening. */
  left: Square;
  right: Square;
  readonly heading: Heading;
  /** It is narrow enough to be barred. */
  neck: boolean;
}

/** A tunnel this long is a space of its own. A shorter one is shared out between the caves at its ends. */
const SHORTEST_TUNNEL = 5;
/** The mark of the square beyond a way out, which keeps the rock there from being worn away. */
const DAYLIGHT = -3;

/** Gives each square of a way to a cave or to a new tunnel, and returns the mouths between them. */
function shareOut(grid: Grid, plan: Plan, { from, to, squares, leaving, arriving }: Way): Mouth[] {
  const { length } = squares;
  const long = length >= SHORTEST_TUNNEL;
  const tunnel = long ? plan.spaces.push({ shape: 'passage', outline: [], natural: true }) - 1 : ROCK;
  // A cave keeps the first square beyond its box, so that its mouth can flare.
  const first = !from.natural ? 0 : long || to?.natural ? 1 : length;
  const last = !long ? first : to?.natural ? length - 1 : length;
  const end = to?.index ?? DAYLIGHT;
  const owners = [from.index, ...squares.map((_, i) => (i < first ? from.index : i < last ? tunnel : end)), end];
  const trail = [stepped(squares[0]!, leaving, -1), ...squares, stepped(squares.at(-1)!, arriving)];
  const mouths: Mouth[] = [];
  trail.forEach((at, i) => {
    grid.claim(at[0], at[1], owners[i]!);
    if (i > length || owners[i] === owners[i + 1]) return;
    const heading = headingTo(at, trail[i + 1]!);
    mouths.push({ from: owners[i]!, to: owners[i + 1]!, left: at, right: at, heading, neck: false });
  });
  return mouths;
}

/** Takes one more square into each side of a mouth, at its left or right end. */
function widen(grid: Grid, mouth: Mouth, end: 'left' | 'right'): void {
  const { from, to, heading } = mouth;
  const near = stepped(mouth[end], turned(heading, end === 'left' ? 3 : 1));
  const far = stepped(near, heading);
  const canHave = ([x, y]: Square, space: number, beyond: number, toward: Heading): boolean =>
    grid.ownerAt(x, y) === space || (grid.ownerAt(x, y) === ROCK && canWear(grid, x, y, space, beyond, toward));
  if (!canHave(near, from, to, heading) || !canHave(far, to, from, turned(heading, 2))) return;
  grid.claim(near[0], near[1], from);
  grid.claim(far[0], far[1], to);
  mouth[end] = near;
}

/** A few ways have a neck, most often where they break into masonry. Other mouths may gape. */
function shapeMouths(stream: Stream, grid: Grid, mouths: readonly Mouth[], isRough: (mouth: Mouth) => boolean): void {
  const breach = mouths.find((mouth) => !isRough(mouth));
  const narrowest = breach ?? mouths[0]!;
  narrowest.neck = narrowest.to !== DAYLIGHT && stream.chance(breach ? 0.4 : 0.16);
  for (const mouth of mouths) {
    if (mouth.neck || !isRough(mouth)) continue;
    if (stream.chance(0.14)) widen(grid, mouth, 'left');
    if (stream.chance(0.14)) widen(grid, mouth, 'right');
  }
}

/** Turns the boxes and tracks that were dug for caves and tunnels into worn, winding spaces. */
export function wearCaves(stream: Stream, { grid, chambers, ways }: Diggings, plan: Plan, landing?: Square): void {
  const caves = chambers.filter((chamber) => chamber.natural);
  if (caves.length === 0) return;
  const isNatural = (space: number): boolean => space === DAYLIGHT || plan.spaces[space]!.natural === true;
  const isRough = ({ from, to }: Mouth): boolean => isNatural(from) && isNatural(to);

  const tunnels = ways.filter(isTunnel).map((way) => ({ track: way.squares, mouths: shareOut(grid, plan, way) }));
  for (const { mouths } of tunnels) shapeMouths(stream, grid, mouths, isRough);
  for (const { index, room } of caves) {
    const kept = index === 0 && landing ? [landing] : [];
    hollowCave(stream, grid, index, room.box, kept);
    const holes = rockPillars(stream, grid, index, room.box, kept);
    if (holes.length > 0) plan.spaces[index]!.holes = holes;
  }
  for (const { track, mouths } of tunnels) if (mouths.length > 1) meander(stream, grid, mouths[0]!.to, track);

  const walls = new CaveWalls(stream, grid, isNatural);
  const traced = new Set([DAYLIGHT]);
  function trace(space: number, square: Square, side: Heading): void {
    if (!isNatural(space) || traced.has(space)) return;
    traced.add(space);
    plan.spaces[space]!.outline = walls.outline(square, side);
  }
  for (const mouth of tunnels.flatMap(({ mouths }) => mouths)) {
    const { from, to, left, right, heading, neck } = mouth;
    trace(from, left, heading);
    trace(to, stepped(left, heading), turned(heading, 2));
    const [a, b] = [edgeOf(left, heading)[0], edgeOf(right, heading)[1]];
    const leaf: Door['leaf'] = isRough(mouth) ? [walls.bent(a[0], a[1]), walls.bent(b[0], b[1])] : [a, b];
    plan.doors.push({ kind: neck ? 'door' : 'open', from, to: to === DAYLIGHT ? OUTSIDE : to, leaf });
  }
  if (tunnels.length > 0) return;
  // A cave that is a whole floor has no mouth to start from.
  let square = heartOf(caves[0]!.room.box);
  while (grid.ownerAt(square[0], square[1] - 1) === 0) square = stepped(square, 0);
  trace(0, square, 0);
}
