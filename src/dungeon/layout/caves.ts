import type { Stream } from '../../dice/stream.ts';
import type { Box } from '../../plan/geometry.ts';
import type { Plan } from '../../plan/model.ts';
import { OUTSIDE } from '../../plan/vocabulary.ts';
import { CaveWalls } from './cave-walls.ts';
import type { Chamber, Diggings, Way } from './diggings.ts';
import {
  edgeOf,
  type Grid,
  type Heading,
  headingTo,
  ROCK,
  type Square,
  STEP_X,
  STEP_Y,
  stepped,
  turned,
} from './grid.ts';
import { below } from './sprouts.ts';

/** The eight squares round one, clockwise from north. */
const RING_X = [0, 1, 1, 1, 0, -1, -1, -1];
const RING_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/**
 * For each pattern of floor in the ring, whether the middle can change between floor and rock without making an
 * island, a hole or a corner-to-corner pinch: the floor must be one arc, and it and the rock must each share an edge.
 */
const HARMLESS = Array.from({ length: 256 }, (_, ring) => {
  const changes = ring ^ ((ring >> 1) | ((ring & 1) << 7));
  return changes.toString(2).replaceAll('0', '').length === 2 && (ring & 0x55) !== 0 && (ring & 0x55) !== 0x55;
});

/** Turns a square of rock to floor or back, unless that would touch another space or change how this one connects. */
function wear(grid: Grid, x: number, y: number, space: number, into: number): void {
  let ring = 0;
  for (let i = 0; i < 8; i++) {
    const owner = grid.ownerAt(x + RING_X[i]!, y + RING_Y[i]!);
    if (owner === space) ring |= 1 << i;
    else if (owner !== ROCK) return;
  }
  if (HARMLESS[ring]) grid.claim(x, y, into);
}

/** The square in the middle of a box, where a cave's number goes. */
export const heartOf = ({ left, top, right, bottom }: Box): Square => [
  (left + right - 1) >> 1,
  (top + bottom - 1) >> 1,
];

/** Wears a chamber's box down to a few overlapping discs, and out into the rock where they pass its walls. */
function hollow(stream: Stream, grid: Grid, { index, room: { box } }: Chamber, kept: readonly Square[]): void {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const [heartX, heartY] = heartOf(box);
  const size = Math.sqrt(width * height);
  const discs = [heartX, heartY, Math.max(1.5, Math.min(width, height) * 0.4) ** 2];
  for (let lobes = 2 + Math.floor(size / 2); lobes > 0; lobes--) {
    const radius = stream.between(0.9, 0.6 + size * 0.24);
    discs.push(
      box.left + stream.between(-0.6, width - 0.4),
      box.top + stream.between(-0.6, height - 0.4),
      radius * radius,
    );
  }
  for (const [x, y] of kept) discs.push(x, y, 2.1);

  const changes: number[] = [];
  for (let y = box.top - 2; y < box.bottom + 2; y++) {
    for (let x = box.left - 2; x < box.right + 2; x++) {
      let wet = false;
      for (let i = 0; i < discs.length && !wet; i += 3) {
        const [dx, dy] = [x - discs[i]!, y - discs[i + 1]!];
        wet = dx * dx + dy * dy <= discs[i + 2]!;
      }
      if (grid.ownerAt(x, y) === (wet ? ROCK : index)) changes.push(x, y, wet ? index : ROCK);
    }
  }
  // A square may be free to change only once its neighbour has, so the sweep goes there and back.
  for (let sweep = -changes.length + 3; sweep < changes.length; sweep += 3) {
    const i = Math.abs(sweep);
    const [x, y, into] = [changes[i]!, changes[i + 1]!, changes[i + 2]!];
    if (grid.ownerAt(x, y) !== into) wear(grid, x, y, index, into);
  }
}

/** Where one space gives on to the next: the last square of `from`, and the way out of it. */
interface Mouth {
  readonly from: number;
  readonly to: number | typeof OUTSIDE;
  readonly square: Square;
  readonly heading: Heading;
  readonly neck: boolean;
}

/** A tunnel this long is a space of its own. A shorter one is shared out between the caves at its ends. */
const SHORTEST_TUNNEL = 5;
/** The mark of the square beyond a way out, which keeps the rock there from being worn away. */
const DAYLIGHT = -3;

/** Gives each square of a way to a cave or to a new tunnel, and returns the mouths between them. */
function shareOut(stream: Stream, grid: Grid, plan: Plan, { from, to, squares, leaving, arriving }: Way): Mouth[] {
  const { length } = squares;
  const long = length >= SHORTEST_TUNNEL;
  const tunnel = long ? plan.spaces.push({ shape: 'passage', outline: [], natural: true }) - 1 : ROCK;
  const first = !from.natural ? 0 : long ? 1 : to?.natural ? 1 : length;
  const last = !long ? first : to?.natural ? length - 1 : length;
  const owners = [
    from.index,
    ...squares.map((_, i) => (i < first ? from.index : i < last ? tunnel : to!.index)),
    to?.index ?? DAYLIGHT,
  ];
  const trail = [stepped(squares[0]!, leaving, -1), ...squares, stepped(squares.at(-1)!, arriving)];
  trail.forEach(([x, y], i) => grid.claim(x, y, owners[i]!));
  const mouths: Mouth[] = [];
  for (let i = 0; i <= length; i++) {
    const [here, next] = [owners[i]!, owners[i + 1]!];
    if (here === next) continue;
    const breach = to !== undefined && from.natural !== to.natural;
    const atMasonry = (i === 0 && !from.natural) || (i === length && to?.natural === false);
    const neck = breach
      ? atMasonry && stream.chance(0.4)
      : to !== undefined && mouths.length === 0 && stream.chance(0.15);
    mouths.push({
      from: here,
      to: next === DAYLIGHT ? OUTSIDE : next,
      square: trail[i]!,
      heading: headingTo(trail[i]!, trail[i + 1]!),
      neck,
    });
  }
  return mouths;
}

export const isTunnel = ({ from, to }: Way): boolean => from.natural || to?.natural === true;

/** Turns the boxes and tracks that were dug for caves and tunnels into worn, winding spaces. */
export function wearCaves(stream: Stream, { grid, chambers, ways }: Diggings, plan: Plan, landing?: Square): void {
  const caves = chambers.filter((chamber) => chamber.natural);
  if (caves.length === 0) return;
  const tunnels = ways.filter(isTunnel);
  const mouths = tunnels.flatMap((way) => shareOut(stream, grid, plan, way));
  for (const cave of caves) hollow(stream, grid, cave, cave.index === 0 && landing ? [landing] : []);
  for (const { squares } of tunnels) {
    let side = below(stream, 4) as Heading;
    for (const [x, y] of squares) {
      if (stream.chance(0.35)) side = turned(side, 1 + below(stream, 3));
      const owner = grid.ownerAt(x, y);
      if (owner >= 0 && grid.ownerAt(x + STEP_X[side], y + STEP_Y[side]) === ROCK)
        wear(grid, x + STEP_X[side], y + STEP_Y[side], owner, owner);
    }
  }

  const isNatural = (space: number): boolean => space === DAYLIGHT || plan.spaces[space]?.natural === true;
  const walls = new CaveWalls(stream, grid, isNatural);
  const traced = new Set<number>();
  const trace = (space: number, square: Square, heading: Heading): void => {
    if (!isNatural(space) || traced.has(space)) return;
    traced.add(space);
    plan.spaces[space]!.outline = walls.outline(square, heading);
  };
  for (const { from, to, square, heading, neck } of mouths) {
    trace(from, square, heading);
    if (to !== OUTSIDE) trace(to, stepped(square, heading), turned(heading, 2));
    const [a, b] = edgeOf(square, heading);
    const worn = isNatural(from) && (to === OUTSIDE || isNatural(to));
    plan.doors.push({
      kind: neck ? 'door' : 'open',
      from,
      to,
      leaf: worn ? [walls.bent(...a), walls.bent(...b)] : [a, b],
    });
  }
  if (traced.has(0) || !isNatural(0)) return;
  // A cave that is a whole floor has no mouth to start from.
  let square = heartOf(caves[0]!.room.box);
  while (grid.ownerAt(square[0], square[1] - 1) === 0) square = stepped(square, 0);
  trace(0, square, 0);
}
